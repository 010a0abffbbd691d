//go:build !amd64 || purego

package kernel

func keepCheapest(moves []uint64, decisions []MarkTurn, p *MarkCosts) {
	keepCheapestGo(moves, decisions, p)
}
