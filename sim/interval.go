package sim

import (
	"math/big"

	"fivedice/internal/sample"
)

// alpha is the chance that an [Interval] misses the true value.
const alpha = 0.05

// meanInterval returns the t interval of a sample's mean, or nil if the sample is too small.
func meanInterval(s sample.Sample) *Interval {
	if s.Count < sample.FewestForInterval {
		return nil
	}
	return intervalAround(s.Mean(), s.Margin(alpha))
}

// wilsonInterval returns Wilson's score interval of a chance that was seen in some trials,
// or nil if there were too few. Unlike a t interval, it holds near 0 and 1.
func wilsonInterval(chance float64, trials int64) *Interval {
	if trials < sample.FewestForInterval {
		return nil
	}
	interval := intervalAround(sample.Wilson(chance, float64(trials), sample.StudentQuantile(alpha/2, trials-1)))

	// Rounding must neither leave the chance itself outside, nor go beyond 0 and 1.
	low := max(0, min(interval[0], sample.Rounded(chance)))
	high := min(1, max(interval[1], sample.Rounded(chance)))
	return &Interval{low, high}
}

func intervalAround(centre, margin float64) *Interval {
	return &Interval{sample.Rounded(centre - margin), sample.Rounded(centre + margin)}
}

// ratio returns part/whole, rounded for saving.
func ratio(part, whole int64) float64 { return sample.Rounded(float64(part) / float64(whole)) }

// bigRatio is ratio for numbers that may outgrow 64 bits. The whole must not be 0.
func bigRatio(part, whole *big.Int) float64 {
	quotient, _ := new(big.Rat).SetFrac(part, whole).Float64()
	return sample.Rounded(quotient)
}

// bigProduct returns a*b, which may outgrow 64 bits.
func bigProduct(a, b int64) *big.Int { return new(big.Int).Mul(big.NewInt(a), big.NewInt(b)) }
