// Package regret records what each of a player's moves loses against the best one.
package regret

import (
	"context"
	"fmt"
	"sync"

	"fivedice/sim"
)

// Judge is the best player that a game has, with the means to value and sort mistakes.
type Judge[T any] struct {
	// Name is that player's name.
	Name string
	// Best chooses the best moves.
	Best sim.Player[T]
	// Values sets values[m] for each move m of a turn.
	Values func(ctx context.Context, turn *T, values *[64]float64) error
	// Classify names the phase of a turn, and the kind of decision that went wrong.
	Classify func(turn *T, played, best sim.Move) (phase, kind string)
	// Describe puts a move into words.
	Describe func(turn *T, move sim.Move) string
}

// Measure returns a player that plays as another does, and notes its mistakes at each turn's Spot.
func Measure[T sim.Turn[T]](player sim.Player[T], judge *Judge[T]) sim.Player[T] {
	return &measuredPlayer[T]{player: player, judge: judge}
}

type measuredPlayer[T sim.Turn[T]] struct {
	player    sim.Player[T]
	judge     *Judge[T]
	scratches sync.Pool
}

// scratch is the memory of one call of Choose, kept so that games allocate none.
type scratch[T any] struct {
	bestMoves []sim.Move
	turn      T
	values    [64]float64
}

// Choose implements sim.Player.
func (p *measuredPlayer[T]) Choose(ctx context.Context, turns []T, moves []sim.Move) error {
	s, reused := p.scratches.Get().(*scratch[T])
	if !reused {
		s = new(scratch[T])
	}
	defer p.scratches.Put(s)

	s.bestMoves = append(s.bestMoves[:0], moves...)
	if err := p.judge.Best.Choose(ctx, turns, s.bestMoves); err != nil {
		return err
	}
	if err := p.player.Choose(ctx, turns, moves); err != nil {
		return err
	}
	for i, best := range s.bestMoves {
		played := moves[i]
		// An illegal move is for the game to report.
		if played == best || !turns[i].Moves().Has(played) {
			continue
		}
		if err := p.noteMistake(ctx, s, &turns[i], played, best); err != nil {
			return err
		}
	}
	return nil
}

func (p *measuredPlayer[T]) noteMistake(ctx context.Context, s *scratch[T], turn *T, played, best sim.Move) error {
	// Only these two moves need a value.
	s.turn = (*turn).Only(1<<played | 1<<best)
	if err := p.judge.Values(ctx, &s.turn, &s.values); err != nil {
		return err
	}
	loss := s.values[best] - s.values[played]
	phase, kind := p.judge.Classify(turn, played, best)
	(*turn).Spot().NoteMistake(phase, kind, loss, func() sim.Example {
		return sim.Example{
			Position: fmt.Sprint(*turn),
			Played:   p.judge.Describe(turn, played),
			Best:     p.judge.Describe(turn, best),
		}
	})
	return nil
}

// Phase names the third of a game in which so many of its steps are done. done must be below all.
func Phase(done, all int) string {
	phases := [...]string{"early", "middle", "late"}
	return phases[done*len(phases)/all]
}
