//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

var (
	useSIMD   = cpu.X86.HasAVX2 && cpu.X86.HasBMI1
	useAVX512 = useSIMD && cpu.X86.HasAVX512F && cpu.X86.HasAVX512BW && cpu.X86.HasAVX512DQ && cpu.X86.HasAVX512VL
	// useVNNI is for AVX-512's dot products of integers.
	useVNNI = cpu.X86.HasAVX512VNNI
)
