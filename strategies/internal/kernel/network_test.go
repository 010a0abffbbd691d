package kernel

import (
	"math/rand/v2"
	"testing"
)

func TestNetwork(t *testing.T) {
	checkTwins(t, same, func(random *rand.Rand) []int32 {
		const (
			inputs    = 40
			maxWeight = 2000
			capacity  = 16 * PositionsAtOnce
		)
		weight := func() int16 { return int16(random.IntN(2*maxWeight) - maxWeight) }
		index := func() uint16 { return uint16(random.IntN(inputs)) }

		embeddings := NewEmbeddings()
		head := NewHead()
		for unit := range FirstLayerSize {
			// About half the units are never active, and the kernels skip those.
			offset := int16(random.IntN(2) * maxWeight)
			for input := range inputs {
				embeddings[input][unit] = weight() - offset
			}
			for k := range SecondLayerSize {
				head.Weights[unit/2][k][unit%2] = weight()
			}
		}
		for k := range SecondLayerSize {
			head.Bias[k] = int32(weight()) << 8
			head.Output[k][0] = weight()
		}
		sums := NewPartialSums()
		for i := range inputs {
			SumEmbeddings(&sums[i], embeddings, []uint16{index(), index(), index()}[:1+i%3])
		}
		positions := make([]Position, 1+random.IntN(capacity), capacity)
		for i := range positions {
			positions[i] = Position{Sums: [2]uint16{index(), index()}, Inputs: [2]uint16{index(), index()}}
		}
		out := make([]int32, len(positions), capacity)
		Evaluate(out, positions, sums, embeddings, head)
		return out
	})
}
