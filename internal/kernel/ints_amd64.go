//go:build !purego

package kernel

func lookUpInts(results []IntVector, lookups []IntLookup, patterns []IntPattern, table []int64, floor int64) {
	if inUse == plainGo {
		lookUpIntsGo(results, lookups, patterns, table, floor)
	} else {
		lookUpIntsAVX2(results, lookups, patterns, table, floor)
	}
}

func addMaxima(sum *IntVector, code []uint32, vectors []IntVector) {
	if inUse == plainGo {
		addMaximaGo(sum, code, vectors)
	} else {
		addMaximaAVX2(sum, code, vectors)
	}
}

//go:noescape
func lookUpIntsAVX2(results []IntVector, lookups []IntLookup, patterns []IntPattern, table []int64, floor int64)

//go:noescape
func addMaximaAVX2(sum *IntVector, code []uint32, vectors []IntVector)
