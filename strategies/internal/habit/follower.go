package habit

import (
	"sync"

	"fivedice/sim"
)

// Follower is a base player under habits, in the form of a game's fast path for sweeps. The
// base player's games are played once. Each variant reuses them up to the first move that its habit changes.
type Follower[T sim.Turn[T]] struct {
	sim.Player[T]
	base    sim.Player[T]
	chain   Chain[T]
	batches sync.Pool
}

// NewFollower returns a player that plays as Over does. The chain has one habit or none. base
// must be comparable, and must keep to its move whenever the habit leaves that one.
func NewFollower[T sim.Turn[T]](base sim.Player[T], chain Chain[T]) *Follower[T] {
	return &Follower[T]{Player: Over(base, chain), base: base, chain: chain}
}

// Leader returns the base player.
func (f *Follower[T]) Leader() sim.Player[T] { return f.base }

// Narrow applies the habit to moves[i], the moves of the turn turns[indexes[i]], for each i.
func (f *Follower[T]) Narrow(turns []T, indexes []int32, moves []sim.Moves) {
	batch, reused := f.batches.Get().(*Batch[T])
	if !reused {
		batch = new(Batch[T])
	}
	defer f.batches.Put(batch)
	// These are the leader's turns. If the follower reaches one that its habit fails in, Choose says so.
	*batch = Batch[T]{turns: turns, indexes: indexes, moves: moves, isTrial: true}
	for _, habit := range f.chain {
		habit(batch)
	}
}
