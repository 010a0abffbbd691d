//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

func detect() level {
	x := &cpu.X86
	switch {
	case !x.HasAVX2 || !x.HasFMA || !x.HasBMI1:
		return plainGo
	case !x.HasAVX512F || !x.HasAVX512BW || !x.HasAVX512VL || !x.HasAVX512DQ:
		return avx2
	case !x.HasAVX512VNNI:
		return avx512
	}
	return avx512VNNI
}
