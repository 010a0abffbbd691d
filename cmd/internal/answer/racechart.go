package answer

import (
	"fmt"

	"fivedice/cmd/internal/chart"
)

// raceChart sets each candidate of a tuning against the winner. It is nil for an ordinary run.
func (v *view) raceChart() *chart.Chart {
	tuning := v.Tuning
	if tuning == nil {
		return nil
	}
	var rows []string
	trace := chart.Trace{Name: "vs the winner", Owner: chart.NoOwner, NotInLegend: true}
	for _, candidate := range rankedCandidates(tuning) {
		rows = append(rows, settingLabel(tuning, candidate.Parameters))
		appendEstimate(&trace, gapOf(&candidate))
	}
	caption := "Each on the games that it played before it was dropped. " + intervalsCaption
	if isSettledExactly(tuning) {
		caption = "A dot without a line is exact. " + dotsCaption(&trace)
	}
	return &chart.Chart{
		File:       "race",
		Kind:       chart.Dots,
		Title:      "Each candidate against the winner",
		Caption:    caption,
		Source:     fmt.Sprintf("%s, seed %d.", Heading(tuning.Game, tuning.Rules, tuning.HouseRules), tuning.Seed),
		ValueLabel: "Difference in " + v.goal().name(),
		RowLabel:   "Candidate",
		Percent:    v.goal() != byPoints,
		Zero:       true,
		Rows:       rows,
		Traces:     []chart.Trace{trace},
	}
}
