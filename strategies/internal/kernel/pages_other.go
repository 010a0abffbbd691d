//go:build !linux

package kernel

// NewTable returns n zeroed values for random access.
func NewTable[T byte | float64](n int) []T { return make([]T, n) }
