//go:build !purego

package kernel

func keepCheapest(moves []uint64, turns []MarkTurn, costs *MarkCosts) {
	if inUse == plainGo {
		keepCheapestGo(moves, turns, costs)
	} else {
		keepCheapestNEON(moves, turns, costs)
	}
}

//go:noescape
func keepCheapestNEON(moves []uint64, turns []MarkTurn, costs *MarkCosts)
