package kernel

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestTraining(t *testing.T) {
	checkTwins(t, func(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-3 }, func(random *rand.Rand) []float32 {
		rows := new([MaxInputs]Floats)
		for i := range 8 * Wide {
			rows[i/Wide][i%Wide] = float32(random.IntN(64)-32) / 16
		}
		var active, product Floats
		Activate(&active, rows, []uint16{1, 3, 4})
		Spread(rows, []uint16{0, 2}, &rows[5], &active)
		MulAdd(product[:], Matrix{Data: rows[6][:], RowStep: 1, ColumnStep: 4}, rows[7][:], 4, 32, 4)
		return slices.Concat(active[:], rows[0][:], rows[2][:], product[:])
	})
}
