package expressplay

import (
	"math"

	"fivedice/sim"
	"fivedice/sim/express"
	"fivedice/strategies/internal/habit"
)

// highest keeps the moves whose split ranks highest, whether they stop or play on.
func highest(t *express.Turn, among sim.Moves, rank func(express.Split) int) sim.Moves {
	kept := habit.Highest(splitsOf(among), func(m sim.Move) int { return rank(t.Split(m)) })
	return among & (kept | kept<<express.Stop)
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

// fifthMarks returns the marks that a split's fifth die has before it: none on a free throw.
func fifthMarks(t *express.Turn, s express.Split) int {
	if t.Free() {
		return 0
	}
	return t.Sheet().Fifth(s.Fifth())
}

// marksMet returns the marks that each of a split's sums finds in its row. The second
// of a double finds the first.
func marksMet(t *express.Turn, s express.Split) (low, high int) {
	return t.Sheet().Marks(s.Low()), t.Sheet().Marks(s.High()) + one(s.Low() == s.High())
}

func isShort(marks int) int { return one(uint(marks-1) < express.SafeRow-1) }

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
