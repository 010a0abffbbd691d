package habit

import (
	"slices"

	"fivedice/sim"
)

// Doubt is what would be left of a turn's moves without one habit. Once it shares no move with
// what is left, it is narrowed no further.
type Doubt struct {
	Turn, Habit int32
	Moves       sim.Moves
}

// Sieve puts many turns through a chain. It takes them habit by habit, in loops
// without jumps that the processor could not predict.
type Sieve[T any] struct {
	// Left holds each turn's moves, for the caller to set and for Narrow to narrow.
	Left []sim.Moves
	// Settled holds, for each turn, the habits about which no doubts are wanted.
	Settled []uint64
	// Undecided lists the turns in which the chain leaves a choice.
	Undecided []int32
	// Doubts has each habit without which other moves would be left, in no fixed order.
	Doubts []Doubt

	// playing and doubted hold what has still several moves; without says which habit each doubt leaves out.
	playing, doubted Batch[T]
	without          []int32
}

// Reset makes room for so many turns.
func (s *Sieve[T]) Reset(turns int) {
	s.Left, s.Settled = slices.Grow(s.Left[:0], turns)[:turns], slices.Grow(s.Settled[:0], turns)[:turns]
}

// sieveTurns is how many turns go through the chain together, to stay in cache.
const sieveTurns = 128

// Narrow applies a chain to the turns.
func (s *Sieve[T]) Narrow(chain Chain[T], turns []T) {
	s.Undecided, s.Doubts, s.playing.turns, s.doubted.turns = s.Undecided[:0], s.Doubts[:0], turns, turns
	var before [sieveTurns]sim.Moves
	for first := 0; first < len(turns); first += sieveTurns {
		s.begin(first, min(first+sieveTurns, len(turns)))
		for h, habit := range chain {
			doubts, count := len(s.without), copy(before[:], s.playing.moves)
			habit(&s.doubted)
			if habit(&s.playing); !slices.Equal(before[:count], s.playing.moves) {
				s.takeIn(h, before[:count])
			}
			if last := h == len(chain)-1; last || doubts > 0 {
				s.sift(last)
			}
		}
		s.Undecided = append(s.Undecided, s.playing.at...)
	}
}

func (s *Sieve[T]) begin(first, end int) {
	at, moves, count := slices.Grow(s.playing.at[:0], sieveTurns)[:sieveTurns], slices.Grow(s.playing.moves[:0], sieveTurns)[:sieveTurns], 0
	for i, left := range s.Left[first:end] {
		at[count], moves[count] = int32(first+i), left
		count += several(left)
	}
	s.playing.at, s.playing.moves = at[:count], moves[:count]
}

// takeIn raises a doubt wherever habit h has narrowed a turn, and drops the turns that it has decided.
func (s *Sieve[T]) takeIn(h int, before []sim.Moves) {
	at, after := s.playing.at[:len(before)], s.playing.moves[:len(before)]
	raised, most := len(s.without), len(s.without)+len(before)
	doubtAt, doubtMoves := slices.Grow(s.doubted.at, len(before))[:most], slices.Grow(s.doubted.moves, len(before))[:most]
	for i, turn := range at {
		doubtAt[raised], doubtMoves[raised] = turn, before[i]
		raised += one(after[i] != before[i]) &^ int(s.Settled[turn]>>(h&63))
	}
	s.doubted.at, s.doubted.moves = doubtAt[:raised], doubtMoves[:raised]
	for len(s.without) < raised {
		s.without = append(s.without, int32(h))
	}
	count, left := 0, s.Left
	for i, turn := range at {
		moves := after[i]
		left[turn], at[count], after[count] = moves, turn, moves
		count += several(moves)
	}
	s.playing.at, s.playing.moves = at[:count], after[:count]
}

// sift drops the doubts that have come to leave the same moves, and hands over those
// that no further habit could change: all of them, at the last.
func (s *Sieve[T]) sift(last bool) {
	at, moves, without, open := s.doubted.at, s.doubted.moves[:len(s.doubted.at)], s.without[:len(s.doubted.at)], 0
	doubts, count := slices.Grow(s.Doubts, len(at))[:len(s.Doubts)+len(at)], len(s.Doubts)
	for i, turn := range at {
		d, left := Doubt{turn, without[i], moves[i]}, s.Left[turn]
		differs, goesOn := one(d.Moves != left), several(d.Moves)&one(d.Moves&left != 0)&^one(last)
		doubts[count], at[open], moves[open], without[open] = d, turn, d.Moves, d.Habit
		count, open = count+differs&^goesOn, open+differs&goesOn
	}
	s.Doubts, s.doubted.at, s.doubted.moves, s.without = doubts[:count], at[:open], moves[:open], without[:open]
}

func several(moves sim.Moves) int { return one(moves&(moves-1) != 0) }

func one(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
