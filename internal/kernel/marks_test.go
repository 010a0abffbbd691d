package kernel

import (
	"math/rand/v2"
	"testing"
)

func TestKeepCheapest(t *testing.T) {
	checkTwins(t, same, func(random *rand.Rand) []uint64 {
		fill := func(values []uint8, below int) {
			for i := range values {
				values[i] = uint8(random.IntN(below))
			}
		}
		p := MarkCosts{Marked: new([256]MarkedCounters), Skip: random.IntN(2)}
		highest := []int{1, MaxMarkCost}[random.IntN(2)]
		highestExtra := random.IntN(highest + 1)
		fill(p.ByCount[:], highest-highestExtra+1)
		fill(p.Extra[:], highestExtra+1)
		for count := range p.HasExtra {
			p.HasExtra[count] = uint8(random.IntN(2)) * CountHasExtra
		}
		moves, decisions := make([]uint64, len(p.Marked)), make([]MarkTurn, len(p.Marked))
		for i := range decisions {
			fill(p.Marked[i].First[:], 16)
			fill(p.Marked[i].Second[:], 16)
			fill(p.Marked[i].SecondSeesFirst[:], 2)
			fill(decisions[i].Counters[:], 31)
			moves[i], decisions[i].Hand = uint64(random.Uint32()&random.Uint32())|1<<random.IntN(32), uint8(random.IntN(256))
		}
		KeepCheapest(moves, decisions, &p)
		return moves
	})
}
