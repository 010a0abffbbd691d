package answer

import (
	"fmt"
	"slices"

	"fivedice/internal/sample"
	"fivedice/sim"
	"fivedice/strategies"
)

// AllWarnings returns what a reader should know before trusting the run. Of many warnings it returns the
// first few, and then a line that counts the others.
func (r *Results) AllWarnings() []string {
	const maxWarnings = 4
	var all []string
	if r.Tuning != nil {
		all = slices.Clone(r.Tuning.Warnings)
	}
	if 0 < r.Games && r.Games < sample.FewestForInterval {
		all = append(all, fmt.Sprintf("too few games for an interval: it takes %d, and this run has %d",
			sample.FewestForInterval, r.Games))
	}
	return firstFew(slices.Concat(all, r.idleHabitWarnings(), r.shortfalls), maxWarnings, "warning")
}

// firstFew returns the first n remarks, and if there are more, a last one that counts those.
func firstFew(remarks []string, n int, noun string) []string {
	if len(remarks) <= n {
		return remarks
	}
	others := fmt.Sprintf("%s has %s", SummaryJSONFile, Plural(len(remarks)-n, "more "+noun))
	return slices.Concat(remarks[:n], []string{others})
}

// idleHabitWarnings tells of each habit that never changed a move. It leaves out an inherited one, which
// the user did not write there, and has one warning for all the settings of a sweep.
func (r *Results) idleHabitWarnings() []string {
	byStrategy := make([][]string, len(r.Strategies))
	for i, own := range r.ownHabits() {
		for _, habit := range own {
			if s := &r.Strategies[i]; s.Habits[habit] == 0 {
				warning := fmt.Sprintf("%s: the habit %s never changed a move", r.label(i), readableHabit(s.HabitNames[habit]))
				byStrategy[i] = appendIfNew(byStrategy[i], warning)
			}
		}
	}
	for _, group := range r.comparableSweeps() {
		idle := slices.DeleteFunc(slices.Clone(group.members), func(i int) bool { return byStrategy[i] == nil })
		if len(idle) < 2 {
			continue
		}
		for _, i := range idle {
			byStrategy[i] = nil
		}
		joint := fmt.Sprintf("%s: a habit never changed a move at %s", group.name, listInProse(idle, r.settingOf))
		byStrategy[idle[0]] = []string{joint}
	}
	return slices.Concat(byStrategy...)
}

// caveats returns what a reader of the ranking should know about the strategies and the game.
func (r *Results) caveats() []string {
	const maxAboutStrategies = 3
	var notes []string
	strategiesWith := map[string][]int{}
	add := func(strategy int, note string) {
		notes = appendIfNew(notes, note)
		strategiesWith[note] = append(strategiesWith[note], strategy)
	}
	for i := range r.Strategies {
		s := &r.Strategies[i]
		if s.ExactErrorBound > 0 {
			add(i, fmt.Sprintf("the exact mean is %.3f, to within %.2g points", *s.ExactMean, s.ExactErrorBound))
		}
		if s.Note != "" && r.noteHolds(s) {
			add(i, s.Note)
		}
	}
	for i, note := range notes {
		notes[i] = listInProse(strategiesWith[note], r.nameOf) + ": " + note
	}

	var caveats []string
	for _, note := range firstFew(notes, maxAboutStrategies, "note") {
		caveats = append(caveats, note+".")
	}
	wording := catalogueOf(r.Game).Wording
	if wording.Caveat != "" && r.involves(wording.CaveatPlayer) {
		caveats = append(caveats, wording.Caveat)
	}
	return caveats
}

// involves reports whether a base player plays in the run, or judges its moves.
func (r *Results) involves(player string) bool {
	for i := range r.Strategies {
		s := &r.Strategies[i]
		base := s.Name
		if s.Recipe != nil {
			base = s.Recipe.Player
		}
		if base == player || (s.Regret != nil && s.Regret.Against == player) {
			return true
		}
	}
	// Opponents have no recipes, nor have the strategies of older results.
	playsIt := func(spec strategies.Spec) bool { return spec.Player == player }
	specs := slices.Concat(r.Lineup.Strategies, r.Lineup.Opponents)
	return slices.Contains(r.Opponents, player) || slices.ContainsFunc(specs, playsIt)
}

// noteHolds reports whether a strategy's note is about that strategy. A tally without recipes has the
// base player's note, which is untrue once habits or mistakes change the moves.
func (r *Results) noteHolds(s *sim.StrategySummary) bool {
	isFaultless := func(spec strategies.Spec) bool { return spec.Name == s.Name && spec.Mistakes == 0 }
	return s.Recipe != nil || (len(s.HabitNames) == 0 && slices.ContainsFunc(r.Lineup.Strategies, isFaultless))
}
