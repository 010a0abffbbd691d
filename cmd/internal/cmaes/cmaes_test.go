package cmaes

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

// minimise returns the mean of a search after some generations of 20 points.
func minimise(loss func(vector) float64, variables, generations int, seed uint64) vector {
	search := New(variables, 20, rand.NewPCG(seed, 0))
	for range generations {
		var losses []float64
		for _, point := range search.Ask() {
			losses = append(losses, loss(point))
		}
		search.Tell(losses)
	}
	return search.Mean()
}

// valley is a bowl around 0.3 that is a million times steeper one way than another.
// Its axes are mirrored in a slanting plane, so that none of them lies along a variable.
func valley(x vector) float64 {
	offset := make(vector, len(x))
	normal := make(vector, len(x))
	for i := range x {
		offset[i] = x[i] - 0.3
		normal[i] = float64(i + 1)
	}
	offset.addScaled(-2*offset.dot(normal)/normal.dot(normal), normal)
	loss := 0.0
	for i, distance := range offset {
		loss += math.Pow(1e6, float64(i)/float64(len(x)-1)) * square(distance)
	}
	return loss
}

func TestItLearnsTheShapeOfANarrowValley(t *testing.T) {
	t.Parallel()
	for seed := range uint64(5) {
		if loss := valley(minimise(valley, 12, 600, seed)); !(loss < 1e-9) {
			t.Errorf("seed %d ends at %g", seed, loss)
		}
	}
}

func TestItFindsAMinimumOnTheBoundsInAnyUnits(t *testing.T) {
	t.Parallel()
	for _, unit := range []float64{1e-9, 1, 1e9} {
		loss := func(x vector) float64 { return unit * (square(x[0]+1) + square(x[1]-2) + square(x[2]-0.7)) }
		got := minimise(loss, 3, 60, 1)
		if !(got[0] < 1e-4 && got[1] > 1-1e-4 && math.Abs(got[2]-0.7) < 1e-3) {
			t.Errorf("in units of %g it ends at %v", unit, got)
		}
	}
}

func TestItsPointsStayWithinTheBounds(t *testing.T) {
	t.Parallel()
	losses := map[string]func(vector) float64{
		"flat":        func(vector) float64 { return 7 },
		"slope":       func(x vector) float64 { return x[0] },
		"stairs":      func(x vector) float64 { return math.Round(5 * x[0]) },
		"long solved": func(x vector) float64 { return square(x[0] - x[len(x)-1]/2) },
	}
	for name, loss := range losses {
		checked := func(x vector) float64 {
			if slices.ContainsFunc(x, func(value float64) bool { return !(0 <= value && value <= 1) }) {
				t.Fatalf("%s: it asks for %v", name, x)
			}
			return loss(x)
		}
		for _, variables := range []int{1, 2, 8} {
			checked(minimise(checked, variables, 300, 1))
		}
	}
}

func TestLogAndExpAgreeWithTheStandardLibrary(t *testing.T) {
	t.Parallel()
	for x := -40.0; x < 40; x += 0.037 {
		power := math.Exp(x)
		if math.Abs(exp(x)/power-1) > 1e-13 || math.Abs(log(power)-x) > 1e-13 {
			t.Fatalf("exp(%v) = %v, and log(%v) = %v", x, exp(x), power, log(power))
		}
	}
}

func TestDrawsAreStandardNormal(t *testing.T) {
	t.Parallel()
	const draws = 100_000
	random := rand.NewPCG(1, 0)
	drawn := make([]float64, draws)
	want := make([]float64, draws)
	for i := range drawn {
		drawn[i] = standardNormal(random)
		want[i] = distuv.UnitNormal.Quantile((float64(i) + 0.5) / draws)
	}
	slices.Sort(drawn)
	// True normal draws exceed this once in a thousand times.
	limit := 1.95 / math.Sqrt(draws)
	if distance := stat.KolmogorovSmirnov(drawn, nil, want, nil); distance > limit {
		t.Errorf("the distributions are %v apart", distance)
	}
}
