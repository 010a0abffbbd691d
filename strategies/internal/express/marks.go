package express

import (
	"fivedice/sim"
	"fivedice/sim/express"
	"fivedice/strategies/internal/kernel"
)

var (
	rowMarkings = listMarkings(func(s express.Split) (first, second, again int) {
		return s.Low() - 2, s.High() - 2, one(s.Low() == s.High())
	})
	// A kernel reads 16 of a sheet's 17 counts, so these skip one.
	fifthMarkings = listMarkings(func(s express.Split) (first, second, again int) {
		at := express.Rows + s.Fifth() - 1 - fifthSkip
		return at, at, 0
	})
)

const fifthSkip = 1

func listMarkings(marks func(express.Split) (first, second, again int)) *[256]kernel.Marking {
	all := new([256]kernel.Marking)
	forEverySplit(func(hand int, m sim.Move, split express.Split) {
		first, second, again := marks(split)
		all[hand].First[m], all[hand].Second[m], all[hand].Again[m] = uint8(first), uint8(second), uint8(again)
	})
	return all
}

// avoidRows returns the habit that puts as few marks as it can in rows whose marks so far
// pass a test. The second mark of a double sees the first.
func avoidRows(unwanted func(marks int) bool) Habit {
	return cheapest(rowMarkings, 0, func(marks int) int { return one(unwanted(marks)) })
}

// cheapest returns the habit that keeps the moves whose marks cost least, by the counts that they find.
//
//go:noinline // An inlined copy would not have its own calls inlined.
func cheapest(markings *[256]kernel.Marking, skip int, cost func(marks int) int) Habit {
	pricing := &kernel.Pricing{Markings: markings, Skip: skip}
	for marks := range pricing.Costs {
		pricing.Costs[marks] = uint8(cost(marks))
	}
	return func(b *batch) {
		var decisions [64]kernel.Decision
		moves, count := b.Moves(), 0
		for t := range b.All() {
			d := &decisions[count]
			t.Sheet().CopyMarks(&d.Counts)
			d.Throw = uint8(t.Hand())
			if count++; count == len(decisions) {
				kernel.KeepCheapest(moves, decisions[:], pricing)
				moves, count = moves[count:], 0
			}
		}
		kernel.KeepCheapest(moves, decisions[:count], pricing)
	}
}
