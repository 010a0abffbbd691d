// Package judge books what each of a player's moves loses against the best one.
package judge

import (
	"context"
	"fmt"
	"sync"

	"fivedice/sim"
)

// Judge values moves, and sorts mistakes into phases and kinds.
type Judge[T any] struct {
	// Name is that of the player whose values these are.
	Name string
	// Best chooses the best moves.
	Best sim.Player[T]
	// Values sets the value of each of a turn's moves.
	Values func(ctx context.Context, turn *T, values *[64]float64) error
	// Classify names the phase of a turn, and the kind of decision that went wrong.
	Classify func(turn *T, played, best sim.Move) (phase, kind string)
	// Describe puts a move into words.
	Describe func(turn *T, move sim.Move) string
}

// Watch returns a player that plays as another does, under the judge's eye.
func Watch[T sim.Turn[T]](j *Judge[T], player sim.Player[T]) sim.Player[T] {
	return &watched[T]{Judge: j, player: player}
}

type watched[T sim.Turn[T]] struct {
	*Judge[T]
	player sim.Player[T]
	pool   sync.Pool
}

type scratch[T any] struct {
	best   []sim.Move
	turn   T
	values [64]float64
}

func (w *watched[T]) Choose(ctx context.Context, turns []T, moves []sim.Move) error {
	s, _ := w.pool.Get().(*scratch[T])
	if s == nil {
		s = new(scratch[T])
	}
	defer w.pool.Put(s)
	s.best = append(s.best[:0], moves...)
	if err := w.Best.Choose(ctx, turns, s.best); err != nil {
		return err
	}
	if err := w.player.Choose(ctx, turns, moves); err != nil {
		return err
	}
	for i, best := range s.best {
		played := moves[i]
		// An illegal move is for the game to report.
		if played == best || !turns[i].Moves().Has(played) {
			continue
		}
		s.turn = turns[i].Only(1<<played | 1<<best)
		if err := w.Values(ctx, &s.turn, &s.values); err != nil {
			return err
		}
		phase, kind := w.Classify(&turns[i], played, best)
		turns[i].Spot().NoteMistake(phase, kind, s.values[best]-s.values[played], func() sim.Example {
			return sim.Example{Position: fmt.Sprint(turns[i]), Played: w.Describe(&turns[i], played), Best: w.Describe(&turns[i], best)}
		})
	}
	return nil
}
