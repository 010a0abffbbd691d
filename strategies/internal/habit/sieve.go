package habit

import (
	"slices"

	"fivedice/sim"
)

// Doubt is what would be left of a turn's moves without one habit.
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
}

// Reset makes room for so many turns.
func (s *Sieve[T]) Reset(turns int) {
	s.Left, s.Settled = slices.Grow(s.Left[:0], turns)[:turns], slices.Grow(s.Settled[:0], turns)[:turns]
}

// Narrow applies a chain to the turns.
func (s *Sieve[T]) Narrow(chain Chain[T], turns []T) {
	const fitInCache = 64
	s.Undecided, s.Doubts = slices.Grow(s.Undecided[:0], len(turns)), s.Doubts[:0]
	for first := 0; first < len(turns); first += fitInCache {
		s.narrow(chain, turns[:min(first+fitInCache, len(turns))], first)
	}
}

func (s *Sieve[T]) narrow(chain Chain[T], turns []T, first int) {
	left, settled := s.Left[:len(turns)], s.Settled[:len(turns)]
	undecided, count := s.Undecided[len(s.Undecided):len(turns)], 0
	for i := first; i < len(turns); i++ {
		undecided[count] = int32(i)
		count += several(left[i])
	}
	// The doubts before closed are down to one move.
	doubts, closed := s.Doubts, len(s.Doubts)
	for h, habit := range chain {
		for i := closed; i < len(doubts); i++ {
			d := &doubts[i]
			d.Moves = habit(&turns[d.Turn], d.Moves)
			done := 1 - several(d.Moves)
			*d, doubts[closed] = doubts[closed], *d
			closed += done
		}
		undecided, count = undecided[:count], 0
		raised := len(doubts)
		doubts = slices.Grow(doubts, len(undecided))[:raised+len(undecided)]
		for _, i := range undecided {
			before := left[i]
			after := habit(&turns[i], before)
			left[i], undecided[count], doubts[raised] = after, i, Doubt{i, int32(h), before}
			count += several(after)
			raised += one(after != before) &^ int(settled[i]>>(h&63))
		}
		doubts = doubts[:raised]
	}
	s.Undecided, count = s.Undecided[:len(s.Undecided)+count], len(s.Doubts)
	for _, d := range doubts[count:] {
		doubts[count] = d
		count += one(d.Moves != left[d.Turn])
	}
	s.Doubts = doubts[:count]
}

func several(moves sim.Moves) int { return one(moves&(moves-1) != 0) }

func one(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
