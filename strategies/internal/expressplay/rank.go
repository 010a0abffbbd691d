package expressplay

import (
	"math"
	"math/bits"

	"fivedice/sim"
	"fivedice/sim/express"
	"fivedice/strategies/internal/habit"
)

// prefer keeps the moves that play one of some splits, stopping or not, unless that would leave none.
func prefer(among, splits sim.Moves) sim.Moves {
	return habit.Prefer(among, splits|splits<<express.Stop)
}

// mostOf keeps the moves whose splits are in most of two sets.
func mostOf(among, a, b sim.Moves) sim.Moves { return prefer(prefer(among, a|b), a&b) }

// byFifthMarks keeps the moves whose fifth die has the fewest marks or, with a sign of -1, the most.
func byFifthMarks(t *express.Turn, among sim.Moves, sign int) sim.Moves {
	if t.Free() {
		return among
	}
	o, sheet, splits := &offers[t.Hand()], t.Sheet(), splitsOf(among)
	least, kept := math.MaxInt, sim.Moves(0)
	consider := func(faces express.Faces, marks int) {
		moves, rank := o.aside(faces)&splits, sign*marks
		rank += one(moves == 0) << 8
		kept = kept&sim.Moves(-one(rank >= least)) | moves&sim.Moves(-one(rank <= least))
		least = min(least, rank)
	}
	if unused := ^sheet.InUse(); o.aside(unused)&splits != 0 {
		consider(unused, 0)
	}
	for rest := sheet.InUse(); rest != 0; rest &= rest - 1 {
		consider(rest&-rest, sheet.Fifth(bits.TrailingZeros8(uint8(rest))+1))
	}
	return prefer(among, kept)
}

// hurry keeps the moves whose fifth die is nearest to the end of its track.
func hurry(t *express.Turn, among sim.Moves) sim.Moves { return byFifthMarks(t, among, -1) }

// splitsOf returns the moves that play the same splits without stopping.
func splitsOf(moves sim.Moves) sim.Moves { return (moves | moves>>express.Stop) & express.PlayOn }

// stopWhere drops playing on after the splits that pass a test, if the rules allow a stop.
func stopWhere(t *express.Turn, among sim.Moves, passes func(sim.Move) bool) sim.Moves {
	if t.Rules().MayStop {
		for m := range (among & (among >> express.Stop)).All() {
			if passes(m) {
				among &^= 1 << m
			}
		}
	}
	return among
}

func one(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// bestOpposing returns the highest score among the other sheets: very low if there are none.
func bestOpposing(t *express.Turn) int {
	best := math.MinInt32 / 2
	for sheet := range t.Opponents() {
		best = max(best, sheet.Score())
	}
	return best
}
