package answer

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"fivedice/cmd/internal/store"
)

// A tuning races its candidates: all play the same dice, and those that fall behind are dropped.
// The winner is then measured again on fresh dice, since part of its lead was luck.

// tuningGoal returns what a tuning maximises.
func tuningGoal(tuning *store.Tuning) goal {
	return searchGoal(tuning.Maximize, tuning.AtLeast)
}

// searchGoal returns a goal from the form in which a search's result holds it.
func searchGoal(maximize string, atLeast *int) goal {
	switch {
	case atLeast != nil:
		return byChanceOf(*atLeast)
	case maximize == "mean":
		return byPoints
	default:
		return byWins
	}
}

// tuningFindings returns a tuning's result in plain sentences.
func (r *Results) tuningFindings() []string {
	tuning := r.Tuning
	chosen := settingLabel(tuning, tuning.Best)
	if isPlain(tuning.Best) {
		chosen = plainPlayerName
	}
	s := r.standings(tuningGoal(tuning))
	winner := len(r.Strategies) - 1
	source := "on fresh dice "
	if s.figure(winner).exact {
		source = ""
	}
	outcome := "No other setting showed a gain."
	if tuning.Validation.Baseline != tuning.BestName {
		outcome = differenceFinding(s.goal, s.compare(winner, baseline), "It", r.nameOf(baseline))
	}
	sentences := []string{fmt.Sprintf("The search chose %s: %sits %s is %s. %s",
		chosen, source, s.goal.name(), s.figureInProse(winner), outcome)}
	if habits := writtenHabits(&r.Strategies[winner]); len(habits) > 0 && !isPlain(tuning.Best) {
		// This says what the chosen values stand for.
		sentences = append(sentences, "It plays with "+readableHabit(strings.Join(habits, " + "))+".")
	}
	if plain, found := r.plainBesideWinner(); found && s.original[plain] != s.original[baseline] {
		sentences = append(sentences, differenceFinding(s.goal, s.compare(winner, plain), "It", r.nameOf(plain)))
	}

	tied := 0
	for _, candidate := range tuning.Candidates {
		if candidate.Tied && candidate.Name != tuning.BestName {
			tied++
		}
	}
	if tied > 0 {
		sentences = append(sentences, "It does not clearly beat "+Plural(tied, "other setting")+".")
	}
	return sentences
}

// plainBesideWinner returns the strategy of a tuning's validation that is the winner without what was tuned.
func (r *Results) plainBesideWinner() (strategy int, found bool) {
	winner := len(r.Strategies) - 1
	for i := range winner {
		if r.isPlainCandidate(i) {
			return i, true
		}
	}
	strategy, found = r.plainPlayers()[winner]
	return strategy, found
}

func (r *Results) isPlainCandidate(i int) bool {
	return r.Tuning != nil && slices.ContainsFunc(r.Tuning.Candidates, func(candidate store.Candidate) bool {
		return candidate.Name == r.Strategies[i].Name && isPlain(candidate.Parameters)
	})
}

// isPlain reports whether a setting does without every habit and weight that is tuned.
func isPlain(setting map[string]store.Value) bool {
	for _, value := range setting {
		if value != neverValue {
			return false
		}
	}
	return len(setting) > 0
}

// isSettledExactly reports whether exact figures chose a tuning's winner.
func isSettledExactly(tuning *store.Tuning) bool {
	return slices.ContainsFunc(tuning.Candidates, func(c store.Candidate) bool { return c.ExactDiff != nil })
}

// gapOf returns a candidate less the winner.
func gapOf(candidate *store.Candidate) estimate {
	if candidate.ExactDiff != nil {
		return estimate{value: *candidate.ExactDiff, exact: true}
	}
	return estimate{value: candidate.Diff, interval: candidate.CI95}
}

// rankedCandidates returns the winner, then those that were computed exactly, and then the others by how
// long they stayed in the race.
func rankedCandidates(tuning *store.Tuning) []store.Candidate {
	lasted := func(candidate *store.Candidate) int64 {
		if candidate.ExactDiff != nil {
			return math.MaxInt64
		}
		return candidate.Games
	}
	return slices.SortedStableFunc(slices.Values(tuning.Candidates), func(a, b store.Candidate) int {
		switch {
		case a.Name == tuning.BestName:
			return -1
		case b.Name == tuning.BestName:
			return 1
		default:
			return cmp.Or(cmp.Compare(lasted(&b), lasted(&a)), cmp.Compare(gapOf(&b).value, gapOf(&a).value))
		}
	})
}

func settingLabel(tuning *store.Tuning, values map[string]store.Value) string {
	var settings []string
	for _, variable := range tuning.Variables {
		settings = append(settings, variable+"="+string(values[variable]))
	}
	return strings.Join(settings, " ")
}

func raceTable(tuning *store.Tuning) *Table {
	g := tuningGoal(tuning)
	table := &Table{
		Title:       "The race, on other dice",
		Header:      []string{"Candidate", "Games", "vs the chosen", "Verdict"},
		WordColumns: 1,
	}
	for _, candidate := range rankedCandidates(tuning) {
		label := settingLabel(tuning, candidate.Parameters)
		games := Count(candidate.Games)
		difference := "see fresh dice" // The headline has a fairer measure of the gap to the baseline.
		gap := comparison{estimate: gapOf(&candidate), verdict: beyondNoise}
		if gap.bounds() == nil {
			gap.verdict = tooFewDiffer
		}
		verdict := "behind"
		switch {
		case candidate.Name == tuning.BestName:
			table.Add(label, games, noValue, "chosen")
			continue
		case candidate.Tied && gap.exact:
			verdict = "equal"
		case candidate.Tied:
			verdict = "too close"
		}
		if candidate.Name != tuning.Validation.Baseline || gap.exact {
			difference = table.difference(g, gap)
		}
		table.Add(label, games, difference, verdict)
	}
	note := "A race flatters its leader, so trust the figures from fresh dice."
	if isSettledExactly(tuning) {
		note = "Exact figures chose the winner. A difference without ± or ~ is exact."
	}
	note += fmt.Sprintf(" The search played %s.", Plural(tuning.GamesPlayed, "game"))
	table.Notes = slices.Concat([]string{note}, table.Notes)
	return table
}
