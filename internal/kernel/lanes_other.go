//go:build !(amd64 || arm64) || purego

package kernel

func gather(dst []Vec, src []float64, terms []Term) {
	gatherGo(dst, src, terms)
}

func mean(vectors []Vec, operands []operand) {
	meanGo(vectors, operands)
}

func highest(vectors []Vec, operands []operand, width int) {
	highestGo(vectors, operands, width)
}

func pick(vectors []Vec, operands []operand, tolerance float64, labels, fallbacks, picks []uint64) {
	pickGo(vectors, operands, tolerance, labels, fallbacks, picks)
}

func addScaled(dst, src []float64, scale float64) {
	addScaledGo(dst, src, scale)
}
