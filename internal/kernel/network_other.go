//go:build !(amd64 || arm64) || purego

package kernel

func sumEmbeddings(dst *Accumulator, embeddings *Embeddings, inputs []uint16) {
	sumEmbeddingsGo(dst, embeddings, inputs)
}

func evaluate(out []int32, positions []Position, sums *PartialSums, embeddings *Embeddings, head *Head) {
	evaluateGo(out, positions, sums, embeddings, head)
}
