//go:build !(amd64 || arm64) || purego

package kernel

func lookUpInts(results []IntVector, lookups []IntLookup, patterns []IntPattern, table []int64, floor int64) {
	lookUpIntsGo(results, lookups, patterns, table, floor)
}

func addMaxima(sum *IntVector, code []uint32, vectors []IntVector) { addMaximaGo(sum, code, vectors) }
