//go:build !linux

package kernel

// NewTable returns n zeroed values for a large lookup table.
func NewTable[T any](n int) []T { return make([]T, n) }
