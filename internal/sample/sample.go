// Package sample computes means and confidence intervals from exact integer sums.
//
// The sums are combined as whole numbers, and become floating point only in the
// last division. So nothing cancels, the order of the observations does not matter,
// and every processor gives the same bits.
package sample

import (
	"math"
	"math/big"
)

// FewestForInterval is the smallest number of observations that gets a confidence
// interval. Scores are skewed, and with fewer a t interval covers the true mean
// noticeably less often than it claims.
const FewestForInterval = 30

// Sample is a set of observations, each of which is a whole number x divided by Unit.
// Its methods never change the sums, so samples may share them. They return NaN for a figure that
// a sample cannot give, as with too few observations, or with a field that is not set.
type Sample struct {
	// Count is the number of observations.
	Count int64
	// Sum is the sum of x. It must not be nil.
	Sum *big.Int
	// SumOfSquares is the sum of x². It must not be nil.
	SumOfSquares *big.Int
	// Unit is the x that stands for an observation of 1. It must be positive.
	Unit int64
}

// Differences returns the sample of paired differences (a[i] - b[i]) / unit.
// The unit must be positive. Slices that differ in length give the empty sample.
func Differences(a, b []int64, unit int64) Sample {
	if len(a) != len(b) {
		return Sample{Sum: new(big.Int), SumOfSquares: new(big.Int), Unit: unit}
	}
	s := Sample{Count: int64(len(a)), Sum: new(big.Int), SumOfSquares: new(big.Int), Unit: unit}
	var left, right, difference, square big.Int
	for i := range a {
		left.SetInt64(a[i])
		right.SetInt64(b[i])
		difference.Sub(&left, &right)
		square.Mul(&difference, &difference)
		s.Sum.Add(s.Sum, &difference)
		s.SumOfSquares.Add(s.SumOfSquares, &square)
	}
	return s
}

// Mean returns the mean of the observations. Count must be at least 1.
func (s Sample) Mean() float64 {
	if s.Count < 1 || s.Unit < 1 || s.Sum == nil {
		return math.NaN()
	}
	return divide(s.Sum, s.Count, s.Unit)
}

// Variance returns the unbiased variance of the observations,
//
//	(n Σx² - (Σx)²) / (n (n-1) Unit²).
//
// Count must be at least 2. Sums that no observations could have give 0, never less.
func (s Sample) Variance() float64 {
	if s.Count < 2 || s.Unit < 1 || s.Sum == nil || s.SumOfSquares == nil {
		return math.NaN()
	}
	numerator := new(big.Int).Mul(big.NewInt(s.Count), s.SumOfSquares)
	numerator.Sub(numerator, new(big.Int).Mul(s.Sum, s.Sum))
	return max(0, divide(numerator, s.Count, s.Count-1, s.Unit, s.Unit))
}

// StandardError returns the standard error of the mean. Count must be at least 2.
func (s Sample) StandardError() float64 { return math.Sqrt(s.Variance() / float64(s.Count)) }

// Margin returns half the width of the two-sided t interval that misses the true mean
// with chance alpha: 0.05 for a 95% interval. Count must be at least [FewestForInterval].
func (s Sample) Margin(alpha float64) float64 {
	return float64(StudentQuantile(alpha/2, s.Count-1) * s.StandardError())
}

// divide returns the float64 nearest to numerator over the product of the divisors.
func divide(numerator *big.Int, divisors ...int64) float64 {
	denominator := big.NewInt(1)
	for _, divisor := range divisors {
		denominator.Mul(denominator, big.NewInt(divisor))
	}
	quotient, _ := new(big.Rat).SetFrac(numerator, denominator).Float64()
	return quotient
}

// Wilson returns the centre and half the width of Wilson's score interval for a chance that was seen
// in some trials. z is the interval's quantile, about 1.96 for 95%.
func Wilson(chance, trials, z float64) (centre, margin float64) {
	weight := z * z / trials // of one half, towards which the centre is drawn
	centre = (chance + float64(weight/2)) / (1 + weight)
	margin = math.Sqrt(float64(weight*chance*(1-chance))+float64(weight*weight/4)) / (1 + weight)
	return centre, margin
}
