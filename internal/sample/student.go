package sample

import (
	"github.com/montanaflynn/stats"

	"fivedice/internal/digits"
)

// normalDigits is how many digits of the normal quantile are used. The later ones
// depend on the processor.
const normalDigits = 9

// fisherTerms are the terms of Fisher's expansion (Abramowitz and Stegun, 26.7.5).
// Term k, counted from 1, is an odd polynomial in z over divisor * freedom^k.
var fisherTerms = []struct {
	coefficients []float64 // of the odd powers of z, the highest first
	divisor      float64
}{
	{coefficients: []float64{1, 1}, divisor: 4},
	{coefficients: []float64{5, 16, 3}, divisor: 96},
	{coefficients: []float64{3, 19, 17, -15}, divisor: 384},
	{coefficients: []float64{79, 776, 1482, -1920, -945}, divisor: 92160},
}

// StudentQuantile returns the value that Student's t, with the given degrees of freedom,
// exceeds with chance tail. The tail must lie strictly between 0 and 1.
//
// It corrects the normal quantile z by a series in 1/freedom. Unlike an iterative
// inverse, that gives the same bits on every processor. With 29 or more degrees of
// freedom, and a tail of 0.00001 or more, it is good to four digits. It is not meant
// for fewer degrees of freedom.
func StudentQuantile(tail float64, freedom int64) float64 {
	z := digits.Round(-stats.NormPpf(tail, 0, 1), normalDigits)
	quantile := z
	powerOfFreedom := 1.0
	for _, term := range fisherTerms {
		polynomial := 0.0 // in z², by Horner's rule
		for _, coefficient := range term.coefficients {
			polynomial = float64(polynomial*z*z) + coefficient
		}
		powerOfFreedom *= float64(freedom)
		quantile += polynomial * z / (term.divisor * powerOfFreedom)
	}
	return quantile
}
