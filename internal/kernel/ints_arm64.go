//go:build !purego

package kernel

func lookUpInts(results []IntVector, lookups []IntLookup, patterns []IntPattern, table []int64, floor int64) {
	if inUse == plainGo {
		lookUpIntsGo(results, lookups, patterns, table, floor)
	} else {
		lookUpIntsNEON(results, lookups, patterns, table, floor)
	}
}

func addMaxima(sum *IntVector, code []uint32, vectors []IntVector) {
	if inUse == plainGo {
		addMaximaGo(sum, code, vectors)
	} else {
		addMaximaNEON(sum, code, vectors)
	}
}

//go:noescape
func lookUpIntsNEON(results []IntVector, lookups []IntLookup, patterns []IntPattern, table []int64, floor int64)

//go:noescape
func addMaximaNEON(sum *IntVector, code []uint32, vectors []IntVector)
