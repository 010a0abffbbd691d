//go:build !(amd64 || arm64) || purego

package kernel

func forwardFirstLayer(dst *FloatLayer, embeddings *FloatEmbeddings, inputs []uint16) {
	forwardFirstLayerGo(dst, embeddings, inputs)
}

func backwardFirstLayer(dst *FloatEmbeddings, inputs []uint16, gradient, activations *FloatLayer) {
	backwardFirstLayerGo(dst, inputs, gradient, activations)
}

func mulAddTile(c, a, b []float32, rowStride, columnStride, n, k int) {
	mulAddTileGo(c, a, b, rowStride, columnStride, n, k)
}
