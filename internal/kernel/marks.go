package kernel

import (
	"math"
	"math/bits"
	"unsafe"
)

// This kernel serves greedy and the Express habits that give each mark a cost, by the number of marks
// that its row or fifth die has already, and keep the moves that cost least.

const (
	// splitsPerHand is room for the ways to split a throw. Bits m and splitsPerHand+m of a
	// set of moves both stand for split m: one plays on, and the other stops.
	splitsPerHand = 16
	// bothMovesOfSplit turns a set of splits into the set of their moves, by multiplication.
	bothMovesOfSplit = 1<<splitsPerHand | 1
	// countersRead is how many of a sheet's counters fit in a vector.
	countersRead = 16
	// costsKnown is the length of the lookup table of costs.
	costsKnown = 32

	// MaxMarkCost is the most that one mark may cost, so that two fit in a byte.
	MaxMarkCost = 127
	// CountHasExtra is the value of MarkCosts.HasExtra at the counts that have an extra cost.
	CountHasExtra = math.MaxUint8
)

// MarkTurn is a sheet and a throw.
type MarkTurn struct {
	// Counters holds the marks of each row and each fifth die. Each is below costsKnown-1.
	Counters [countersRead + 1]uint8
	Hand     uint8
}

// MarkedCounters says, for each split of one hand, which two counters it marks.
type MarkedCounters struct {
	First, Second [splitsPerHand]uint8
	// SecondSeesFirst is 1 where the second mark finds one more, because of the first.
	SecondSeesFirst [splitsPerHand]uint8
}

// MarkCosts gives each split of each hand a cost: that of its two marks together.
type MarkCosts struct {
	// ByCount holds what a mark costs, by the count that it finds.
	ByCount [costsKnown]uint8
	// Extra holds, by counter, what a mark costs on top if it finds a count for which HasExtra is
	// CountHasExtra and not 0. Counts past the end of HasExtra have no extra cost.
	Extra    [countersRead]uint8
	HasExtra [countersRead]uint8
	// Marked is indexed by hand. It numbers the counters from Skip, which is 0 or 1.
	Marked *[math.MaxUint8 + 1]MarkedCounters
	Skip   int
}

// KeepCheapest narrows moves[i] to those that cost least in turns[i]. No set may be empty.
func KeepCheapest[Set ~uint64](moves []Set, turns []MarkTurn, costs *MarkCosts) {
	if len(turns) == 0 {
		return
	}
	moves = moves[:len(turns)]
	asWords := unsafe.Slice((*uint64)(unsafe.Pointer(&moves[0])), len(moves))
	if useSIMD {
		keepCheapestSIMD(asWords, turns, costs)
	} else {
		keepCheapestGo(asWords, turns, costs)
	}
}

// keepCheapestGo takes remainders that change nothing, since they spare the bounds checks.
func keepCheapestGo(moves []uint64, turns []MarkTurn, costs *MarkCosts) {
	var hasExtra [costsKnown]uint8
	copy(hasExtra[:], costs.HasExtra[:])
	for i, among := range moves {
		counters := (*[countersRead]uint8)(turns[i].Counters[costs.Skip:])
		marked := &costs.Marked[turns[i].Hand]
		least := uint8(math.MaxUint8)
		var kept uint16
		for rest := uint16(among | among>>splitsPerHand); rest != 0; rest &= rest - 1 {
			split := bits.TrailingZeros16(rest) % splitsPerHand
			first := marked.First[split] % countersRead
			second := marked.Second[split] % countersRead
			firstFinds := counters[first] % costsKnown
			secondFinds := (counters[second] + marked.SecondSeesFirst[split]) % costsKnown
			cost := costs.ByCount[firstFinds] + costs.Extra[first]&hasExtra[firstFinds]
			cost += costs.ByCount[secondFinds] + costs.Extra[second]&hasExtra[secondFinds]

			// Two plain conditions compile without jumps, where a switch would not.
			bit := rest & -rest
			if cost < least {
				kept = 0
			}
			if cost > least {
				bit = 0
			}
			kept |= bit
			least = min(least, cost)
		}
		moves[i] = among & (uint64(kept) * bothMovesOfSplit)
	}
}
