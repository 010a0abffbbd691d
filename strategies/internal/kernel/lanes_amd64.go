//go:build !purego

package kernel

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

func mean(v []Vec, cells []uint16) {
	switch inUse {
	case avx512, avx512VNNI:
		meanAVX512(v, cells)
	case avx2:
		meanAVX2(v, cells)
	default:
		meanGo(v, cells)
	}
}

func highest(v []Vec, cells []uint16, width int) {
	switch inUse {
	case avx512, avx512VNNI:
		highestAVX512(v, cells, width)
	case avx2:
		highestAVX2(v, cells, width)
	default:
		highestGo(v, cells, width)
	}
}

func pick(v []Vec, cells []uint16, tolerance float64, labels, before, picks []uint64) {
	switch inUse {
	case avx512, avx512VNNI:
		pickAVX512(v, cells, tolerance, labels, before, picks)
	case avx2:
		pickAVX2(v, cells, tolerance, labels, before, picks)
	default:
		pickGo(v, cells, tolerance, labels, before, picks)
	}
}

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
func meanAVX512(v []Vec, cells []uint16)

//go:noescape
func meanAVX2(v []Vec, cells []uint16)

//go:noescape
func highestAVX512(v []Vec, cells []uint16, width int)

//go:noescape
func highestAVX2(v []Vec, cells []uint16, width int)

//go:noescape
func pickAVX512(v []Vec, cells []uint16, tolerance float64, labels, before, picks []uint64)

//go:noescape
func pickAVX2(v []Vec, cells []uint16, tolerance float64, labels, before, picks []uint64)

//go:noescape
func addScaledAVX2(dst, src []float64, scale float64)
