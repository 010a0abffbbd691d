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
		members := s.bestFirst(group.members)
		named := group.namedSetting(s)
		references, _ := r.references(group)
		over, hasReference := references[named]
		gain := s.compare(named, over)
		isFutile := len(group.never) > 0 && (!hasReference || !gain.isClearGain())
		if isFutile {
			sentences = append(sentences, "No setting of "+inProse(group.name)+" clearly beats playing without the habit.")
		}
		if !isFutile || len(group.variables) > 1 {
			sentences = append(sentences,
				"Of the settings of "+inProse(group.name)+", "+r.bestFinding(s, members, "none", r.settingOf))
		}
		if hasReference {
			other := r.nameOf(over)
			if len(group.never) > 0 {
				other = r.settingOf(over)
			}
			sentences = append(sentences, differenceFinding(s.goal, gain, r.settingOf(named), other))
		}
	}
	return sentences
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
