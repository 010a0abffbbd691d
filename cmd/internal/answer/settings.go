package answer

import (
	"fmt"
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

// sweepFindings gives the result of each of the first few sweeps.
func (r *Results) sweepFindings(s *standings) []string {
	var sentences []string
	for _, group := range firstOf(r.comparableSweeps(), maxSweepsInWords) {
		if len(group.never) == 0 {
			sentences = append(sentences, r.bestSettingFinding(group, s))
			sentences = append(sentences, r.worthOfBestSetting(group, s)...)
		} else {
			sentences = append(sentences, r.thresholdFindings(group, s)...)
		}
	}
	return sentences
}

// bestSettingFinding names a sweep's best setting, or says that none clearly is.
func (r *Results) bestSettingFinding(group *sweep, s *standings) string {
	members := s.bestFirst(group.members)
	best := members[0]
	rivals := s.rivals(best, members)
	if len(rivals) > 0 {
		return fmt.Sprintf("No one setting of %s clearly has the best %s: %s.",
			inProse(group.name), s.goal.name(), s.tie(best, rivals, r.settingOf))
	}
	return fmt.Sprintf("The best setting of %s is %s: it has a %s of %s, %s.", inProse(group.name), r.settingOf(best),
		s.goal.name(), s.figureInProse(best), s.lead(best, members[1], r.settingOf))
}

// worthOfBestSetting compares a sweep's leading setting with the player that it adds habits to, if
// that is in the run.
func (r *Results) worthOfBestSetting(group *sweep, s *standings) []string {
	best := s.bestFirst(group.members)[0]
	over, isInRun := r.plainPlayers()[best]
	if !isInRun {
		return nil
	}
	return []string{differenceFinding(s.goal, s.compare(best, over), r.settingOf(best), r.nameOf(over))}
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

// neverInWords says what a sweep's setting "never" does, in words that can follow "beats".
func (r *Results) neverInWords(group *sweep) string {
	for i, never := range group.never {
		for _, habit := range r.Strategies[i].HabitNames {
			if !strings.HasPrefix(habit, "stop_") && !slices.Contains(r.Strategies[never].HabitNames, habit) {
				return "playing without the habit"
			}
		}
	}
	return "never stopping"
}

// thresholdFindings says whether any setting of a sweep clearly beats "never", and which is best.
func (r *Results) thresholdFindings(group *sweep, s *standings) []string {
	members := s.bestFirst(group.members)
	stoppers := slices.DeleteFunc(slices.Clone(members), func(i int) bool {
		_, hasThreshold := group.never[i]
		return !hasThreshold
	})
	never := r.neverInWords(group)
	gainOf := func(i int) comparison { return s.compare(i, group.never[i]) }
	// With other variables beside the threshold, there are several ways never to stop.
	hasOtherVariables := len(members)-len(stoppers) > 1

	named := group.namedSetting(s)
	isStopper := slices.Contains(stoppers, named)
	if isStopper && gainOf(named).isClearGain() {
		name, setting, gain := inProse(group.name), r.settingOf(named), s.goal.formatSize(gainOf(named).estimate)
		if len(s.rivals(named, members)) == 0 {
			return []string{fmt.Sprintf("The best setting of %s is %s, and it clearly beats %s, by %s.",
				name, setting, never, gain)}
		}
		return []string{
			fmt.Sprintf("At %s, %s clearly beats %s, by %s.", setting, name, never, gain),
			r.bestSettingFinding(group, s),
		}
	}

	answer := fmt.Sprintf("No setting of %s clearly beats %s", inProse(group.name), never)
	allLose := !slices.ContainsFunc(stoppers, func(i int) bool { return !gainOf(i).isClearLoss() })
	if allLose {
		answer = capitalized(never) + " clearly beats every setting of " + inProse(group.name)
	}
	if hasOtherVariables {
		return []string{r.bestSettingFinding(group, s), answer + ", with the other variables the same."}
	}
	// A threshold that is never reached plays just as "never" does, and tells nothing about stopping.
	if !isStopper || gainOf(named).verdict == identical {
		return []string{answer + ": they all score the same in every game."}
	}
	subject := "the closest"
	if named != stoppers[0] {
		subject = "the closest that changes a score"
	}
	subject += ", " + r.settingOf(named) + ","
	return []string{answer + "; " + differenceFinding(s.goal, gainOf(named), subject, "it")}
}
