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
	r.history = make([][]foldSums, r.candidates)
	remaining := make([]int, r.candidates)
	for candidate := range remaining {
		remaining[candidate] = candidate
	}
	rounds := halvingRounds(r.candidates)
	dropAt := criticalT(errorRate / float64(rounds*r.candidates))
	var played int64

	for round := range rounds {
		share := r.budget / int64(rounds*len(remaining))
		games := min(max(share, folds), r.maxGames-played)
		if round > 0 && (len(remaining) == 1 || games == 0) {
			break
		}
		sums, err := r.play(remaining, played, games)
		if err != nil {
			return err
		}
		played += games
		r.addRound(remaining, sums, played)
		r.chooseLeader(remaining)

		places := halvingPlaces(r.candidates, round)
		remaining = r.survivors(remaining, places, dropAt)
		if keepsUntuned && !slices.Contains(remaining, r.untuned) {
			remaining = append(remaining, r.untuned)
		}
		slices.Sort(remaining)
	}
	return nil
}

// halvingRounds returns how many rounds it takes to halve some candidates down to one. It is at least 1.
func halvingRounds(candidates int) int { return max(bits.Len(uint(candidates-1)), 1) }

// halvingPlaces returns how many of a race's candidates may stay after a round, counted from 0.
func halvingPlaces(candidates, round int) int { return (candidates-1)>>(round+1) + 1 }

// survivors returns the best of some candidates, without those that are clearly behind the leader or
// have the same results as an earlier one. The candidates must be in ascending order.
func (r *race) survivors(candidates []int, places int, dropAt float64) []int {
	var kept []int
	seen := map[string]bool{}
	for _, candidate := range candidates {
		results := fmt.Sprint(r.sums(candidate))
		if !seen[results] && !r.gap(candidate).isBehind(dropAt) {
			kept = append(kept, candidate)
		}
		seen[results] = true
	}
	slices.SortStableFunc(kept, func(a, b int) int { return cmp.Compare(r.sums(b).total(), r.sums(a).total()) })
	return kept[:min(places, len(kept))]
}
