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

func sumUnits(dst *Units, inputs *Inputs, numbers []uint16) {
	sumUnitsGo(dst, inputs, numbers)
}

func evaluate(out []int32, jobs []Job, bases *Bases, inputs *Inputs, head *Head) {
	evaluateGo(out, jobs, bases, inputs, head)
}

func keepCheapest(moves []uint64, decisions []Decision, p *Pricing) {
	keepCheapestGo(moves, decisions, p)
}

func activate(dst *Floats, rows *[MaxInputs]Floats, numbers []uint16) {
	activateGo(dst, rows, numbers)
}

func spread(rows *[MaxInputs]Floats, numbers []uint16, gradient, active *Floats) {
	spreadGo(rows, numbers, gradient, active)
}

func mulAddTile(c, a, b []float32, rowStep, columnStep, n, k int) {
	mulAddTileGo(c, a, b, rowStep, columnStep, n, k)
}
