package answer

import (
	"slices"
	"strings"
)

// This file says which setting of a sweep is best. The sweeps' charts are in sweeps.go.

// neverValue is the setting that turns a habit off.
const neverValue = "never"

// sweep is the strategies that one entry of a config makes by varying its settings.
type sweep struct {
	// name is the sweep's name as a reader should see it, and savedName as the summary has it.
	name, savedName string
	variables       []string
	// members holds the strategies' indices, in the config's order.
	members []int
	// never gives, for a member with a threshold, the member that differs only in having "never" for each.
	never map[int]int
}

// sweeps groups the strategies by their sweep. A sweep's members follow each other in the summary.
func (r *Results) sweeps() []*sweep {
	var sweeps []*sweep
	var last *sweep
	for i := range r.Strategies {
		point := r.Strategies[i].Sweep
		if point == nil {
			continue
		}
		if last == nil || last.savedName != point.Name || !slices.Equal(last.variables, point.Variables) {
			last = &sweep{name: readableName(point.Name), savedName: point.Name, variables: point.Variables}
			sweeps = append(sweeps, last)
		}
		last.members = append(last.members, i)
	}
	for _, group := range sweeps {
		group.never = r.neverSettings(group.members)
	}
	return sweeps
}

// comparableSweeps returns the sweeps of which a best setting can be named: those with several
// members, which all play for the same thing.
func (r *Results) comparableSweeps() []*sweep {
	return slices.DeleteFunc(r.sweeps(), func(group *sweep) bool {
		return len(group.members) < 2 || (!r.judgedByWins() && r.varyInTarget(group.members))
	})
}

// namedSetting returns the setting of a sweep that its headline is about: the best that clearly beats
// "never", or else the best that scores otherwise than "never", or else the best.
func (group *sweep) namedSetting(s *standings) int {
	members := s.bestFirst(group.members)
	differs := func(c comparison) bool { return c.verdict != identical }
	for _, isNotable := range []func(comparison) bool{comparison.isClearGain, differs} {
		for _, i := range members {
			if never, hasThreshold := group.never[i]; hasThreshold && isNotable(s.compare(i, never)) {
				return i
			}
		}
	}
	return members[0]
}

func (r *Results) varyInTarget(members []int) bool {
	var targets []int
	for _, i := range members {
		if recipe := r.Strategies[i].Recipe; recipe != nil && recipe.Target != nil {
			targets = appendIfNew(targets, *recipe.Target)
		}
	}
	return len(targets) > 1
}

// neverSettings returns the value of sweep.never.
func (r *Results) neverSettings(members []int) map[int]int {
	const separator = "\x00"
	memberWith := map[string]int{}
	var thresholds []int // the variables that can be "never"
	for _, i := range members {
		values := r.Strategies[i].Sweep.Values
		memberWith[strings.Join(values, separator)] = i
		for variable, value := range values {
			if value == neverValue {
				thresholds = appendIfNew(thresholds, variable)
			}
		}
	}
	never := map[int]int{}
	for _, i := range members {
		values := slices.Clone(r.Strategies[i].Sweep.Values)
		for _, variable := range thresholds {
			values[variable] = neverValue
		}
		if other, exists := memberWith[strings.Join(values, separator)]; exists && other != i {
			never[i] = other
		}
	}
	return never
}

// isOneSweep reports whether the run has nothing but one sweep's settings, and copies of those.
func (r *Results) isOneSweep(s *standings) bool {
	groups := r.comparableSweeps()
	if len(groups) != 1 {
		return false
	}
	inSweep := map[int]bool{}
	for _, i := range groups[0].members {
		inSweep[s.original[i]] = true
	}
	return !slices.ContainsFunc(s.original, func(i int) bool { return !inSweep[i] })
}

// settingOf writes the setting of a sweep's member, as in "n=5 t=600".
func (r *Results) settingOf(i int) string {
	point := r.Strategies[i].Sweep
	var settings []string
	for variable, name := range point.Variables {
		settings = append(settings, name+"="+point.Values[variable])
	}
	return strings.Join(settings, " ")
}

// maxSweepsInWords is how many sweeps get a headline.
const maxSweepsInWords = 2

// sweepFindings says of each of the first few sweeps which setting is best, and what the habit is worth.
func (r *Results) sweepFindings(s *standings) []string {
	var sentences []string
	for _, group := range firstOf(r.comparableSweeps(), maxSweepsInWords) {
		sentences = append(sentences, r.findingsOfSweep(s, group)...)
	}
	return sentences
}

func (r *Results) findingsOfSweep(s *standings, group *sweep) []string {
	var sentences []string
	name, members := inProse(group.name), s.bestFirst(group.members)
	named := group.namedSetting(s)
	references, _ := r.references(group)
	over, hasReference := references[named]
	gain := s.compare(named, over)
	hasNever, isGrid := len(group.never) > 0, len(group.variables) > 1
	isFutile := hasNever && (!hasReference || !gain.isClearGain())

	// A grid's "never" can keep other habits, so a gain over it is not what the whole setting is worth.
	plain, hasPlain := r.playerUnder(group, members[0])
	if hasPlain && isGrid && hasNever {
		best := members[0]
		sentences = append(sentences,
			differenceFinding(s.goal, s.compare(best, plain), name+" at "+r.settingOf(best), r.nameOf(plain)))
	}
	if !isFutile || isGrid {
		sentences = append(sentences, "Of the settings of "+name+", "+r.bestFinding(s, members, "none", r.settingOf))
	}
	without := "without " + r.droppedHabits(group)
	switch {
	case isFutile && isGrid:
		return append(sentences, "No setting clearly beats the same one "+without+".")
	case isFutile:
		sentences = append(sentences, "No setting of "+name+" clearly beats playing "+without+".")
	}
	if !hasReference {
		return sentences
	}
	other := r.nameOf(over)
	switch {
	case hasNever && isGrid:
		other = "the same setting " + without
	case hasNever:
		other = "playing " + without
	}
	return append(sentences, differenceFinding(s.goal, gain, r.settingOf(named), other))
}

// playerUnder returns the strategy outside a sweep to which a member adds its habits, if the run has it.
func (r *Results) playerUnder(group *sweep, member int) (int, bool) {
	plain := r.plainPlayers()
	for range group.members {
		over, exists := plain[member]
		if !exists || !slices.Contains(group.members, over) {
			return over, exists
		}
		member = over
	}
	return 0, false
}

// droppedHabits names the habits that a sweep's "never" turns off, as in "stop_at".
func (r *Results) droppedHabits(group *sweep) string {
	var kinds []string
	for _, i := range group.members {
		never, hasThreshold := group.never[i]
		for _, label := range r.Strategies[i].HabitNames {
			if hasThreshold && !slices.Contains(r.Strategies[never].HabitNames, label) {
				kind, _, _ := strings.Cut(label, ":")
				kinds = appendIfNew(kinds, kind)
			}
		}
	}
	if len(kinds) == 0 {
		return "the habit"
	}
	return joinWithAnd(kinds)
}

// sweepNamesLeader reports whether a sweep's headline has the gap between the run's best two.
func (r *Results) sweepNamesLeader(s *standings) bool {
	return slices.ContainsFunc(firstOf(r.comparableSweeps(), maxSweepsInWords), func(group *sweep) bool {
		outside := slices.DeleteFunc(slices.Clone(s.order), func(i int) bool { return slices.Contains(group.members, i) })
		return len(group.variables) > 1 && slices.Equal(s.bestFirst(group.members)[:2], s.order[:2]) &&
			len(s.rivals(s.order[0], outside)) == 0
	})
}

// plainPlayers gives, for each strategy that adds only its written habits to another, that other one.
func (r *Results) plainPlayers() map[int]int {
	indexOf := r.indexByName()
	plain := map[int]int{}
	for _, effect := range r.Effects {
		i := indexOf[effect.Strategy]
		if addsOnlyWrittenHabits(&r.Strategies[i], effect.Habits) {
			plain[i] = indexOf[effect.Over]
		}
	}
	return plain
}
