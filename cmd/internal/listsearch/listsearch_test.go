package listsearch

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// exactRaces decides races by a known value, and checks what Race promises.
func exactRaces(t *testing.T, value func(List) int) func(Race) (Result, error) {
	t.Helper()
	done := 0.0
	return func(race Race) (Result, error) {
		if race.From < done || race.To < race.From || race.To > 1 {
			t.Errorf("after %v of the search, a race goes from %v to %v", done, race.From, race.To)
		}
		done = race.To
		var result Result
		for i, list := range race.Lists {
			options := slices.Compact(slices.Sorted(slices.Values(list)))
			isRepeat := slices.ContainsFunc(race.Lists[:i], func(other List) bool { return slices.Equal(list, other) })
			if len(options) != len(race.Lists[0]) || isRepeat {
				t.Errorf("%v is in a race with %v", list, race.Lists[0])
			}
			if value(list) > value(race.Lists[result.Winner]) {
				result.Winner = i
			}
		}
		result.IsClearGain = race.HasHolder && result.Winner != 0
		return result, nil
	}
}

// bestOfAll tries every list of some length that begins with a given one.
func bestOfAll(start List, options, length int, value func(List) int) List {
	if len(start) == length {
		return start
	}
	var best List
	for option := range options {
		if slices.Contains(start, option) {
			continue
		}
		found := bestOfAll(append(slices.Clone(start), option), options, length, value)
		if best == nil || value(found) > value(best) {
			best = found
		}
	}
	return best
}

func checkAgainstBruteForce(t *testing.T, options, longest int, value func(List) int) {
	t.Helper()
	got, err := Search(options, longest, noVariants, exactRaces(t, value))
	if err != nil {
		t.Fatal(err)
	}
	var want []List
	for length := 1; length <= longest; length++ {
		want = append(want, bestOfAll(nil, options, length, value))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

// As with habits, an option counts for less the later it comes.
func TestTheSearchFindsTheBestOrder(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	for options := 1; options <= 7; options++ {
		worth := random.Perm(options)
		checkAgainstBruteForce(t, options, min(options, 5), func(list List) int {
			total := 0
			for place, option := range list {
				total += (1 + worth[option]) * (10 - place)
			}
			return total
		})
	}
}

func TestOptionsThatPayOnlyTogetherReachTheShorterLists(t *testing.T) {
	t.Parallel()
	worth := []int{50, 40, 30, 20, 1}
	checkAgainstBruteForce(t, len(worth), 3, func(list List) int {
		total := 0
		for place, option := range list {
			total += worth[option] * (10 - place)
		}
		// The best two alone are 0 and 1, from which no one change leads to this pair.
		if slices.Contains(list, 2) && slices.Contains(list, 3) {
			total += 1000
		}
		return total
	})
}

func TestAFailedRaceEndsTheSearch(t *testing.T) {
	t.Parallel()
	failure := errors.New("failed")
	// With every holder winning, lists of up to three options take six races.
	for failingRace := 1; failingRace <= 6; failingRace++ {
		races := 0
		_, err := Search(5, 3, noVariants, func(Race) (Result, error) {
			races++
			if races == failingRace {
				return Result{}, failure
			}
			return Result{}, nil
		})
		if !errors.Is(err, failure) || races != failingRace {
			t.Errorf("race %d failed, and the search returned %v after %d", failingRace, err, races)
		}
	}
}

func noVariants(int) []int { return nil }
