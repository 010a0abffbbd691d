package answer

import "slices"

// firstOf returns the first n items, or all of them if there are fewer.
func firstOf[T any](items []T, n int) []T {
	return items[:min(len(items), n)]
}

// appendIfNew appends an item unless the list already holds it.
func appendIfNew[T comparable](items []T, item T) []T {
	if slices.Contains(items, item) {
		return items
	}
	return append(items, item)
}
