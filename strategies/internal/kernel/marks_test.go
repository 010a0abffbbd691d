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
		p := Pricing{Markings: new([256]Marking), Skip: random.IntN(2)}
		fill(p.Costs[:], []int{2, 128}[random.IntN(2)])
		moves, decisions := make([]uint64, len(p.Markings)), make([]Decision, len(p.Markings))
		for i := range decisions {
			fill(p.Markings[i].First[:], 16)
			fill(p.Markings[i].Second[:], 16)
			fill(p.Markings[i].Again[:], 2)
			fill(decisions[i].Counts[:], 31)
			moves[i], decisions[i].Throw = uint64(random.Uint32()&random.Uint32())|1<<random.IntN(32), uint8(random.IntN(256))
		}
		KeepCheapest(moves, decisions, &p)
		return moves
	})
}
