package kernel

import (
	"math"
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

// Real models stay far from the limits of their integers. These numbers take every value, so
// that sums wrap around, and the indexes reach past the ends of the lookup tables.
func TestNetworkAtTheLimits(t *testing.T) {
	embeddings := NewEmbeddings()
	sums := NewPartialSums()
	checkTwins(t, same, func(random *rand.Rand) []int32 {
		const inputs = 8
		anyInt16 := func() int16 {
			choices := []int16{math.MinInt16, math.MaxInt16, int16(random.Uint32()), int16(random.Uint32())}
			return choices[random.IntN(len(choices))]
		}
		index := func() uint16 { return uint16(random.IntN(inputs) + random.IntN(32)*MaxPartialSums) }

		head := NewHead()
		for unit := range FirstLayerSize {
			for input := range inputs {
				embeddings[input][unit] = anyInt16()
			}
			for k := range SecondLayerSize {
				head.Weights[unit/2][k][unit%2] = anyInt16()
			}
		}
		for k := range SecondLayerSize {
			head.Bias[k] = int32(random.Uint32())
			head.Output[k][0] = anyInt16()
		}
		var positions []Position
		for i := range inputs {
			SumEmbeddings(&sums[i], embeddings, []uint16{index(), index(), index()}[:i%4])
			positions = append(positions,
				Position{Sums: [2]uint16{index(), index()}, Inputs: [2]uint16{index(), index()}})
		}

		// In these positions no unit is active, then one, and then all. The first term decides, because
		// the others are the entries at index blank, which are zero.
		const none, one, all, blank = inputs, inputs + 1, inputs + 2, inputs + 3
		for unit := range FirstLayerSize {
			sums[none][unit] = int16(-random.IntN(2))
			sums[all][unit] = int16(1 + random.IntN(math.MaxInt16))
		}
		sums[one] = sums[none]
		sums[one][random.IntN(FirstLayerSize)] = math.MaxInt16
		for _, first := range []uint16{none, one, all, blank} {
			positions = append(positions, Position{Sums: [2]uint16{first, blank}, Inputs: [2]uint16{blank, blank}})
		}

		// The last output is a guard, which must stay zero.
		out := make([]int32, len(positions)+1)
		Evaluate(out[len(positions):], nil, sums, embeddings, head)
		Evaluate(out, positions, sums, embeddings, head)
		return out
	})
}
