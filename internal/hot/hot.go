// Package hot has the small helpers that keep hot loops free of branches and allocations.
package hot

import "slices"

// OneIf returns 1 if the condition holds, and 0 if not. It compiles without a branch, so it suits
// conditions that depend on the dice, which the processor cannot predict.
func OneIf[N ~int | ~int64 | ~uint8 | ~uint64](condition bool) N {
	if condition {
		return 1
	}
	return 0
}

// Resized returns a slice of the given length and any contents, in the memory of s if that is enough.
func Resized[E any](s []E, length int) []E { return slices.Grow(s[:0], length)[:length] }
