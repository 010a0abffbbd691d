//go:build !purego

package kernel

import "unsafe"

// network_amd64.s reads these through go_asm.h.
const (
	accumulatorShift = 8 // An index shifted left by this is the offset of an Accumulator.
	accumulatorBytes = 1 << accumulatorShift
	pairWeightsShift = 7 // The same, for the weights of one pair of units in a Head.
	lastUnitPair     = FirstLayerSize/2 - 1
)

// The assembly is unrolled for these sizes. If one changes, these lines stop compiling.
var (
	_ [accumulatorBytes]byte      = [unsafe.Sizeof(Accumulator{})]byte{}
	_ [1 << pairWeightsShift]byte = [unsafe.Sizeof(Head{}.Weights[0])]byte{}
	_ [4]Position                 = [PositionsAtOnce]Position{}
)

func sumEmbeddings(dst *Accumulator, embeddings *Embeddings, inputs []uint16) {
	switch inUse {
	case avx512, avx512VNNI:
		sumEmbeddingsAVX512(dst, embeddings, inputs)
	case avx2:
		sumEmbeddingsAVX2(dst, embeddings, inputs)
	default:
		sumEmbeddingsGo(dst, embeddings, inputs)
	}
}

func evaluate(out []int32, positions []Position, sums *PartialSums, embeddings *Embeddings, head *Head) {
	switch inUse {
	case avx512, avx512VNNI:
		evaluateAVX512(out, positions, sums, embeddings, head, inUse == avx512VNNI)
	case avx2:
		evaluateAVX2(out, positions, sums, embeddings, head)
	default:
		evaluateGo(out, positions, sums, embeddings, head)
	}
}

//go:noescape
func sumEmbeddingsAVX512(dst *Accumulator, embeddings *Embeddings, inputs []uint16)

//go:noescape
func sumEmbeddingsAVX2(dst *Accumulator, embeddings *Embeddings, inputs []uint16)

//go:noescape
func evaluateAVX512(
	out []int32, positions []Position, sums *PartialSums, embeddings *Embeddings, head *Head, vnni bool,
)

//go:noescape
func evaluateAVX2(out []int32, positions []Position, sums *PartialSums, embeddings *Embeddings, head *Head)
