// Package sim plays strategies against each other on the same dice, and sums up
// what happened. It knows no game: see the packages yacht and express for those.
//
// An [Experiment] names a game and its strategies, [Run] plays it, and a
// [Summary] holds the statistics. The same experiment gives the same summary on
// any machine, with any number of workers.
package sim

import (
	"context"
	"iter"
	"math/bits"

	"fivedice/sim/internal/seat"
)

// Move is one of the choices at a turn. The turn says what it means.
type Move uint8

// Moves is a set of moves: bit m stands for Move m.
type Moves uint64

// Has reports whether m is in the set.
func (s Moves) Has(m Move) bool { return s>>m&1 != 0 }

// Len returns the number of moves.
func (s Moves) Len() int { return bits.OnesCount64(uint64(s)) }

// First returns the lowest move of a non-empty set.
func (s Moves) First() Move { return Move(bits.TrailingZeros64(uint64(s))) }

// All yields the moves from the lowest up.
func (s Moves) All() iter.Seq[Move] {
	return func(yield func(Move) bool) {
		for s != 0 && yield(s.First()) {
			s &= s - 1
		}
	}
}

// Spot says where in a run a decision arises. Its method Game gives the game's
// number and Luck the decision's own randomness.
type Spot = seat.Spot

// Example is a mistake in words: the position, the move played and the best move.
type Example = seat.Example

// Turn is what the turns of every game have in common. T is the turn's own type.
type Turn[T any] interface {
	// Moves returns the moves to choose from. There is always one.
	Moves() Moves
	// Only returns the same turn with just the given moves to choose from.
	Only(moves Moves) T
	// Spot returns where in the run the turn arises.
	Spot() Spot
}

// Player chooses moves, for many games at a time.
type Player[T any] interface {
	// Choose sets moves[i] to one of turns[i].Moves(), and leaves turns as it is.
	// Several workers call it at once. For a run to repeat, a move must depend on
	// nothing but its turn, whose spot has the luck for any random choice.
	Choose(ctx context.Context, turns []T, moves []Move) error
}

// PlayerFunc makes a Player of a function that chooses one move.
type PlayerFunc[T any] func(turn T) Move

// Choose calls f for each turn.
func (f PlayerFunc[T]) Choose(_ context.Context, turns []T, moves []Move) error {
	for i, turn := range turns {
		moves[i] = f(turn)
	}
	return nil
}

// Strategy is a named player.
type Strategy[T any] struct {
	Name   string
	Player Player[T]
	Traits
}

// Traits is what else is known about a strategy. All of it is optional.
type Traits struct {
	// Watches must be set for a player that looks at its opponents' sheets.
	Watches bool `json:"watches,omitempty"`
	// Habits names the habits whose changes the player notes at its spots.
	Habits []string `json:"habits,omitempty"`
	// Exact holds figures that were computed, not simulated.
	Exact *Exact `json:"exact,omitempty"`
	// Judge names the player against which this one's mistakes are booked.
	Judge string `json:"judge,omitempty"`
	// Sweep places the strategy in a grid of variants.
	Sweep *SweepPoint `json:"sweep,omitempty"`
	// Note is a caveat to show with the results.
	Note string `json:"note,omitempty"`
}

// Exact is a strategy's computed result.
type Exact struct {
	Mean float64 `json:"mean"`
	// ErrorBound is how far Mean can be from the truth, rounding aside.
	ErrorBound float64 `json:"error_bound,omitempty"`
	// Distribution pairs each score with its probability. It may be empty.
	Distribution [][2]float64 `json:"distribution,omitempty"`
}

// SweepPoint is one variant of a strategy: a value for each of its variables.
type SweepPoint struct {
	Name      string   `json:"name"`
	Variables []string `json:"variables"`
	Values    []string `json:"values"`
}
