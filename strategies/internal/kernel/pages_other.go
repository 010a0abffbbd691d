//go:build !linux

package kernel

// NewTable returns n zeroed values for random access.
func NewTable[T any](n int) []T { return make([]T, n) }
