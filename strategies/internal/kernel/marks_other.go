//go:build !amd64 || purego

package kernel

func keepCheapest(moves []uint64, turns []MarkTurn, costs *MarkCosts) {
	keepCheapestGo(moves, turns, costs)
}
