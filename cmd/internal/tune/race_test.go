package tune

import (
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"
	"pgregory.net/rapid"
)

func init() { _ = flag.Set("rapid.seed", "1") } // Seeded, so that a run repeats; -rapid.seed overrides it.

// noisyRace returns a race of candidates with known means, and a counter of the games that it plays.
// A game has luck that all candidates share, and a smaller part that is each one's own.
func noisyRace(means []int64, maxGames int64, seed uint64) (r *race, spent *int64) {
	const sharedLuck, ownLuck = 1000, 50
	random := rand.New(rand.NewPCG(seed, 0))
	luck := func(limit int64) int64 { return random.Int64N(2*limit+1) - limit }
	spent = new(int64)
	play := func(candidates []int, played, games int64) ([]foldSums, error) {
		sums := make([]foldSums, len(candidates))
		for i := range sums {
			sums[i] = make(foldSums, folds)
		}
		for game := played; game < played+games; game++ {
			shared := luck(sharedLuck)
			for i, candidate := range candidates {
				sums[i][game%folds] += means[candidate] + shared + luck(ownLuck)
			}
		}
		*spent += games * int64(len(candidates))
		return sums, nil
	}
	raceBudget, _ := budget(len(means), maxGames)
	return &race{candidates: len(means), unit: 1, maxGames: maxGames, budget: raceBudget, play: play}, spent
}

func TestARaceFindsTheBestWithinItsBudget(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		// The best leads by 5 or more, which is over six standard errors by the race's end.
		means := rapid.SliceOfN(rapid.Int64Range(-60, -5), 2, 12).Draw(t, "means")
		best := rapid.IntRange(0, len(means)-1).Draw(t, "best")
		means[best] = 0
		r, spent := noisyRace(means, 20_000, rapid.Uint64().Draw(t, "seed"))
		check(r.run())
		if r.leader != best || *spent > r.budget {
			t.Fatalf("%d wins after %d games of %d", r.leader, *spent, r.budget)
		}
		for candidate, mean := range means {
			if r.games(candidate) > r.maxGames {
				t.Fatalf("%d played %d games", candidate, r.games(candidate))
			}
			if mean <= -30 && (r.lastRound(candidate) > 0 || r.isTied(candidate)) {
				t.Fatalf("%d is far behind, but outlasts the first round", candidate)
			}
		}
	})
}

func TestARaceRarelyDropsACandidateAsGoodAsTheBest(t *testing.T) {
	t.Parallel()
	const races = 200
	dropped := 0
	for seed := range uint64(races) {
		r, _ := noisyRace(make([]int64, 5), 20_000, seed)
		check(r.run())
		if r.lastRound(0) < r.lastRound(r.leader) {
			dropped++
		}
	}
	if dropped > races*errorRate {
		t.Errorf("it was dropped from %d races of %d", dropped, races)
	}
}

func TestATieGoesToNotTuning(t *testing.T) {
	t.Parallel()
	r := &race{
		candidates: 3,
		untuned:    untunedCandidate([][]string{{"100"}, {"never"}, {"200"}}),
		unit:       1,
		maxGames:   1000,
		budget:     3000,
		play: func(candidates []int, _, _ int64) ([]foldSums, error) {
			return slices.Repeat([]foldSums{make(foldSums, folds)}, len(candidates)), nil
		},
	}
	check(r.run())
	if r.leader != 1 || !r.allAlike() || !r.isTied(0) {
		t.Errorf("%d wins; all alike %v, tied %v", r.leader, r.allAlike(), r.isTied(0))
	}
}

// With one game in each fold, the comparison is the textbook's paired t interval.
func TestCompareAgreesWithGonum(t *testing.T) {
	t.Parallel()
	const t127 = 1.97882 // Student's t for 95% and 127 degrees of freedom.
	rapid.Check(t, func(t *rapid.T) {
		anySums := rapid.SliceOfN(rapid.Int64Range(-1000, 1000), folds, folds)
		a := anySums.Draw(t, "a")
		b := anySums.Draw(t, "b")
		var differences []float64
		for fold := range a {
			differences = append(differences, float64(a[fold]-b[fold])/winUnits)
		}
		mean, deviation := stat.MeanStdDev(differences, nil)
		margin := t127 * stat.StdErr(deviation, folds)
		got := compare(a, b, folds, winUnits).interval(alpha)
		if got == nil {
			t.Skip("too few folds differ")
		}
		if math.Abs(got[0]-(mean-margin)) > 1e-8 || math.Abs(got[1]-(mean+margin)) > 1e-8 {
			t.Fatalf("got %v, want %v ± %v", *got, mean, margin)
		}
	})
}
