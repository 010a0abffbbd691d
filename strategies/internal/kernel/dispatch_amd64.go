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

func sumUnits(dst *Units, inputs *Inputs, numbers []uint16) {
	switch inUse {
	case avx512, avx512VNNI:
		sumUnitsAVX512(dst, inputs, numbers)
	case avx2:
		sumUnitsAVX2(dst, inputs, numbers)
	default:
		sumUnitsGo(dst, inputs, numbers)
	}
}

func evaluate(out []int32, jobs []Job, bases *Bases, inputs *Inputs, head *Head) {
	switch inUse {
	case avx512, avx512VNNI:
		evaluateAVX512(out, jobs, bases, inputs, head, inUse == avx512VNNI)
	case avx2:
		evaluateAVX2(out, jobs, bases, inputs, head)
	default:
		evaluateGo(out, jobs, bases, inputs, head)
	}
}

func keepCheapest(moves []uint64, decisions []Decision, p *Pricing) {
	if inUse == plainGo {
		keepCheapestGo(moves, decisions, p)
	} else {
		keepCheapestAVX2(moves, decisions, p)
	}
}

func activate(dst *Floats, rows *[MaxInputs]Floats, numbers []uint16) {
	if inUse == plainGo {
		activateGo(dst, rows, numbers)
	} else {
		activateAVX2(dst, rows, numbers)
	}
}

func spread(rows *[MaxInputs]Floats, numbers []uint16, gradient, active *Floats) {
	if inUse == plainGo {
		spreadGo(rows, numbers, gradient, active)
	} else {
		spreadAVX2(rows, numbers, gradient, active)
	}
}

func mulAddTile(c, a, b []float32, rowStep, columnStep, n, k int) {
	if inUse == plainGo {
		mulAddTileGo(c, a, b, rowStep, columnStep, n, k)
	} else {
		mulAddTileAVX2(c, a, b, rowStep, columnStep, n, k)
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

//go:noescape
func sumUnitsAVX512(dst *Units, inputs *Inputs, numbers []uint16)

//go:noescape
func sumUnitsAVX2(dst *Units, inputs *Inputs, numbers []uint16)

//go:noescape
func evaluateAVX512(out []int32, jobs []Job, bases *Bases, inputs *Inputs, head *Head, vnni bool)

//go:noescape
func evaluateAVX2(out []int32, jobs []Job, bases *Bases, inputs *Inputs, head *Head)

//go:noescape
func keepCheapestAVX2(moves []uint64, decisions []Decision, p *Pricing)

//go:noescape
func activateAVX2(dst *Floats, rows *[MaxInputs]Floats, numbers []uint16)

//go:noescape
func spreadAVX2(rows *[MaxInputs]Floats, numbers []uint16, gradient, active *Floats)

//go:noescape
func mulAddTileAVX2(c, a, b []float32, rowStep, columnStep, n, k int)
