//go:build !(amd64 || arm64) || purego

package kernel

func keepCheapest(moves []uint64, turns []MarkTurn, costs *MarkCosts) {
	keepCheapestGo(moves, turns, costs)
}
