package habit

import (
	"context"
	"slices"
	"sync"

	"fivedice/sim"
	"fivedice/sim/dice"
)

// Over returns the player that lets base choose among the moves that the chain leaves.
// It notes that a habit changed a move when base would play another without it.
func Over[T sim.Turn[T]](base sim.Player[T], chain Chain[T]) sim.Player[T] {
	if len(chain) == 0 {
		return base
	}
	return &layered[T]{base: base, chain: chain}
}

// Restricted is Over for one habit that is part of a player, and whose changes are not noted.
func Restricted[T sim.Turn[T]](base sim.Player[T], keep func(*T, sim.Moves) sim.Moves) sim.Player[T] {
	return &layered[T]{base: base, chain: Chain[T]{Each(keep)}, silent: 1}
}

// WithMistakes returns a player that now and then chooses at random. Players with
// different lanes err independently.
func WithMistakes[T sim.Turn[T]](base sim.Player[T], rate float64, lane int, random func(sim.Moves, dice.Luck) sim.Move) sim.Player[T] {
	const pastEveryMove = 64 // the lower branches break ties between moves
	return Restricted(base, func(turn *T, among sim.Moves) sim.Moves {
		luck := (*turn).Spot().Luck().Branch(pastEveryMove + lane)
		if float64(luck>>11) >= rate*(1<<53) {
			return among
		}
		return 1 << random(among, luck)
	})
}

type layered[T sim.Turn[T]] struct {
	base   sim.Player[T]
	chain  Chain[T]
	silent uint64
	pool   sync.Pool
}

// questions is what the base player is asked: the undecided turns, and then those in doubt again.
type questions[T any] struct {
	Filter[T]
	spots   []sim.Spot
	turns   []T
	answers []sim.Move
}

func (l *layered[T]) Choose(ctx context.Context, turns []T, moves []sim.Move) error {
	q, _ := l.pool.Get().(*questions[T])
	if q == nil {
		q = new(questions[T])
	}
	defer l.pool.Put(q)
	q.Reset(len(turns))
	q.spots = slices.Grow(q.spots[:0], len(turns))[:len(turns)]
	spots, left, settled := q.spots, q.Remaining[:len(turns)], q.AlreadyChanged[:len(turns)]
	for i := range turns {
		spot := turns[i].Spot()
		spots[i], settled[i] = spot, spot.Changed()|l.silent
		left[i] = turns[i].Moves()
	}
	q.Narrow(l.chain, turns)
	for i, among := range left {
		moves[i] = among.First()
	}

	// Where a doubt shares no move with what is left, there is no need to ask.
	open := 0
	for _, d := range q.Omissions {
		apart := one(d.Moves&left[d.Turn] == 0)
		spots[d.Turn].NoteChanged(uint64(apart) << (d.Habit & 63))
		q.Omissions[open] = d
		open += 1 - apart
	}
	asked := len(q.Undecided) + open
	if asked == 0 {
		return nil
	}
	q.turns, q.answers = slices.Grow(q.turns[:0], asked)[:asked], slices.Grow(q.answers[:0], asked)[:asked]
	for j, i := range q.Undecided {
		q.turns[j] = turns[i].Only(left[i])
	}
	for j, d := range q.Omissions[:open] {
		q.turns[len(q.Undecided)+j] = turns[d.Turn].Only(d.Moves)
	}
	if err := l.base.Choose(ctx, q.turns, q.answers); err != nil {
		return err
	}
	for j, i := range q.Undecided {
		moves[i] = q.answers[j]
	}
	for j, d := range q.Omissions[:open] {
		spots[d.Turn].NoteChanged(uint64(one(moves[d.Turn] != q.answers[len(q.Undecided)+j])) << (d.Habit & 63))
	}
	return nil
}
