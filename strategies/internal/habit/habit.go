// Package habit lays habits over any player of any game.
package habit

import "fivedice/sim"

// Habit returns the moves that it keeps among those still in the running. It never returns none.
type Habit[T any] func(turn *T, among sim.Moves) sim.Moves

// Highest returns the moves of the highest rank.
func Highest[R int | float64](among sim.Moves, rank func(sim.Move) R) sim.Moves {
	top, kept := rank(among.First()), among&-among
	for among &= among - 1; among != 0; among &= among - 1 {
		r, bit := rank(among.First()), among&-among
		if r > top {
			kept = 0
		}
		if r >= top {
			top, kept = r, kept|bit
		}
	}
	return kept
}

// Prefer keeps the wanted moves, unless that would leave none.
func Prefer(among, wanted sim.Moves) sim.Moves {
	kept := among & wanted
	if kept == 0 {
		kept = among
	}
	return kept
}

// Chain is habits in the order in which they apply.
type Chain[T any] []Habit[T]
