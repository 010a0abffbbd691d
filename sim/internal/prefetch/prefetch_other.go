//go:build !amd64 || purego

package prefetch

// Bytes does nothing on this processor.
func Bytes([]byte, []int) {}
