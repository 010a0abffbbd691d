package kernel

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestTraining(t *testing.T) {
	checkTwins(t, same, func(random *rand.Rand) []float32 {
		layers := new(FloatEmbeddings)
		for i := range 8 {
			for unit := range layers[i] {
				layers[i][unit] = float32(random.NormFloat64())
			}
		}
		var activations, product FloatLayer
		ForwardFirstLayer(&activations, layers, []uint16{1, 3, 4})
		BackwardFirstLayer(layers, []uint16{0, 2}, &layers[5], &activations)
		transposed := Matrix{Data: layers[6][:], RowStride: 1, ColumnStride: 4}
		MulAdd(product[:], transposed, layers[7][:], 4, tileColumns, 4)
		return slices.Concat(activations[:], layers[0][:], layers[2][:], product[:])
	})
}

func TestMulAddOverSeveralTiles(t *testing.T) {
	checkTwins(t, same, func(random *rand.Rand) []float32 {
		matrix := func(rows, columns int) []float32 {
			elements := make([]float32, rows*columns)
			for i := range elements {
				elements[i] = float32(random.NormFloat64())
			}
			return elements
		}
		m := tileRows * (1 + random.IntN(3))
		n := tileColumns * (1 + random.IntN(3))
		k := 1 + random.IntN(9)
		c := matrix(m, n)
		MulAdd(c, Matrix{Data: matrix(m, k), RowStride: k, ColumnStride: 1}, matrix(k, n), m, n, k)
		MulAdd(c, Matrix{Data: matrix(k, m), RowStride: 1, ColumnStride: m}, matrix(k, n), m, n, k)
		return c
	})
}
