//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

// neon is the vector instructions of ARMv8.0, which ARM's manuals call Advanced SIMD.
//
// No loop needs a later, optional instruction. The dot products, such as SDOT, multiply bytes, whereas
// the expert's weights and activations have 16 bits.
const neon = plainGo + 1

// detect returns the highest level that this processor has.
func detect() level {
	if cpu.ARM64.HasASIMD {
		return neon
	}
	return plainGo
}
