//go:build !purego

package kernel

import "unsafe"

// network_arm64.s reads these through go_asm.h.
const (
	accumulatorShift = 8 // An index shifted left by this is the offset of an Accumulator.
	accumulatorBytes = 1 << accumulatorShift
	unitWeightsShift = 6 // The same, for the weights that lead from one unit of the first layer.
	unitWeightsBytes = 1 << unitWeightsShift
)

// The assembly is unrolled for these sizes. If one changes, these lines stop compiling.
var (
	_ [accumulatorBytes]byte = [unsafe.Sizeof(Accumulator{})]byte{}
	_ [unitWeightsBytes]byte = [unsafe.Sizeof([SecondLayerSize]int16{})]byte{}
	_ [16]byte               = [SecondLayerShift]byte{}
)

func sumEmbeddings(dst *Accumulator, embeddings *Embeddings, inputs []uint16) {
	if inUse == plainGo {
		sumEmbeddingsGo(dst, embeddings, inputs)
	} else {
		sumEmbeddingsNEON(dst, embeddings, inputs)
	}
}

func evaluate(out []int32, positions []Position, sums *PartialSums, embeddings *Embeddings, head *Head) {
	if inUse == plainGo {
		evaluateGo(out, positions, sums, embeddings, head)
	} else {
		evaluateNEON(out, positions, sums, embeddings, head)
	}
}

//go:noescape
func sumEmbeddingsNEON(dst *Accumulator, embeddings *Embeddings, inputs []uint16)

//go:noescape
func evaluateNEON(out []int32, positions []Position, sums *PartialSums, embeddings *Embeddings, head *Head)
