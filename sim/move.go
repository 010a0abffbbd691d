package sim

import (
	"iter"
	"math/bits"
)

// Move is one of the choices at a turn, from 0 to 63. The turn says what it means.
type Move uint8

// Moves is a set of moves: bit m stands for Move m.
type Moves uint64

// Has reports whether m is in the set.
func (s Moves) Has(m Move) bool { return s>>m&1 != 0 }

// Len returns the number of moves.
func (s Moves) Len() int { return bits.OnesCount64(uint64(s)) }

// First returns the lowest move. The set must not be empty.
func (s Moves) First() Move { return Move(bits.TrailingZeros64(uint64(s))) }

// All yields the moves from the lowest up.
func (s Moves) All() iter.Seq[Move] {
	return func(yield func(Move) bool) {
		for s != 0 && yield(s.First()) {
			s &= s - 1 // Drop the lowest move.
		}
	}
}
