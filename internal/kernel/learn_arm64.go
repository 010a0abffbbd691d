//go:build !purego

package kernel

import "unsafe"

// learn_arm64.s reads these through go_asm.h.
const (
	floatLayerShift = 9 // An index shifted left by this is the offset of a FloatLayer.
	floatLayerBytes = 1 << floatLayerShift
)

// The assembly is unrolled for these sizes. If one changes, these lines stop compiling.
var (
	_ [floatLayerBytes]byte = [unsafe.Sizeof(FloatLayer{})]byte{}
	_ [2][32]float32        = [tileRows][tileColumns]float32{}
)

func forwardFirstLayer(dst *FloatLayer, embeddings *FloatEmbeddings, inputs []uint16) {
	if inUse == plainGo {
		forwardFirstLayerGo(dst, embeddings, inputs)
	} else {
		forwardFirstLayerNEON(dst, embeddings, inputs)
	}
}

func backwardFirstLayer(dst *FloatEmbeddings, inputs []uint16, gradient, activations *FloatLayer) {
	if inUse == plainGo {
		backwardFirstLayerGo(dst, inputs, gradient, activations)
	} else {
		backwardFirstLayerNEON(dst, inputs, gradient, activations)
	}
}

func mulAddTile(c, a, b []float32, rowStride, columnStride, n, k int) {
	if inUse == plainGo {
		mulAddTileGo(c, a, b, rowStride, columnStride, n, k)
	} else {
		mulAddTileNEON(c, a, b, rowStride, columnStride, n, k)
	}
}

//go:noescape
func forwardFirstLayerNEON(dst *FloatLayer, embeddings *FloatEmbeddings, inputs []uint16)

//go:noescape
func backwardFirstLayerNEON(dst *FloatEmbeddings, inputs []uint16, gradient, activations *FloatLayer)

//go:noescape
func mulAddTileNEON(c, a, b []float32, rowStride, columnStride, n, k int)
