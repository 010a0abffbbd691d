//go:build !purego

package kernel

import "unsafe"

// Sizes in bytes, which lanes_amd64.s reads through go_asm.h.
//
//nolint:unused // The linter does not read assembly.
const (
	vecBytes       = unsafe.Sizeof(Vec{})
	laneBytes      = vecBytes / Lanes
	operandBytes   = unsafe.Sizeof(operand(0))
	labelWordBytes = unsafe.Sizeof(uint64(0))
)

func gather(dst []Vec, src []float64, terms []Term) {
	switch inUse {
	case avx512, avx512VNNI:
		gatherAVX512(dst, src, terms)
	case avx2:
		gatherAVX2(dst, src, terms)
	default:
		gatherGo(dst, src, terms)
	}
}

func mean(vectors []Vec, operands []operand) {
	switch inUse {
	case avx512, avx512VNNI:
		meanAVX512(vectors, operands)
	case avx2:
		meanAVX2(vectors, operands)
	default:
		meanGo(vectors, operands)
	}
}

func highest(vectors []Vec, operands []operand, width int) {
	switch inUse {
	case avx512, avx512VNNI:
		highestAVX512(vectors, operands, width)
	case avx2:
		highestAVX2(vectors, operands, width)
	default:
		highestGo(vectors, operands, width)
	}
}

func pick(vectors []Vec, operands []operand, tolerance float64, labels, fallbacks, picks []uint64) {
	switch inUse {
	case avx512, avx512VNNI:
		pickAVX512(vectors, operands, tolerance, labels, fallbacks, picks)
	case avx2:
		pickAVX2(vectors, operands, tolerance, labels, fallbacks, picks)
	default:
		pickGo(vectors, operands, tolerance, labels, fallbacks, picks)
	}
}

// addScaled takes whole vectors only. It has no AVX-512 version.
func addScaled(dst, src []float64, scale float64) {
	if inUse == plainGo {
		addScaledGo(dst, src, scale)
	} else {
		addScaledAVX2(dst, src, scale)
	}
}

//go:noescape
func gatherAVX512(dst []Vec, src []float64, terms []Term)

//go:noescape
func gatherAVX2(dst []Vec, src []float64, terms []Term)

//go:noescape
func meanAVX512(vectors []Vec, operands []operand)

//go:noescape
func meanAVX2(vectors []Vec, operands []operand)

//go:noescape
func highestAVX512(vectors []Vec, operands []operand, width int)

//go:noescape
func highestAVX2(vectors []Vec, operands []operand, width int)

//go:noescape
func pickAVX512(vectors []Vec, operands []operand, tolerance float64, labels, fallbacks, picks []uint64)

//go:noescape
func pickAVX2(vectors []Vec, operands []operand, tolerance float64, labels, fallbacks, picks []uint64)

//go:noescape
func addScaledAVX2(dst, src []float64, scale float64)
