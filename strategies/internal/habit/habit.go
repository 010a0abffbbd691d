// Package habit lays habits over any player of any game.
package habit

import (
	"iter"

	"fivedice/sim"
)

// Habit narrows the moves that are still in the running in some turns. It never leaves none.
type Habit[T any] func(*Batch[T])

// Batch is some of a list of turns, each with a set of moves.
type Batch[T any] struct {
	turns []T
	at    []int32
	moves []sim.Moves
}

// All yields each turn, and its moves to be narrowed.
func (b *Batch[T]) All() iter.Seq2[*T, *sim.Moves] {
	return func(yield func(*T, *sim.Moves) bool) {
		turns, moves := b.turns, b.moves[:len(b.at)]
		for i, at := range b.at {
			if !yield(&turns[at], &moves[i]) {
				return
			}
		}
	}
}

// Moves returns the sets to be narrowed, in the order of All.
func (b *Batch[T]) Moves() []sim.Moves { return b.moves }

// Each makes a Habit of a function that returns the moves to keep in one turn. For
// the simplest habits, that call is half the cost.
func Each[T any](keep func(turn *T, among sim.Moves) sim.Moves) Habit[T] {
	return func(b *Batch[T]) {
		for turn, moves := range b.All() {
			*moves = keep(turn, *moves)
		}
	}
}

// When returns a habit that applies only in the turns where a condition holds. It asks
// only where the answer matters.
func When[T any](holds func(*T) bool, inner Habit[T]) Habit[T] {
	return func(b *Batch[T]) {
		var room [2 * sieveTurns]sim.Moves
		before := append(room[:0], b.moves...)
		inner(b)
		for i, at := range b.at {
			if b.moves[i] != before[i] && !holds(&b.turns[at]) {
				b.moves[i] = before[i]
			}
		}
	}
}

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

// HasChoice reports whether a set has more than one move.
func HasChoice(moves sim.Moves) bool { return moves&(moves-1) != 0 }
