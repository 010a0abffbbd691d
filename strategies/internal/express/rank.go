package express

import (
	"math"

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
// On a free throw no face that shows has a mark, so all tie.
func hurry(t *express.Turn, among sim.Moves) sim.Moves {
	return prefer(among, habit.Highest(splitsOf(among), func(m sim.Move) int { return t.Sheet().Fifth(t.Aside(m)) }))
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
