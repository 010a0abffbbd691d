package tune

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// Candidate 0 is the worst, the others rise to the middle one, and the last is a twin of that.
func TestHalvingFindsTheBestWithinItsBudgetAndKeepsTheUntuned(t *testing.T) {
	t.Parallel()
	const candidates, best, twin, budget = 101, 50, 100, 400_000
	random := rand.New(rand.NewPCG(1, 2))
	var spent int64
	r := &race{candidates: candidates, unit: 1, maxGames: budget, budget: budget}
	r.play = func(racing []int, _, games int64) ([]foldSums, error) {
		spent += games * int64(len(racing))
		round := new(journal).next(trialShape{candidates: len(racing), folds: folds}).Sums
		for i, candidate := range racing {
			mean := -3 * max(candidate-best, best-candidate)
			for game := range games {
				round[i][game%folds] += int64(mean + random.IntN(400))
			}
			if candidate == twin {
				round[i] = round[slices.Index(racing, best)]
			}
		}
		return round, nil
	}
	check(r.runHalving(true))
	if r.leader != best || spent > budget {
		t.Errorf("%d wins after %d games", r.leader, spent)
	}
	if r.games(r.untuned) != r.games(best) || r.lastRound(twin) != 0 {
		t.Errorf("the untuned played %d games, the winner %d and its twin %d", r.games(r.untuned), r.games(best), r.games(twin))
	}
}
