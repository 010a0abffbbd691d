//go:build !purego

package kernel

func keepCheapest(moves []uint64, decisions []MarkTurn, p *MarkCosts) {
	if inUse == plainGo {
		keepCheapestGo(moves, decisions, p)
	} else {
		keepCheapestAVX2(moves, decisions, p)
	}
}

//go:noescape
func keepCheapestAVX2(moves []uint64, decisions []MarkTurn, p *MarkCosts)
