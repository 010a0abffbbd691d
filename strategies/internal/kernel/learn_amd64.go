//go:build !purego

package kernel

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
func activateAVX2(dst *Floats, rows *[MaxInputs]Floats, numbers []uint16)

//go:noescape
func spreadAVX2(rows *[MaxInputs]Floats, numbers []uint16, gradient, active *Floats)

//go:noescape
func mulAddTileAVX2(c, a, b []float32, rowStep, columnStep, n, k int)
