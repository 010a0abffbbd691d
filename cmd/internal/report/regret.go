package report

import (
	"fmt"
	"slices"

	"fivedice/cmd/internal/chart"
	"fivedice/internal/seat"
	"fivedice/sim"
)

// regretReport shows one strategy's regret: the points that its moves lose to the best player's.
type regretReport struct {
	// Owner is the strategy's index.
	Owner int
	// Table gives the loss by kind of decision and phase of the game.
	Table *Table
	// Mistakes holds an example for each of the table's first rows, unless an earlier report has it.
	Mistakes []mistake
}

// mistake is a move that lost points.
type mistake struct {
	// Description says what was played, and what should have been.
	Description string
	// Command is the advise command that shows the position.
	Command string
}

// regretReports returns a report for each strategy that was judged and made mistakes, best first.
func (r *Results) regretReports() []regretReport {
	var reports []regretReport
	isShown := map[seat.Example]bool{}
	for _, i := range r.ranking() {
		s := &r.Strategies[i]
		if s.Regret != nil && len(s.Regret.Parts) > 0 {
			mistakes := r.typicalMistakes(s, isShown)
			reports = append(reports, regretReport{Owner: i, Table: r.regretTable(s), Mistakes: mistakes})
		}
	}
	return reports
}

// isEstimated reports whether a regret's judge gives estimates, and not exact values.
func (r *Results) isEstimated(regret *sim.Regret) bool {
	return regret.Against != catalogueOf(r.Game).Wording.ExactJudge
}

// regretSummaryTable gives each judged strategy's whole loss, and the kind of decision that costs it most.
func (r *Results) regretSummaryTable() *Table {
	table := &Table{Header: []string{"Strategy", "In all", "Largest part"}, WordColumns: 1}
	for _, i := range r.ranking() {
		regret := r.Strategies[i].Regret
		if regret == nil {
			continue
		}
		table.Title = "Points a game given away to " + regret.Against
		if r.isEstimated(regret) {
			table.Title += " (an estimate)"
		}
		costliest := noValue
		if len(regret.Parts) > 0 {
			part := regret.Parts[0]
			costliest = fmt.Sprintf("%s, %s (%s)", part.Kind, part.Phase, formatFixed(part.Loss, 1))
		}
		table.addFor(i, r.Strategies[i].Name, formatFixed(regret.Loss, 1), costliest)
	}
	return table
}

func (r *Results) regretTable(s *sim.StrategySummary) *Table {
	table := &Table{
		Title: fmt.Sprintf("%s gives away %.1f points a game to %s",
			inProse(s.Name), s.Regret.Loss, s.Regret.Against),
		Header:      []string{"Decision", "Phase", "Points a game", "Mistakes a game"},
		WordColumns: 2,
	}
	if r.isEstimated(s.Regret) {
		table.Title += " (an estimate)"
	}
	for _, part := range s.Regret.Parts {
		table.Add(part.Kind, part.Phase, formatFixed(part.Loss, 2), formatFixed(part.Mistakes, 2))
	}
	return table
}

// typicalMistakes returns a strategy's examples that have not been shown, and marks them as shown.
func (r *Results) typicalMistakes(s *sim.StrategySummary, isShown map[seat.Example]bool) []mistake {
	const maxMistakes = 3
	var mistakes []mistake
	for _, part := range firstOf(s.Regret.Parts, maxMistakes) {
		example := part.Typical
		move := seat.Example{Position: example.Position, Played: example.Played, Best: example.Best}
		if isShown[move] {
			continue
		}
		isShown[move] = true
		loss := formatFixed(example.Loss, 1)
		position := example.Position
		if r.isEstimated(s.Regret) {
			loss = "an estimated " + loss
			// Without this flag advise looks further ahead, and so gives other values than the judge's.
			position += " --estimate"
		}
		mistakes = append(mistakes, mistake{
			Description: fmt.Sprintf("Game %d: played %q instead of %q, losing %s.",
				example.Game, example.Played, example.Best, loss),
			Command: r.adviseCommand(position),
		})
	}
	return mistakes
}

// regretChart has a row for each kind of decision and phase, or is nil if nobody's mistakes were found.
func (v *view) regretChart() *chart.Chart {
	baselineRegret := v.Strategies[baseline].Regret
	if baselineRegret == nil {
		return nil
	}
	rowName := func(part sim.RegretPart) string { return part.Kind + ", " + part.Phase }
	var rows []string
	for _, i := range v.drawn {
		for _, part := range v.Strategies[i].Regret.Parts {
			rows = appendIfNew(rows, rowName(part))
		}
	}
	if len(rows) == 0 {
		return nil
	}
	c := &chart.Chart{
		File:       "regret",
		Kind:       chart.Dots,
		Title:      "Points given away to " + baselineRegret.Against,
		ValueLabel: "Points a game",
		RowLabel:   "Decision and phase",
		Zero:       true,
		Rows:       rows,
	}
	if v.isEstimated(baselineRegret) {
		c.Title += " (an estimate)"
	}
	for _, i := range v.drawn {
		trace := v.newTrace(i)
		trace.Y = make(chart.Numbers, len(rows))
		for _, part := range v.Strategies[i].Regret.Parts {
			trace.Y[slices.Index(rows, rowName(part))] = part.Loss
		}
		c.Traces = append(c.Traces, trace)
	}
	return c
}
