//go:build !(amd64 || arm64) || purego

package kernel

const (
	useSIMD   = false
	useAVX512 = false
	useVNNI   = false
)
