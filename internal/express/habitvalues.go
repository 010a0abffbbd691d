package express

import (
	"cmp"
	"fmt"
	"slices"

	"fivedice/internal/registry"
	"fivedice/sim/express"
)

// This file has the values that a search tries for several of the habits, and the sentences that
// depend on a value.

// faceSetsToTry has no sets of low faces alone, such as [1, 2]. Their mirror images play just as well
// under any rules that pay a row as they pay its mirror image, and one of the two is enough.
var faceSetsToTry = registry.EachSet(
	[]int{1, 6}, []int{2, 5}, []int{3, 4}, []int{1, 2, 5, 6}, []int{1, 3, 4, 6},
	[]int{6}, []int{5, 6}, []int{1, 5, 6}, []int{4, 5, 6}, []int{2, 4, 6},
)

// leadsToTry are pairs of by and at_least. Each has the lowest at_least, so that only the lead matters.
var leadsToTry = registry.EachSet(
	[]int{0, scoreRange.Low}, []int{100, scoreRange.Low}, []int{200, scoreRange.Low},
	[]int{300, scoreRange.Low}, []int{500, scoreRange.Low},
)

// mirroredRowSets returns the sets of fewest to most rows that are symmetric about 7, the smallest first:
// a set with row 4 has row 10 too. Those are easy to remember, and the dice treat the two rows alike.
// Rows 2 and 12 come up so rarely that they are taken only together with rows 3 and 11.
func mirroredRowSets(fewest, most int) []registry.HabitSpec {
	groups := [][]int{{7}, {6, 8}, {5, 9}, {4, 10}, {3, 11}, {2, 12}}
	var sets [][]int
	for chosen := range 1 << len(groups) {
		var set []int
		for i, group := range groups {
			if chosen&(1<<i) != 0 {
				set = append(set, group...)
			}
		}
		slices.Sort(set)
		skipsRow3 := slices.Contains(set, 2) && !slices.Contains(set, 3)
		if len(set) >= fewest && len(set) <= most && !skipsRow3 {
			sets = append(sets, set)
		}
	}
	slices.SortStableFunc(sets, func(a, b []int) int { return cmp.Compare(len(a), len(b)) })
	return registry.EachSet(sets...)
}

// sayDiscard has a second form, since three listed faces or more leave no room for any other.
func sayDiscard(spec registry.HabitSpec) string {
	if len(spec.Numbers) >= express.FifthFaces {
		return registry.SayWithAny("Take no new fifth die but %s.")(spec)
	}
	return registry.SayWithAll("Keep room among your three fifth dice for %s.")(spec)
}

func sayStopWhenAhead(spec registry.HabitSpec) string {
	lead := spec.Numbers[0]
	atLeast := spec.Numbers[1]
	aim := fmt.Sprintf("Get %d points ahead of the best opponent", lead)
	if lead == 0 {
		aim = "Draw level with the best opponent"
	}
	if atLeast > scoreRange.Low {
		aim += fmt.Sprintf(", with at least %d,", atLeast)
	}
	return aim + " if you can, and then hurry the end of the game."
}
