package habit

import (
	"context"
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

// questions is what the base player is asked: each turn, and each turn again for
// every habit in doubt.
type questions[T any] struct {
	turns   []T
	about   []question
	answers []sim.Move
	doubts  []Doubt
}

type question struct {
	turn  int
	habit uint64 // the bit of the habit left out, or 0
}

func (q *questions[T]) ask(turn T, about question) {
	q.turns, q.about, q.answers = append(q.turns, turn), append(q.about, about), append(q.answers, 0)
}

func (l *layered[T]) Choose(ctx context.Context, turns []T, moves []sim.Move) error {
	q, _ := l.pool.Get().(*questions[T])
	if q == nil {
		q = new(questions[T])
	}
	defer l.pool.Put(q)
	q.turns, q.about, q.answers = q.turns[:0], q.about[:0], q.answers[:0]

	for i := range turns {
		turn := &turns[i]
		spot := (*turn).Spot()
		var left sim.Moves
		left, q.doubts = l.chain.Narrow(turn, (*turn).Moves(), spot.Changed()|l.silent, q.doubts[:0])
		if moves[i] = left.First(); left&(left-1) != 0 {
			q.ask((*turn).Only(left), question{i, 0})
		}
		for _, d := range q.doubts {
			if d.Moves&left == 0 {
				spot.NoteChanged(1 << d.Habit)
			} else {
				q.ask((*turn).Only(d.Moves), question{i, 1 << d.Habit})
			}
		}
	}
	if len(q.turns) == 0 {
		return nil
	}
	if err := l.base.Choose(ctx, q.turns, q.answers); err != nil {
		return err
	}
	for j, about := range q.about {
		if about.habit == 0 {
			moves[about.turn] = q.answers[j]
		} else if moves[about.turn] != q.answers[j] {
			turns[about.turn].Spot().NoteChanged(about.habit)
		}
	}
	return nil
}
