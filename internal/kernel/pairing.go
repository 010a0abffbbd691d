package kernel

import (
	"cmp"
	"math/bits"
	"slices"
)

// Evaluate spends most of its time on the pairs of first-layer units in which either unit is
// active. So it is quicker if units that tend to be active together are neighbours. The order of
// the units changes no output, since the second layer is a sum of integers.

// PairUnits returns a copy of a network with its first layer reordered in that way. The samples
// are typical first layers, before they are rectified.
func PairUnits(embeddings *Embeddings, head *Head, samples []Accumulator) (*Embeddings, *Head) {
	order := pairedOrder(samples)
	pairedEmbeddings := NewEmbeddings()
	for input := range embeddings {
		for place, unit := range order {
			pairedEmbeddings[input][place] = embeddings[input][unit]
		}
	}
	pairedHead := NewHead()
	*pairedHead = *head
	for place, unit := range order {
		for k := range SecondLayerSize {
			pairedHead.Weights[place/2][k][place%2] = head.Weights[unit/2][k][unit%2]
		}
	}
	return pairedEmbeddings, pairedHead
}

// pairedOrder lists the units two by two. It pairs them greedily: first the two that are both
// active in the most samples, then the best two of the rest, and so on.
func pairedOrder(samples []Accumulator) []int {
	type candidate struct{ first, second, together int }
	activeIn := samplesByUnit(samples)
	var candidates []candidate
	for first := range FirstLayerSize {
		for second := range first {
			together := 0
			for i, word := range activeIn[first] {
				together += bits.OnesCount64(word & activeIn[second][i])
			}
			candidates = append(candidates, candidate{first: first, second: second, together: together})
		}
	}
	slices.SortFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.together, a.together) })

	var order []int
	var isPaired [FirstLayerSize]bool
	for _, c := range candidates {
		if !isPaired[c.first] && !isPaired[c.second] {
			isPaired[c.first] = true
			isPaired[c.second] = true
			order = append(order, c.first, c.second)
		}
	}
	// The assembly always visits the last pair, so that should be the one that is active most often.
	slices.Reverse(order)
	return order
}

// samplesByUnit returns, for each unit, the samples in which it is active, as a bit set.
func samplesByUnit(samples []Accumulator) (activeIn [FirstLayerSize][]uint64) {
	const wordBits = 64
	for unit := range activeIn {
		activeIn[unit] = make([]uint64, (len(samples)+wordBits-1)/wordBits)
		for i := range samples {
			if samples[i][unit] > 0 {
				activeIn[unit][i/wordBits] |= 1 << (i % wordBits)
			}
		}
	}
	return activeIn
}
