package odds

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"os"
	"strings"
	"testing"

	"fivedice/cmd/internal/store"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %v, want %v ± %v", what, got, want, tolerance)
	}
}

func TestTheArticles462Percentages(t *testing.T) {
	t.Parallel()
	f := must(NewFifthDie(t.Context(), Simulation{Trials: 500_000, Seed: 1}))
	ours := map[string]chances{}
	for _, p := range f.Pairs {
		ours[fmt.Sprintf("%d,%d,%d", p.Fifth, p.Low, p.High)] = p.chances
	}
	for _, s := range f.Sums {
		ours[fmt.Sprintf("%d,%d", s.Fifth, s.Sum)] = s.chances
	}
	checked := 0
	for _, file := range []string{"testdata/express-pair-odds.csv", "testdata/express-sum-odds.csv"} {
		lines := strings.Split(strings.TrimSpace(string(must(os.ReadFile(file)))), "\n")
		for _, line := range lines[2:] { // The source and the header come first.
			lastComma := strings.LastIndex(line, ",")
			key, want := line[:lastComma], line[lastComma+1:]
			_, decimals, _ := strings.Cut(want, ".")
			got := fmt.Sprintf("%.*f", len(decimals), 100*ours[key].Probability)
			if got != want {
				t.Errorf("%s is %s%%, want %s%%", key, got, want)
			}
			near(t, key+", simulated", *ours[key].Simulated, ours[key].Probability, 0.004)
			checked++
		}
	}
	near(t, "the number of figures", float64(checked), 462, 0)
}

func TestSumsOfAFewDice(t *testing.T) {
	t.Parallel()
	one := must(Sum(t.Context(), 1, 6, Simulation{}))
	near(t, "the mean", *one.Mean, 7.0/2, 0)
	near(t, "the variance", *one.Variance, 35.0/12, 1e-11)
	three := must(Sum(t.Context(), 3, 6, Simulation{Trials: 200_000, Seed: 1}))
	for i, ways := range []float64{1, 3, 6, 10, 15, 21, 25, 27} {
		near(t, "the sum", three.Exact[i][0], float64(3+i), 0)
		near(t, "its chance", three.Exact[i][1], ways/216, 1e-12)
		near(t, "its simulated share", three.Simulated[i][1], ways/216, 0.003)
	}
}

func TestSumsOfManyDiceAgreeWithCounting(t *testing.T) {
	t.Parallel()
	const count, sides = 200, 7
	ways := []*big.Int{big.NewInt(1)}
	for range count {
		next := make([]*big.Int, len(ways)+sides-1)
		for i := range next {
			next[i] = new(big.Int)
			for _, w := range ways[max(0, i-sides+1):min(i+1, len(ways))] {
				next[i].Add(next[i], w)
			}
		}
		ways = next
	}
	all := new(big.Int).Exp(big.NewInt(sides), big.NewInt(count), nil)
	for i, row := range must(Sum(t.Context(), count, sides, Simulation{})).Exact {
		want, _ := new(big.Rat).SetFrac(ways[i], all).Float64()
		near(t, fmt.Sprint("the chance of ", row[0]), row[1], want, 1e-11*want)
	}
}

func TestLanding(t *testing.T) {
	t.Parallel()
	coin := must(Landing(t.Context(), 1, 2, 40, Simulation{}))
	die := must(Landing(t.Context(), 1, 6, 40, Simulation{}))
	for square, want := range map[int]float64{1: 0.5, 2: 0.75, 3: 0.625, 40: 2.0 / 3} {
		near(t, fmt.Sprint("by a coin, square ", square), coin.Exact[square-1][1], want, 1e-9)
	}
	near(t, "by a die, square 6", die.Exact[5][1], 0.360, 5e-4)
	near(t, "by a die, square 40", die.Exact[39][1], 0.286, 5e-4)
	two := must(Landing(t.Context(), 2, 6, 40, Simulation{Trials: 100_000, Seed: 1}))
	for i, row := range two.Exact {
		near(t, fmt.Sprint("by two dice, square ", row[0]), two.Simulated[i][1], row[1], 0.005)
		if die.Exact[i][1] > die.Exact[5][1] {
			t.Errorf("square %v is likelier than 6", row[0])
		}
	}
}

func TestLimits(t *testing.T) {
	t.Parallel()
	_, sum := Sum(t.Context(), MaxDice, MaxSides, Simulation{})
	_, landing := Landing(t.Context(), MaxDice, 6, MaxSquares, Simulation{})
	_, simulation := Sum(t.Context(), 1000, 6, Simulation{Trials: MaxTrials})
	for _, err := range []error{sum, landing, simulation} {
		if _, refused := errors.AsType[*store.RefusedError](err); !refused {
			t.Errorf("got %v", err)
		}
	}
}
