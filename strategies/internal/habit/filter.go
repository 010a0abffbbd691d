package habit

import (
	"slices"

	"fivedice/sim"
)

// Omission is what would be left of a turn's moves without one habit. Once it shares no move with
// what is left, it is narrowed no further.
type Omission struct {
	Turn, Habit int32
	Moves       sim.Moves
}

// Filter puts many turns through a chain. It takes them habit by habit, in loops
// without jumps that the processor could not predict.
type Filter[T any] struct {
	// Remaining holds each turn's moves, for the caller to set and for Narrow to narrow.
	Remaining []sim.Moves
	// AlreadyChanged holds, for each turn, the habits about which no doubts are wanted.
	AlreadyChanged []uint64
	// Undecided lists the turns in which the chain leaves a choice.
	Undecided []int32
	// Omissions has each habit without which other moves would be left, in no fixed order.
	Omissions []Omission

	// playing and doubted hold what has still several moves; without says which habit each doubt leaves out.
	playing, doubted Batch[T]
	without          []int32

	// These hold Remaining and AlreadyChanged for the turns in hand, which are numbered from 0.
	left    shelf[sim.Moves]
	settled shelf[uint64]
	// at and moves back playing. before holds those moves as the last habit found them.
	at, raisedAt  shelf[int32]
	moves, before shelf[sim.Moves]
}

// shelf has a place for each turn in hand. No byte indexes past it, which spares the bounds checks.
type shelf[T any] [256]T

// Reset makes room for so many turns.
func (s *Filter[T]) Reset(turns int) {
	s.Remaining, s.AlreadyChanged = slices.Grow(s.Remaining[:0], turns)[:turns], slices.Grow(s.AlreadyChanged[:0], turns)[:turns]
}

// sieveTurns is how many turns go through the chain together: few enough to stay in cache, and to count in a byte.
const sieveTurns = 255

// Narrow applies a chain to the turns.
func (s *Filter[T]) Narrow(chain Chain[T], turns []T) {
	s.Undecided, s.Omissions = s.Undecided[:0], s.Omissions[:0]
	for first := 0; first < len(turns); first += sieveTurns {
		end := min(first+sieveTurns, len(turns))
		s.begin(first, end)
		s.playing.turns, s.doubted.turns = turns[first:end], turns[first:end]
		for h, habit := range chain {
			doubts, count := len(s.without), copy(s.before[:], s.playing.moves)
			habit(&s.doubted)
			if habit(&s.playing); !slices.Equal(s.before[:count], s.playing.moves) {
				s.takeIn(h)
			}
			if last := h == len(chain)-1; last || doubts > 0 {
				s.sift(int32(first), last)
			}
		}
		copy(s.Remaining[first:end], s.left[:])
		for _, at := range s.playing.at {
			s.Undecided = append(s.Undecided, int32(first)+at)
		}
	}
}

func (s *Filter[T]) begin(first, end int) {
	copy(s.settled[:], s.AlreadyChanged[first:end])
	var count uint8
	for i, left := range s.left[:copy(s.left[:], s.Remaining[first:end])] {
		s.at[count], s.moves[count] = int32(i), left
		count += uint8(several(left))
	}
	s.playing.at, s.playing.moves = s.at[:count], s.moves[:count]
}

// takeIn raises a doubt wherever habit h has narrowed a turn, and drops the turns that it has decided.
func (s *Filter[T]) takeIn(h int) {
	var raised, count uint8
	habit := uint64(1) << h
	for i := range uint8(len(s.playing.at)) {
		turn, before, after := s.at[i], s.before[i], s.moves[i]
		s.raisedAt[raised], s.before[raised] = turn, before
		raised += uint8(one(after != before) & one(s.settled[uint8(turn)]&habit == 0))
		s.left[uint8(turn)], s.at[count], s.moves[count] = after, turn, after
		count += uint8(several(after))
	}
	s.playing.at, s.playing.moves = s.at[:count], s.moves[:count]
	s.doubted.at, s.doubted.moves = append(s.doubted.at, s.raisedAt[:raised]...), append(s.doubted.moves, s.before[:raised]...)
	without := slices.Grow(s.without, int(raised))[:len(s.doubted.at)]
	for i := len(s.without); i < len(without); i++ {
		without[i] = int32(h)
	}
	s.without = without
}

// sift drops the doubts that have come to leave the same moves, and hands over those
// that no further habit could change: all of them, at the last.
func (s *Filter[T]) sift(first int32, last bool) {
	at, moves, without, open := s.doubted.at, s.doubted.moves[:len(s.doubted.at)], s.without[:len(s.doubted.at)], 0
	doubts, count := slices.Grow(s.Omissions, len(at))[:len(s.Omissions)+len(at)], len(s.Omissions)
	for i, turn := range at {
		d, left := Omission{first + turn, without[i], moves[i]}, s.left[uint8(turn)]
		differs, goesOn := one(d.Moves != left), several(d.Moves)&one(d.Moves&left != 0)&^one(last)
		doubts[count], at[open], moves[open], without[open] = d, turn, d.Moves, d.Habit
		count, open = count+differs&^goesOn, open+differs&goesOn
	}
	s.Omissions, s.doubted.at, s.doubted.moves, s.without = doubts[:count], at[:open], moves[:open], without[:open]
}

func several(moves sim.Moves) int { return one(moves&(moves-1) != 0) }

func one(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
