package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fivedice/cmd/internal/chart"
	"fivedice/cmd/internal/store"
	"fivedice/sim"
)

// A tuning races its candidates: all play the same dice, and those that fall behind are dropped.
// The winner is then measured again on fresh dice, since part of its lead was luck.

// maximizesMean reports whether a tuning's goal is in points. The other goals are shares of games.
func maximizesMean(tuning *store.Tuning) bool {
	return tuning.Maximize == "mean"
}

// goalName names what a tuning maximises.
func goalName(tuning *store.Tuning) string {
	switch {
	case tuning.AtLeast != nil:
		return fmt.Sprintf("chance of at least %d", *tuning.AtLeast)
	case maximizesMean(tuning):
		return "mean"
	default:
		return "win share"
	}
}

// formatGoal writes a value of what a tuning maximises, or a difference in it.
func formatGoal(tuning *store.Tuning, value float64, interval *sim.Interval) string {
	if maximizesMean(tuning) {
		return formatEstimate(value, interval)
	}
	return formatShareEstimate(value, interval)
}

// tuningFinding returns a tuning's result in one plain sentence.
func tuningFinding(tuning *store.Tuning) string {
	const maxNameLength = 60
	name := tuning.BestName
	if len(name) > maxNameLength {
		name = "The tuned strategy"
	}
	fresh := tuning.Validation
	text := fmt.Sprintf("%s did best: on fresh dice its %s is %s",
		name, goalName(tuning), formatGoal(tuning, fresh.Value, fresh.CI95))
	switch {
	case fresh.Baseline == tuning.BestName:
		return text + ", and no other setting showed a gain."
	case fresh.WithinNoise:
		return fmt.Sprintf("%s, with no clear gain over %s.", text, fresh.Baseline)
	case fresh.Gain < 0:
		loss := formatGoal(tuning, -fresh.Gain, fresh.GainCI95)
		return fmt.Sprintf("%s, which is still %s behind %s.", text, loss, fresh.Baseline)
	default:
		gain := formatGoal(tuning, fresh.Gain, fresh.GainCI95)
		return fmt.Sprintf("%s, a gain of %s over %s.", text, gain, fresh.Baseline)
	}
}

// rankedCandidates returns the winner, and then the others by how long they stayed in the race.
func rankedCandidates(tuning *store.Tuning) []store.Candidate {
	return slices.SortedStableFunc(slices.Values(tuning.Candidates), func(a, b store.Candidate) int {
		switch {
		case a.Name == tuning.BestName:
			return -1
		case b.Name == tuning.BestName:
			return 1
		default:
			return cmp.Or(cmp.Compare(b.Games, a.Games), cmp.Compare(b.Diff, a.Diff))
		}
	})
}

// candidateLabel writes a candidate's settings, as in "n=5 t=600".
func candidateLabel(tuning *store.Tuning, candidate *store.Candidate) string {
	var settings []string
	for _, variable := range tuning.Variables {
		settings = append(settings, variable+"="+string(candidate.Parameters[variable]))
	}
	return strings.Join(settings, " ")
}

func tuningTables(tuning *store.Tuning) []*Table {
	return []*Table{bestSettingTable(tuning), raceTable(tuning)}
}

func bestSettingTable(tuning *store.Tuning) *Table {
	table := &Table{Title: "Best setting", Header: []string{"Variable", "Value"}, WordColumns: 1}
	for _, variable := range tuning.Variables {
		table.Add(variable, string(tuning.Best[variable]))
	}
	return table
}

func raceTable(tuning *store.Tuning) *Table {
	table := &Table{
		Title:       "The race",
		Header:      []string{"Candidate", "Games", "vs the winner", "Verdict"},
		WordColumns: 1,
	}
	tied := 0
	for _, candidate := range rankedCandidates(tuning) {
		label := candidateLabel(tuning, &candidate)
		games := Count(candidate.Games)
		difference := withSign(formatGoal(tuning, candidate.Diff, candidate.CI95))
		switch {
		case candidate.Name == tuning.BestName:
			table.Add(label, games, noValue, "winner")
		case candidate.Tied:
			table.Add(label, games, difference, "too close")
			tied++
		default:
			table.Add(label, games, difference, "behind")
		}
	}
	table.Notes = []string{fmt.Sprintf("%d of the other %d candidates cannot be told from the winner. "+
		"The race flatters its winner, so trust the figure from fresh dice. The search played %s games in all.",
		tied, len(tuning.Candidates)-1, Count(tuning.GamesPlayed))}
	return table
}

func raceChart(tuning *store.Tuning) *chart.Chart {
	var rows []string
	trace := chart.Trace{Name: "vs the winner", Owner: chart.NoOwner}
	for _, candidate := range rankedCandidates(tuning) {
		rows = append(rows, candidateLabel(tuning, &candidate))
		appendEstimate(&trace, estimate{value: candidate.Diff, interval: candidate.CI95})
	}
	return &chart.Chart{
		File:  "race",
		Kind:  chart.Dots,
		Title: "Each candidate against the winner",
		Caption: "Each on the games that it played before it was dropped, with its 95% interval. " +
			fmt.Sprintf("%s, seed %d.", Heading(tuning.Game, tuning.Rules, tuning.HouseRules), tuning.Seed),
		ValueLabel: "Difference in " + goalName(tuning),
		RowLabel:   "Candidate",
		Percent:    !maximizesMean(tuning),
		Zero:       true,
		Rows:       rows,
		Traces:     []chart.Trace{trace},
	}
}
