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

// Silently is Over for one habit that is part of a player, and whose changes are not noted.
func Silently[T sim.Turn[T]](base sim.Player[T], habit Habit[T]) sim.Player[T] {
	return &layered[T]{base: base, chain: Chain[T]{habit}, silent: 1}
}

// Erring returns a player that now and then chooses at random. Players with
// different lanes err independently.
func Erring[T sim.Turn[T]](base sim.Player[T], rate float64, lane int, random func(sim.Moves, dice.Luck) sim.Move) sim.Player[T] {
	const pastEveryMove = 64 // the lower branches break ties between moves
	return Silently(base, func(turn *T, among sim.Moves) sim.Moves {
		luck := (*turn).Spot().Luck().Branch(pastEveryMove + lane)
		if float64(luck>>11) >= rate*(1<<53) {
			return among
		}
		return 1 << random(among, luck)
	})
}

// Randomly returns the player that leaves every choice to luck.
func Randomly[T sim.Turn[T]](random func(sim.Moves, dice.Luck) sim.Move) sim.Player[T] {
	return sim.PlayerFunc[T](func(turn T) sim.Move { return random(turn.Moves(), turn.Spot().Luck()) })
}

type layered[T sim.Turn[T]] struct {
	base   sim.Player[T]
	chain  Chain[T]
	silent uint64
	pool   sync.Pool
}

// questions is what the base player is asked: the undecided turns, and then those in doubt again.
type questions[T any] struct {
	Sieve[T]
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
	for i := range turns {
		q.Left[i], q.Settled[i] = turns[i].Moves(), turns[i].Spot().Changed()|l.silent
	}
	q.Narrow(l.chain, turns)
	for i, left := range q.Left {
		moves[i] = left.First()
	}

	q.turns = q.turns[:0]
	for _, i := range q.Undecided {
		q.turns = append(q.turns, turns[i].Only(q.Left[i]))
	}
	open := q.Doubts[:0]
	for _, d := range q.Doubts {
		if d.Moves&q.Left[d.Turn] == 0 {
			turns[d.Turn].Spot().NoteChanged(1 << d.Habit)
		} else {
			q.turns, open = append(q.turns, turns[d.Turn].Only(d.Moves)), append(open, d)
		}
	}
	if len(q.turns) == 0 {
		return nil
	}
	q.answers = slices.Grow(q.answers[:0], len(q.turns))[:len(q.turns)]
	if err := l.base.Choose(ctx, q.turns, q.answers); err != nil {
		return err
	}
	for j, i := range q.Undecided {
		moves[i] = q.answers[j]
	}
	for j, d := range open {
		if moves[d.Turn] != q.answers[len(q.Undecided)+j] {
			turns[d.Turn].Spot().NoteChanged(1 << d.Habit)
		}
	}
	return nil
}
