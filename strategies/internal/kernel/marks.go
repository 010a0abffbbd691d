package kernel

import (
	"math"
	"math/bits"
	"unsafe"
)

// Decision is a sheet's counts of marks, each below 31, and the number of a throw.
type Decision struct {
	Counts [17]uint8
	Throw  uint8
}

// Marking says which two counts each of a throw's 16 splits marks. Again is
// 1 where the second mark sees the first.
type Marking struct{ First, Second, Again [16]uint8 }

// Pricing gives each split of each throw a cost: that of its two marks together.
type Pricing struct {
	// Costs holds what a mark costs, below 128, by the count that it finds.
	Costs [32]uint8
	// Markings, by throw, index the 16 counts that follow the first Skip, which is 0 or 1.
	Markings *[256]Marking
	Skip     int
}

// KeepCheapest narrows each decision's moves to those of the least cost. Bits m and
// 16+m of a set both stand for split m, and no set is empty.
func KeepCheapest[Set ~uint64](moves []Set, decisions []Decision, p *Pricing) {
	if len(decisions) > 0 {
		keepCheapest(unsafe.Slice((*uint64)(unsafe.Pointer(&moves[:len(decisions)][0])), len(decisions)), decisions, p)
	}
}

func keepCheapestGo(moves []uint64, decisions []Decision, p *Pricing) {
	for i, among := range moves {
		counts, marking := (*[16]uint8)(decisions[i].Counts[p.Skip:]), &p.Markings[decisions[i].Throw]
		least, kept := uint8(math.MaxUint8), uint16(0)
		for rest := uint16(among | among>>16); rest != 0; rest &= rest - 1 {
			m := bits.TrailingZeros16(rest) % 16
			cost := p.Costs[counts[marking.First[m]%16]%32] + p.Costs[(counts[marking.Second[m]%16]+marking.Again[m])%32]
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
