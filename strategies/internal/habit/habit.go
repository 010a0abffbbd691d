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
	if among&wanted == 0 {
		return among
	}
	return among & wanted
}

// Doubt is what would be left to choose from without one habit.
type Doubt struct {
	Habit int
	Moves sim.Moves
}

// Chain is habits in the order in which they apply.
type Chain[T any] []Habit[T]

// Narrow returns the moves that the chain leaves. To doubts it appends each habit
// outside the set settled without which other moves would be left.
func (c Chain[T]) Narrow(turn *T, moves sim.Moves, settled uint64, doubts []Doubt) (sim.Moves, []Doubt) {
	first := len(doubts)
	for h, habit := range c {
		if moves&(moves-1) == 0 {
			break
		}
		before := moves
		if moves = habit(turn, before); moves != before && settled>>h&1 == 0 {
			doubts = append(doubts, Doubt{h, before})
		}
	}
	kept := doubts[:first]
	for _, d := range doubts[first:] {
		for _, habit := range c[d.Habit+1:] {
			if d.Moves&(d.Moves-1) == 0 {
				break
			}
			d.Moves = habit(turn, d.Moves)
		}
		if d.Moves != moves {
			kept = append(kept, d)
		}
	}
	return moves, kept
}
