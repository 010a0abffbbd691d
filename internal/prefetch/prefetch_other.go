//go:build !(amd64 || arm64) || purego

package prefetch

// Bytes does nothing on this processor.
func Bytes([]byte, []int) {}
