//go:build !amd64 || purego

package kernel

func gather(dst []Vec, src []float64, terms []Term) {
	gatherGo(dst, src, terms)
}

func mean(v []Vec, cells []uint16) {
	meanGo(v, cells)
}

func highest(v []Vec, cells []uint16, width int) {
	highestGo(v, cells, width)
}

func pick(v []Vec, cells []uint16, tolerance float64, labels, before, picks []uint64) {
	pickGo(v, cells, tolerance, labels, before, picks)
}

func addScaled(dst, src []float64, scale float64) {
	addScaledGo(dst, src, scale)
}
