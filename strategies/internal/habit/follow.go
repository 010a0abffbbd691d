package habit

import (
	"sync"

	"fivedice/sim"
)

// NewFollower is Over for one habit or none, in a form that lets a game reuse the base player's own
// games. base must be comparable, and must keep to its move whenever the habit leaves that one.
func NewFollower[T sim.Turn[T]](base sim.Player[T], chain Chain[T]) sim.Player[T] {
	return &Follower[T]{Player: Over(base, chain), base: base, chain: chain}
}

type Follower[T sim.Turn[T]] struct {
	sim.Player[T]
	base  sim.Player[T]
	chain Chain[T]
	pool  sync.Pool
}

// Leader returns the base player.
func (f *Follower[T]) Leader() sim.Player[T] { return f.base }

// Narrow applies the habit to the moves of the turns at some indexes.
func (f *Follower[T]) Narrow(turns []T, at []int32, moves []sim.Moves) {
	b, _ := f.pool.Get().(*Batch[T])
	if b == nil {
		b = new(Batch[T])
	}
	defer f.pool.Put(b)
	*b = Batch[T]{turns, at, moves}
	for _, habit := range f.chain {
		habit(b)
	}
}
