package kernel

import (
	"math"
	"math/bits"
	"unsafe"
)

// MarkTurn is a sheet's counts of marks, each below 31, and the number of a throw.
type MarkTurn struct {
	Counters [17]uint8
	Hand     uint8
}

// MarkedCounters says which two counts each of a throw's 16 splits marks. SecondSeesFirst is
// 1 where the second mark sees the first.
type MarkedCounters struct{ First, Second, SecondSeesFirst [16]uint8 }

// MarkCosts gives each split of each throw a cost: that of its two marks together.
type MarkCosts struct {
	// ByCount holds what a mark costs, below 128, by the count that it finds.
	ByCount [32]uint8
	// Marked, by throw, index the 16 counts that follow the first Skip, which is 0 or 1.
	Marked *[256]MarkedCounters
	Skip   int
}

// KeepCheapest narrows each decision's moves to those of the least cost. Bits m and
// 16+m of a set both stand for split m, and no set is empty.
func KeepCheapest[Set ~uint64](moves []Set, decisions []MarkTurn, p *MarkCosts) {
	if len(decisions) > 0 {
		keepCheapest(unsafe.Slice((*uint64)(unsafe.Pointer(&moves[:len(decisions)][0])), len(decisions)), decisions, p)
	}
}

func keepCheapestGo(moves []uint64, decisions []MarkTurn, p *MarkCosts) {
	for i, among := range moves {
		counts, marking := (*[16]uint8)(decisions[i].Counters[p.Skip:]), &p.Marked[decisions[i].Hand]
		least, kept := uint8(math.MaxUint8), uint16(0)
		for rest := uint16(among | among>>16); rest != 0; rest &= rest - 1 {
			m := bits.TrailingZeros16(rest) % 16
			cost := p.ByCount[counts[marking.First[m]%16]%32] + p.ByCount[(counts[marking.Second[m]%16]+marking.SecondSeesFirst[m])%32]
			split := rest & -rest
			if cost < least {
				kept = 0
			}
			if cost > least {
				split = 0
			}
			least, kept = min(least, cost), kept|split
		}
		moves[i] = among & (uint64(kept)<<16 | uint64(kept))
	}
}
