package tune

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
)

// runHalving takes the place of race.run when there are hundreds of candidates, and only the winner matters.
//
// Among so many, a great number are too close for a test to drop, and they would use up the budget.
// So the worse half goes after each round, clearly behind or not, and each round gets an equal share
// of the budget. That is known as sequential halving. Of candidates with identical results, only
// the first stays. If keepsUntuned is true, r.untuned is never dropped, so that the winner has beaten it
// over all the games. A discovery puts its best list so far there.
func (r *race) runHalving(keepsUntuned bool) error {
	rounds := halvingRounds(r.candidates)
	gamesOf := func(remaining int) int64 {
		share := r.budget / int64(rounds*remaining)
		return min(max(share, folds), r.maxGames-r.played())
	}
	return r.playRounds(rounds, gamesOf, func(round int, contenders []int) []int {
		kept := r.bestOf(contenders, halvingPlaces(r.candidates, round))
		if keepsUntuned && !slices.Contains(kept, r.untuned) {
			kept = append(kept, r.untuned)
		}
		slices.Sort(kept)
		return kept
	})
}

// halvingRounds returns how many rounds it takes to halve some candidates down to one. It is at least 1.
func halvingRounds(candidates int) int { return max(bits.Len(uint(candidates-1)), 1) }

// halvingPlaces returns how many of a race's candidates may stay after a round, counted from 0.
func halvingPlaces(candidates, round int) int { return (candidates-1)>>(round+1) + 1 }

// bestOf returns the best of some candidates, without those that have the same results as an earlier one.
// The candidates must be in ascending order.
func (r *race) bestOf(candidates []int, places int) []int {
	var kept []int
	seen := map[string]bool{}
	for _, candidate := range candidates {
		results := fmt.Sprint(r.sums(candidate))
		if !seen[results] {
			kept = append(kept, candidate)
		}
		seen[results] = true
	}
	slices.SortStableFunc(kept, func(a, b int) int { return cmp.Compare(r.sums(b).total(), r.sums(a).total()) })
	return kept[:min(places, len(kept))]
}
