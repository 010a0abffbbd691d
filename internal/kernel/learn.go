package kernel

// This file has the loops that train Express's networks, in floats. Every version adds in the same order,
// and rounds each product before adding it, so that all processors agree.

// FloatLayer holds a number for each unit of the first layer: an embedding, the layer's
// activations, or a gradient of either.
type FloatLayer [FirstLayerSize]float32

// FloatEmbeddings holds a FloatLayer for each input. Indexes are taken modulo its length.
type FloatEmbeddings [MaxEmbeddings]FloatLayer

// ForwardFirstLayer sets dst to the sum of the inputs' embeddings, with negative units set to 0.
func ForwardFirstLayer(dst *FloatLayer, embeddings *FloatEmbeddings, inputs []uint16) {
	if useSIMD {
		forwardFirstLayerSIMD(dst, embeddings, inputs)
	} else {
		forwardFirstLayerGo(dst, embeddings, inputs)
	}
}

// BackwardFirstLayer propagates the gradient of the first layer back to its inputs: it adds
// gradient to dst[input] for each input, in the units whose activation is above 0.
func BackwardFirstLayer(dst *FloatEmbeddings, inputs []uint16, gradient, activations *FloatLayer) {
	if useSIMD {
		backwardFirstLayerSIMD(dst, inputs, gradient, activations)
	} else {
		backwardFirstLayerGo(dst, inputs, gradient, activations)
	}
}

// Matrix is a strided matrix: element (i, j) is Data[i*RowStride+j*ColumnStride]. Swapping
// the strides transposes it.
type Matrix struct {
	// Data holds the elements.
	Data []float32
	// RowStride and ColumnStride are the distances between neighbouring rows and columns.
	RowStride, ColumnStride int
}

// MulAdd works on tiles of c that are small enough to stay in registers.
const (
	tileRows    = 2
	tileColumns = 32
)

// MulAdd adds the matrix product of a and b to c. a is m by k. b is k by n and c is m by n,
// both dense and stored by rows. m must be even, n a multiple of 32, and k at least 1.
func MulAdd(c []float32, a Matrix, b []float32, m, n, k int) {
	// The assembly checks no bounds, so check each matrix's last element here.
	_ = a.Data[(m-1)*a.RowStride+(k-1)*a.ColumnStride]
	_ = b[k*n-1]
	_ = c[m*n-1]
	for i := 0; i < m; i += tileRows {
		for j := 0; j < n; j += tileColumns {
			if useSIMD {
				mulAddTileSIMD(c[i*n+j:], a.Data[i*a.RowStride:], b[j:], a.RowStride, a.ColumnStride, n, k)
			} else {
				mulAddTileGo(c[i*n+j:], a.Data[i*a.RowStride:], b[j:], a.RowStride, a.ColumnStride, n, k)
			}
		}
	}
}

func forwardFirstLayerGo(dst *FloatLayer, embeddings *FloatEmbeddings, inputs []uint16) {
	*dst = FloatLayer{}
	for _, input := range inputs {
		for unit, weight := range &embeddings[input%MaxEmbeddings] {
			dst[unit] += weight
		}
	}
	for unit, sum := range dst {
		dst[unit] = max(0, sum)
	}
}

func backwardFirstLayerGo(dst *FloatEmbeddings, inputs []uint16, gradient, activations *FloatLayer) {
	for unit, activation := range activations {
		if activation > 0 {
			for _, input := range inputs {
				dst[input%MaxEmbeddings][unit] += gradient[unit]
			}
		}
	}
}

// mulAddTileGo does one tile of MulAdd. c starts at the tile, a at its first row, and b at
// its first column.
func mulAddTileGo(c, a, b []float32, rowStride, columnStride, n, k int) {
	for row := range tileRows {
		sums := (*[tileColumns]float32)(c[row*n:])
		for i := range k {
			x := a[row*rowStride+i*columnStride]
			if x == 0 {
				continue // Most activations are 0.
			}
			for j, y := range (*[tileColumns]float32)(b[i*n:]) {
				sums[j] += float32(x * y)
			}
		}
	}
}
