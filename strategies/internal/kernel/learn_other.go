//go:build !amd64 || purego

package kernel

func activate(dst *Floats, rows *[MaxInputs]Floats, numbers []uint16) {
	activateGo(dst, rows, numbers)
}

func spread(rows *[MaxInputs]Floats, numbers []uint16, gradient, active *Floats) {
	spreadGo(rows, numbers, gradient, active)
}

func mulAddTile(c, a, b []float32, rowStep, columnStep, n, k int) {
	mulAddTileGo(c, a, b, rowStep, columnStep, n, k)
}
