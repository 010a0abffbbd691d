//go:build !purego

package kernel

import "unsafe"

// The assembly reads these through go_asm.h.
const (
	vecBytes       = 64
	laneShift      = 3 // An index shifted left by this is the offset of a float64.
	operandShift   = 3 // An operand shifted left by this is the offset of its vector.
	operandBytes   = 2
	labelWordBytes = 8
)

// The assembly is unrolled for these sizes. If one changes, these lines stop compiling.
var (
	_ [vecBytes]byte          = [unsafe.Sizeof(Vec{})]byte{}
	_ [1 << laneShift]byte    = [unsafe.Sizeof(Vec{}[0])]byte{}
	_ [1 << operandShift]byte = [operandScale]byte{}
	_ [operandBytes]byte      = [unsafe.Sizeof(operand(0))]byte{}
	_ [labelWordBytes]byte    = [operandFactor]byte{}
)

func gather(dst []Vec, src []float64, terms []Term) {
	if inUse == plainGo {
		gatherGo(dst, src, terms)
	} else {
		gatherNEON(dst, src, terms)
	}
}

func mean(vectors []Vec, operands []operand) {
	if inUse == plainGo {
		meanGo(vectors, operands)
	} else {
		meanNEON(vectors, operands)
	}
}

func highest(vectors []Vec, operands []operand, width int) {
	if inUse == plainGo {
		highestGo(vectors, operands, width)
	} else {
		highestNEON(vectors, operands, width)
	}
}

func pick(vectors []Vec, operands []operand, tolerance float64, labels, fallbacks, picks []uint64) {
	if inUse == plainGo {
		pickGo(vectors, operands, tolerance, labels, fallbacks, picks)
	} else {
		pickNEON(vectors, operands, tolerance, labels, fallbacks, picks)
	}
}

// addScaled takes whole vectors only.
func addScaled(dst, src []float64, scale float64) {
	if inUse == plainGo {
		addScaledGo(dst, src, scale)
	} else {
		addScaledNEON(dst, src, scale)
	}
}

//go:noescape
func gatherNEON(dst []Vec, src []float64, terms []Term)

//go:noescape
func meanNEON(vectors []Vec, operands []operand)

//go:noescape
func highestNEON(vectors []Vec, operands []operand, width int)

//go:noescape
func pickNEON(vectors []Vec, operands []operand, tolerance float64, labels, fallbacks, picks []uint64)

//go:noescape
func addScaledNEON(dst, src []float64, scale float64)
