package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fivedice/cmd/internal/chart"
	"fivedice/cmd/internal/store"
)

// standings returns the candidates best first: the winner, then by how long they lasted.
func standings(t *store.Tuning) []store.Candidate {
	order := slices.Clone(t.Candidates)
	slices.SortStableFunc(order, func(a, b store.Candidate) int {
		switch t.BestName {
		case a.Name:
			return -1
		case b.Name:
			return 1
		}
		return cmp.Or(cmp.Compare(b.Games, a.Games), cmp.Compare(b.Diff, a.Diff))
	})
	return order
}

func setting(t *store.Tuning, c *store.Candidate) string {
	var values []string
	for _, name := range t.Variables {
		values = append(values, name+"="+string(c.Parameters[name]))
	}
	return strings.Join(values, " ")
}

func tuningTables(t *store.Tuning) []*Table {
	best := &Table{Title: "Best setting", Header: []string{"Variable", "Value"}, Texts: 1}
	for _, name := range t.Variables {
		best.Add(name, string(t.Best[name]))
	}
	race := &Table{Title: "The race", Header: []string{"Candidate", "Games", "vs the winner", "Verdict"}, Texts: 1}
	tied := 0
	for _, c := range standings(t) {
		verdict, gap := "behind", signed(objective(t, c.Diff, c.CI95))
		if c.Name == t.BestName {
			verdict, gap = "winner", "-"
		} else if c.Tied {
			verdict = "too close"
			tied++
		}
		race.Add(setting(t, &c), Count(c.Games), gap, verdict)
	}
	race.Notes = []string{fmt.Sprintf("%d of the other %d candidates cannot be told from the winner. The race flatters its winner, "+
		"so trust the figure from fresh dice. The search played %s games in all.", tied, len(t.Candidates)-1, Count(t.GamesPlayed))}
	return []*Table{best, race}
}

func raceChart(t *store.Tuning) *chart.Chart {
	c := &chart.Chart{
		File: "race", Kind: chart.Dots, Title: "Each candidate against the winner", Zero: true, Percent: t.Maximize != "mean",
		Caption:    fmt.Sprintf("Each on the games that it played before it was dropped, with its 95%% interval. %s, seed %d.", Heading(t.Game, t.Rules, t.HouseRules), t.Seed),
		ValueLabel: "Difference in " + goal(t), RowLabel: "Candidate",
	}
	trace := chart.Trace{Name: "vs the winner", Owner: chart.NoOwner}
	for _, candidate := range standings(t) {
		c.Rows = append(c.Rows, setting(t, &candidate))
		add(&trace, candidate.Diff, candidate.CI95)
	}
	c.Traces = []chart.Trace{trace}
	return c
}
