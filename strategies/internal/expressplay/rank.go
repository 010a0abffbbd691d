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

// hurry keeps the moves whose fifth die is nearest to the end of its track.
func hurry(t *express.Turn, among sim.Moves) sim.Moves {
	o, sheet, splits := &offers[t.Hand()], t.Sheet(), splitsOf(among)
	// Where no face in use is on offer, as on a free throw, all have no marks and none is kept.
	most, kept := 0, sim.Moves(0)
	for rest := sheet.InUse(); rest != 0; rest &= rest - 1 {
		moves := o.aside(rest&-rest) & splits
		marks := sheet.Fifth(bits.TrailingZeros8(uint8(rest))+1) * one(moves != 0)
		kept = kept&sim.Moves(-one(marks <= most)) | moves&sim.Moves(-one(marks >= most))
		most = max(most, marks)
	}
	return prefer(among, kept)
}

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
