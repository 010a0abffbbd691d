//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

// useSIMD is for NEON, the vector instructions of ARMv8.0, which ARM's manuals call Advanced SIMD.
//
// No loop needs a later, optional instruction. The dot products, such as SDOT, multiply bytes, whereas
// the expert's weights and activations have 16 bits.
var useSIMD = cpu.ARM64.HasASIMD

const (
	useAVX512 = false
	useVNNI   = false
)
