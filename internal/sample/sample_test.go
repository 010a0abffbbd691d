package sample_test

import (
	"flag"
	"fmt"
	"math"
	"math/big"
	"testing"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
	"pgregory.net/rapid"

	"fivedice/internal/sample"
)

func init() { _ = flag.Set("rapid.seed", "1") } // Seeded, so that a run repeats; -rapid.seed overrides it.

func near(t rapid.TB, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %v, want %v ± %v", what, got, want, tolerance)
	}
}

func referenceQuantile(tail float64, freedom int64) float64 {
	return distuv.StudentsT{Sigma: 1, Nu: float64(freedom)}.Quantile(1 - tail)
}

func TestDifferencesAgreeWithAPlainComputation(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		count := rapid.IntRange(sample.FewestForInterval, 100).Draw(t, "count")
		scores := rapid.SliceOfN(rapid.Int64Range(-5000, 5000), count, count)
		a, b := scores.Draw(t, "a"), scores.Draw(t, "b")
		unit := rapid.Int64Range(1, 1000).Draw(t, "unit")

		plain := make([]float64, count)
		for i := range plain {
			plain[i] = float64(a[i]-b[i]) / float64(unit)
		}
		mean, variance := stat.MeanVariance(plain, nil)
		standardError := stat.StdErr(math.Sqrt(variance), float64(count))
		margin := referenceQuantile(0.025, int64(count-1)) * standardError

		s := sample.Differences(a, b, unit)
		near(t, "the mean", s.Mean(), mean, 1e-9)
		near(t, "the variance", s.Variance(), variance, 1e-9*(1+variance))
		near(t, "the standard error", s.StandardError(), standardError, 1e-9)
		near(t, "the margin", s.Margin(0.05), margin, 1e-9+1e-5*margin)
	})
}

func TestAHugeOffsetDoesNotMoveTheVariance(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		scores := rapid.SliceOfN(rapid.Int64Range(-100, 100), 2, 50).Draw(t, "scores")
		offset := rapid.Int64().Draw(t, "offset")
		zeros := make([]int64, len(scores))
		offsets := make([]int64, len(scores))
		for i := range offsets {
			offsets[i] = offset
		}
		want := sample.Differences(scores, zeros, 1).Variance()
		near(t, "the variance", sample.Differences(scores, offsets, 1).Variance(), want, 0)
	})
}

func TestImpossibleSumsHaveNoNegativeVariance(t *testing.T) {
	t.Parallel()
	s := sample.Sample{Count: 2, Sum: big.NewInt(10), SumOfSquares: big.NewInt(1), Unit: 1}
	near(t, "the variance", s.Variance(), 0, 0)
}

func TestStudentQuantileIsGoodToFourDigits(t *testing.T) {
	t.Parallel()
	for _, freedom := range []int64{29, 30, 50, 127, 1000, 100_000} {
		for _, tail := range []float64{0.4, 0.1, 0.025, 1e-3, 1e-4, 1e-5} {
			want := referenceQuantile(tail, freedom)
			what := fmt.Sprintf("the quantile of %v at %d degrees of freedom", tail, freedom)
			near(t, what, sample.StudentQuantile(tail, freedom), want, 1e-4*want)
		}
	}
}

func TestRoundedKeepsTwelveDigits(t *testing.T) {
	t.Parallel()
	near(t, "two thirds", sample.Rounded(2.0/3), 0.666666666667, 0)
	near(t, "a large number", sample.Rounded(-1234567890126e10), -123456789013e11, 0)
	if math.Signbit(sample.Rounded(math.Copysign(0, -1))) {
		t.Error("-0 keeps its sign")
	}
}
