package kernel

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestPairingChangesNoOutput(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	small := func() int16 { return int16(random.IntN(2000) - 1000) }
	embeddings, head := NewEmbeddings(), NewHead()
	for input := range embeddings {
		for unit := range FirstLayerSize {
			embeddings[input][unit] = small()
		}
	}
	for k := range SecondLayerSize {
		head.Output[k][0] = small()
		for pair := range head.Weights {
			head.Weights[pair][k] = [2]int16{small(), small()}
		}
	}
	positions := make([]Position, 16*PositionsAtOnce)
	for i := range positions {
		positions[i].Inputs = [2]uint16{uint16(random.IntN(MaxEmbeddings)), uint16(random.IntN(MaxEmbeddings))}
	}

	want, got := make([]int32, len(positions)), make([]int32, len(positions))
	Evaluate(want, positions, NewPartialSums(), embeddings, head)
	pairedEmbeddings, pairedHead := PairUnits(embeddings, head, embeddings[:100])
	Evaluate(got, positions, NewPartialSums(), pairedEmbeddings, pairedHead)
	if !slices.Equal(got, want) || slices.Max(want) == slices.Min(want) {
		t.Errorf("the outputs are %v, and were %v", got, want)
	}
}

func TestUnitsThatAreActiveTogetherBecomeAPair(t *testing.T) {
	const half = FirstLayerSize / 2
	samples := make([]Accumulator, half)
	for unit := range half {
		samples[unit][unit] = 1
		samples[unit][unit+half] = 1
	}
	for pair := range slices.Chunk(pairedOrder(samples), 2) {
		if pair[0]%half != pair[1]%half {
			t.Errorf("units %v are paired", pair)
		}
	}
}
