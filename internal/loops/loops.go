// Package loops keeps branches and allocations out of the loops that run for every game.
package loops

import "slices"

// OneIf counts a condition without a branch, which would often be mispredicted where dice decide it.
func OneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// Resized returns a slice of the given length, in the memory of s if that is enough. It does not clear it.
func Resized[E any](s []E, length int) []E { return slices.Grow(s[:0], length)[:length] }
