// Package digits rounds floats to significant decimal digits. That drops the last bits
// of a result, in which processors may disagree.
package digits

import "strconv"

// Round returns x with the given number of significant digits, which must be
// at least 1. It turns -0 into 0.
func Round(x float64, significant int) float64 {
	if x == 0 {
		return 0
	}
	text := strconv.FormatFloat(x, 'e', significant-1, 64)
	rounded, _ := strconv.ParseFloat(text, 64) // It reads back what it wrote.
	return rounded
}
