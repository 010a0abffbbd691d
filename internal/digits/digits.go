// Package digits has the small arithmetic that the standard library lacks.
package digits

import "strconv"

// Round returns x with the given number of significant digits, which must be
// at least 1. That drops the last bits, in which processors may disagree. It turns -0 into 0.
func Round(x float64, significant int) float64 {
	if x == 0 {
		return 0
	}
	text := strconv.FormatFloat(x, 'e', significant-1, 64)
	rounded, _ := strconv.ParseFloat(text, 64) // It reads back what it wrote.
	return rounded
}

// GCD returns the greatest common divisor, which is never negative.
func GCD(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}
