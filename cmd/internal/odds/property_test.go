package odds

import (
	"flag"
	"math"
	"testing"

	"pgregory.net/rapid"
)

func init() { _ = flag.Set("rapid.seed", "1") } // Seeded, so that a run repeats; -rapid.seed overrides it.

func TestASumsChancesHaveTheStatedMeanAndVariance(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		count := rapid.IntRange(1, 60).Draw(t, "dice")
		sides := rapid.IntRange(1, 30).Draw(t, "sides")
		d := must(Sum(t.Context(), count, sides, Simulation{}))
		var total, mean, variance float64
		for _, row := range d.Exact {
			sum, chance := row[0], row[1]
			total += chance
			mean += chance * sum
			variance += chance * (sum - *d.Mean) * (sum - *d.Mean)
		}
		if math.Abs(total-1) > 1e-10 || math.Abs(mean-*d.Mean) > 1e-7 || math.Abs(variance-*d.Variance) > 1e-6 {
			t.Fatalf("the chances total %v, with mean %v and variance %v; want 1, %v and %v",
				total, mean, variance, *d.Mean, *d.Variance)
		}
	})
}

// A square is reached after some number of moves, whose dice add up to it.
func TestLandingIsTheChanceOfThatSumOverAllNumbersOfMoves(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		count := rapid.IntRange(1, 4).Draw(t, "dice")
		sides := rapid.IntRange(1, 8).Draw(t, "sides")
		square := rapid.IntRange(1, 30).Draw(t, "square")
		want := 0.0
		for thrown := count; thrown <= square; thrown += count {
			if square <= thrown*sides {
				want += must(Sum(t.Context(), thrown, sides, Simulation{})).Exact[square-thrown][1]
			}
		}
		got := must(Landing(t.Context(), count, sides, square, Simulation{})).Exact[square-1][1]
		if math.Abs(got-want) > 1e-10 {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}
