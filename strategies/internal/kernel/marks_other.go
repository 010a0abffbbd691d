//go:build !amd64 || purego

package kernel

func keepCheapest(moves []uint64, decisions []Decision, p *Pricing) {
	keepCheapestGo(moves, decisions, p)
}
