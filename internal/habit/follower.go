package habit

import (
	"sync"

	"fivedice/sim"
)

// Follower is a player in the form of a game's fast path for sweeps. Another player, its leader,
// plays the games once. Each follower reuses them up to the first move that its own habits may change.
type Follower[T sim.Turn[T]] struct {
	sim.Player[T]
	leader sim.Player[T]
	// own is the habits that the follower puts before those of its leader.
	own Chain[T]
	// leaderHasHabits says that the leader may change its move when any other move is ruled out.
	leaderHasHabits bool
	scratches       sync.Pool
}

// NewFollower returns a player that plays as Over does. The chain has one habit or none. base
// must be comparable, and must keep to its move whenever the habit leaves that one.
func NewFollower[T sim.Turn[T]](base sim.Player[T], chain Chain[T]) *Follower[T] {
	return &Follower[T]{Player: Over(base, chain), leader: base, own: chain}
}

// NewFollowerOfHabits returns a follower that plays as player does. That must be the leader, a
// comparable player with habits, with some habits of its own put first. It keeps to the leader's
// games only for as long as its own habits rule out no move at all.
func NewFollowerOfHabits[T sim.Turn[T]](player, leader sim.Player[T], own Chain[T]) *Follower[T] {
	return &Follower[T]{Player: player, leader: leader, own: own, leaderHasHabits: true}
}

// Leader returns the player whose games are reused.
func (f *Follower[T]) Leader() sim.Player[T] { return f.leader }

// OwnHabits returns how many habits the follower puts before its leader's.
func (f *Follower[T]) OwnHabits() int { return len(f.own) }

// narrowing is the memory of one call of Narrow, kept so that games allocate none.
type narrowing[T any] struct {
	batch Batch[T]
	legal []sim.Moves
}

// Narrow leaves in moves[i], the moves of the turn turns[indexes[i]], those that the follower
// would play if its leader did.
func (f *Follower[T]) Narrow(turns []T, indexes []int32, moves []sim.Moves) {
	n, reused := f.scratches.Get().(*narrowing[T])
	if !reused {
		n = new(narrowing[T])
	}
	defer f.scratches.Put(n)

	if f.leaderHasHabits {
		n.legal = append(n.legal[:0], moves...)
	}
	// These are the leader's turns. If the follower reaches one that its habit fails in, Choose says so.
	n.batch = Batch[T]{turns: turns, indexes: indexes, moves: moves, isTrial: true}
	for _, habit := range f.own {
		habit(&n.batch)
	}
	if f.leaderHasHabits {
		for i, legal := range n.legal {
			if moves[i] != legal {
				moves[i] = 0
			}
		}
	}
}
