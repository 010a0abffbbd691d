// Package habit lays habits over any player of any game.
//
// A habit narrows the moves of a turn to those that it ranks highest. A strategy's habits
// apply in order, and its base player chooses among what is left. This file has what it
// takes to write a habit, and when.go puts one under a condition. filter.go puts turns through
// a chain of them, and player.go and follower.go turn a chain and a base player into a player.
package habit

import (
	"iter"

	"fivedice/sim"
)

// Habit narrows the moves of each turn in a batch. It must leave at least one, and its
// choice must depend on nothing but the turn and the moves that it is given. Several
// goroutines may call it at once. For a habit that can fail, see [Batch.IsTrial].
type Habit[T any] func(*Batch[T])

// Chain is habits in the order in which they apply.
type Chain[T any] []Habit[T]

// FailsIn reports whether one of the habits fails when the chain narrows some moves of a turn. It ends no run.
func (c Chain[T]) FailsIn(turn *T, moves sim.Moves) bool {
	trial := Batch[T]{turns: []T{*turn}, indexes: []int32{0}, moves: []sim.Moves{moves}, isTrial: true}
	for _, habit := range c {
		if HasChoice(trial.moves[0]) {
			habit(&trial)
		}
	}
	return trial.moves[0] == 0
}

// Batch is some turns, each with the moves that are still in the running. A turn may be in it more than once.
type Batch[T any] struct {
	// Entry i of the batch is the turn turns[indexes[i]], with the moves moves[i].
	turns   []T
	indexes []int32
	moves   []sim.Moves
	isTrial bool
}

// IsTrial reports whether the batch only asks what a habit would do, as with another habit
// omitted. No game depends on a trial, so a habit that fails in one must not end the run.
// It leaves that turn no move at all instead, which counts as playing differently.
func (b *Batch[T]) IsTrial() bool { return b.isTrial }

// Turn returns the turn whose moves are Moves()[i].
func (b *Batch[T]) Turn(i int) *T { return &b.turns[b.indexes[i]] }

// PointAtTurns sets pointers[i] to Turn(first+i), for each of the pointers.
func (b *Batch[T]) PointAtTurns(first int, pointers []*T) {
	turns := b.turns
	for i, index := range b.indexes[first:][:len(pointers)] {
		pointers[i] = &turns[index]
	}
}

// All yields each turn, and the set of moves for the habit to narrow.
func (b *Batch[T]) All() iter.Seq2[*T, *sim.Moves] {
	return func(yield func(*T, *sim.Moves) bool) {
		turns := b.turns
		moves := b.moves[:len(b.indexes)]
		for i, index := range b.indexes {
			if !yield(&turns[index], &moves[i]) {
				return
			}
		}
	}
}

// Moves returns the sets to be narrowed, in the order of All.
func (b *Batch[T]) Moves() []sim.Moves { return b.moves }

// Each makes a Habit of a function that returns the moves to keep in one turn. It is the
// usual way to write one.
func Each[T any](keep func(turn *T, among sim.Moves) sim.Moves) Habit[T] {
	return func(batch *Batch[T]) {
		for turn, moves := range batch.All() {
			*moves = keep(turn, *moves)
		}
	}
}

// Highest returns the moves of the highest rank among a non-empty set.
func Highest[R int | float64](among sim.Moves, rank func(sim.Move) R) sim.Moves {
	highest := rank(among.First())
	kept := lowestMove(among)
	for rest := among &^ kept; rest != 0; rest &= rest - 1 {
		r := rank(rest.First())
		if r > highest {
			kept = 0
		}
		if r >= highest {
			highest = r
			kept |= lowestMove(rest)
		}
	}
	return kept
}

// lowestMove returns the set of just the first move of a set.
func lowestMove(moves sim.Moves) sim.Moves { return moves & -moves }

// Prefer keeps the wanted moves, unless that would leave none.
func Prefer(among, wanted sim.Moves) sim.Moves {
	kept := among & wanted
	if kept == 0 {
		kept = among
	}
	return kept
}

// HasChoice reports whether a set has more than one move.
func HasChoice(moves sim.Moves) bool { return moves&(moves-1) != 0 }
