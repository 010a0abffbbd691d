package report

import (
	"fmt"
	"slices"
	"strings"

	"fivedice/sim"
)

// This file says which setting of a sweep is best. The sweeps' charts are in sweeps.go.

// settingGroup is the strategies that one entry of a config makes by varying its settings.
type settingGroup struct {
	// name is the sweep's name as a reader should see it.
	name string
	// members holds the strategies' indices, in the config's order.
	members []int
	// never gives, for a member with a threshold, the member that differs only in having "never" for each.
	never map[int]int
}

// comparableSweeps returns the sweeps of which a best setting can be named: those with several
// members, which all play for the same thing.
func (r *Results) comparableSweeps() []*settingGroup {
	var groups []*settingGroup
	var previous *sim.SweepPoint
	for i := range r.Strategies {
		point := r.Strategies[i].Sweep
		if point == nil {
			continue
		}
		if previous == nil || previous.Name != point.Name || !slices.Equal(previous.Variables, point.Variables) {
			groups = append(groups, &settingGroup{name: readableName(point.Name)})
		}
		previous = point
		group := groups[len(groups)-1]
		group.members = append(group.members, i)
	}
	groups = slices.DeleteFunc(groups, func(group *settingGroup) bool {
		return len(group.members) < 2 || (!r.judgedByWins() && r.varyInTarget(group.members))
	})
	for _, group := range groups {
		group.never = r.neverSettings(group.members)
	}
	return groups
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

// neverSettings returns the value of settingGroup.never.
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

// sweepMembers returns the set of strategies that are in a comparable sweep.
func (r *Results) sweepMembers() map[int]bool {
	members := map[int]bool{}
	for _, group := range r.comparableSweeps() {
		for _, i := range group.members {
			members[i] = true
		}
	}
	return members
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

// sweepFindings gives the result of each of the first few sweeps.
func (r *Results) sweepFindings(s *standings) []string {
	const maxSweeps = 2
	var sentences []string
	for _, group := range firstOf(r.comparableSweeps(), maxSweeps) {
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
func (r *Results) bestSettingFinding(group *settingGroup, s *standings) string {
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
func (r *Results) worthOfBestSetting(group *settingGroup, s *standings) []string {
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
func (r *Results) neverInWords(group *settingGroup) string {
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
func (r *Results) thresholdFindings(group *settingGroup, s *standings) []string {
	members := s.bestFirst(group.members)
	stoppers := slices.DeleteFunc(slices.Clone(members), func(i int) bool {
		_, hasThreshold := group.never[i]
		return !hasThreshold
	})
	never := r.neverInWords(group)
	gainOf := func(i int) comparison { return s.compare(i, group.never[i]) }
	// With other variables beside the threshold, there are several ways never to stop.
	hasOtherVariables := len(members)-len(stoppers) > 1

	firstGainer := slices.IndexFunc(stoppers, func(i int) bool { return gainOf(i).isClearGain() })
	if firstGainer >= 0 {
		gainer := stoppers[firstGainer]
		name, setting, gain := inProse(group.name), r.settingOf(gainer), s.goal.formatSize(gainOf(gainer).estimate)
		if len(s.rivals(gainer, members)) == 0 {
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
	firstThatDiffers := slices.IndexFunc(stoppers, func(i int) bool { return gainOf(i).verdict != identical })
	if firstThatDiffers < 0 {
		return []string{answer + ": they all score the same in every game."}
	}
	closest := stoppers[firstThatDiffers]
	subject := "the closest"
	if firstThatDiffers > 0 {
		subject = "the closest that changes a score"
	}
	subject += ", " + r.settingOf(closest) + ","
	return []string{answer + "; " + differenceFinding(s.goal, gainOf(closest), subject, "it")}
}
