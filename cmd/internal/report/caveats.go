package report

import (
	"fmt"
	"regexp"
	"slices"
)

// AllWarnings returns the tuning's warnings and the run's, less those that would tell a reader nothing
// new. Of many it returns the first few, and then a line that counts the others.
func (r *Results) AllWarnings() []string {
	const maxWarnings = 4
	var all []string
	if r.Tuning != nil {
		all = slices.Clone(r.Tuning.Warnings)
	}
	rewritten := r.idleHabitWarnings()
	for _, warning := range r.Warnings {
		if replacement, isRewritten := rewritten[warning]; isRewritten {
			warning = replacement
		}
		if warning != "" {
			all = appendIfNew(all, readableHabit(warning))
		}
	}
	return firstFew(all, maxWarnings, "warning")
}

// firstFew returns the first n remarks, and if there are more, a last one that counts those.
func firstFew(remarks []string, n int, noun string) []string {
	if len(remarks) <= n {
		return remarks
	}
	others := fmt.Sprintf("%s has %s", summaryJSONFile, Plural(len(remarks)-n, "more "+noun))
	return slices.Concat(remarks[:n], []string{others})
}

// idleHabitWarnings maps each of the summary's warnings that a habit never changed a move to what a reader
// is told. That is nothing for an inherited habit, which the user did not write there, and one and the same
// warning for all the settings of a sweep.
func (r *Results) idleHabitWarnings() map[string]string {
	// A saved summary has its warnings only as text, so this must word them exactly as package sim does.
	warningFor := func(i, habit int) string {
		s := &r.Strategies[i]
		return fmt.Sprintf("%s: the habit %s never changed a move", s.Name, s.HabitNames[habit])
	}
	told := map[string]string{}
	kept := map[int][]string{}
	for i, own := range r.ownHabits() {
		for habit := range r.Strategies[i].HabitNames {
			told[warningFor(i, habit)] = ""
		}
		for _, habit := range own {
			if r.Strategies[i].Habits[habit] == 0 {
				warning := warningFor(i, habit)
				told[warning] = warning
				kept[i] = append(kept[i], warning)
			}
		}
	}
	for _, group := range r.comparableSweeps() {
		warned := slices.DeleteFunc(slices.Clone(group.members), func(i int) bool { return kept[i] == nil })
		if len(warned) < 2 {
			continue
		}
		joint := fmt.Sprintf("%s: a habit never changed a move at %s", group.name, listInProse(warned, r.settingOf))
		for _, i := range warned {
			for _, warning := range kept[i] {
				told[warning] = joint
			}
		}
	}
	return told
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
		if s.Note != "" {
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
	// Opponents have no recipes, nor have the strategies of older results. So only their names and
	// the saved config, which fivedice writes with one key a line, tell what they are based on.
	playsIt := regexp.MustCompile(`(?m)^\s*(- )?play: ` + regexp.QuoteMeta(player) + `$`)
	return slices.Contains(r.Opponents, player) || playsIt.Match(r.config)
}
