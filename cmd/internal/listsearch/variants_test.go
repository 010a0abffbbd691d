package listsearch

import (
	"slices"
	"testing"
)

// The variant of option 0 does the work of option 1 as well. So the best pair with variants has an option
// that the best plain pair lacks.
func TestAVariantMakesRoomForAnotherOption(t *testing.T) {
	t.Parallel()
	const options, variant = 3, 3
	value := func(list List) int {
		has := func(option int) bool { return slices.Contains(list, option) }
		total := 0
		for worth, applies := range map[int]bool{10: has(0) || has(variant), 5: has(1) || has(variant), 2: has(2)} {
			if applies {
				total += worth
			}
		}
		return total
	}
	variants := func(option int) []int { return map[int][]int{0: {variant}, variant: {0}}[option] }
	race := func(race Race) (Result, error) {
		winner := 0
		for i, list := range race.Lists {
			if value(list) > value(race.Lists[winner]) {
				winner = i
			}
		}
		return Result{Winner: winner, IsClearGain: race.HasHolder && winner > 0}, nil
	}
	lists, err := Search(options, 2, variants, race)
	if err != nil || value(lists[0]) != 15 || value(lists[1]) != 17 {
		t.Errorf("got %v and the error %v", lists, err)
	}
}
