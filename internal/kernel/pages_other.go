//go:build !linux

package kernel

// NewTable returns n zeroed values for a large lookup table.
func NewTable[T any](n int) []T { return make([]T, n) }

// Reserve returns so many zeroed bytes, for a table of which little may ever be written.
func Reserve[Owner any](_ *Owner, size int) []byte { return make([]byte, size) }
