//go:build !purego

package kernel

func keepCheapest(moves []uint64, turns []MarkTurn, costs *MarkCosts) {
	if inUse == plainGo {
		keepCheapestGo(moves, turns, costs)
	} else {
		keepCheapestAVX2(moves, turns, costs)
	}
}

//go:noescape
func keepCheapestAVX2(moves []uint64, turns []MarkTurn, costs *MarkCosts)
