//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

const (
	avx2       = plainGo + 1 + iota // AVX2, FMA and BMI1
	avx512                          // also AVX-512 F, BW, DQ and VL
	avx512VNNI                      // also AVX-512's dot products of integers
)

// detect returns the highest level that this processor has.
func detect() level {
	x86 := &cpu.X86
	hasAVX2 := x86.HasAVX2 && x86.HasFMA && x86.HasBMI1
	hasAVX512 := hasAVX2 && x86.HasAVX512F && x86.HasAVX512BW && x86.HasAVX512DQ && x86.HasAVX512VL
	switch {
	case hasAVX512 && x86.HasAVX512VNNI:
		return avx512VNNI
	case hasAVX512:
		return avx512
	case hasAVX2:
		return avx2
	}
	return plainGo
}
