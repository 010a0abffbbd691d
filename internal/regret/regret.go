// Package regret records what each of a player's moves loses against the best one.
package regret

import (
	"context"
	"fmt"
	"sync"

	"fivedice/internal/hot"
	"fivedice/internal/seat"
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
	// Losses is a fast path, for a game that values many turns more quickly than one at a time. If it is
	// set, it is called in place of Values. It sets losses[i] to the value of best[i] less that of played[i].
	Losses func(turns []T, played, best []sim.Move, losses []float64)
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
type scratch[T sim.Turn[T]] struct {
	bestMoves []sim.Move
	values    [64]float64

	// These have an element for each mistake. A turn here has only the two moves that need a value.
	indexes      []int // among the turns of the call
	turns        []T
	played, best []sim.Move
	losses       []float64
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
	s.listMistakes(turns, moves)
	if err := p.findLosses(ctx, s); err != nil {
		return err
	}
	for i, index := range s.indexes {
		p.noteMistake(&turns[index], s.played[i], s.best[i], s.losses[i])
	}
	return nil
}

func (s *scratch[T]) listMistakes(turns []T, moves []sim.Move) {
	s.indexes = s.indexes[:0]
	s.turns = s.turns[:0]
	s.played = s.played[:0]
	s.best = s.best[:0]
	for i, best := range s.bestMoves {
		played := moves[i]
		// An illegal move is for the game to report.
		if played == best || !turns[i].Moves().Has(played) {
			continue
		}
		s.indexes = append(s.indexes, i)
		s.turns = append(s.turns, turns[i].Only(1<<played|1<<best))
		s.played = append(s.played, played)
		s.best = append(s.best, best)
	}
}

func (p *measuredPlayer[T]) findLosses(ctx context.Context, s *scratch[T]) error {
	s.losses = hot.Resized(s.losses, len(s.turns))
	if p.judge.Losses != nil {
		p.judge.Losses(s.turns, s.played, s.best, s.losses)
		return nil
	}
	for i := range s.turns {
		if err := p.judge.Values(ctx, &s.turns[i], &s.values); err != nil {
			return err
		}
		s.losses[i] = s.values[s.best[i]] - s.values[s.played[i]]
	}
	return nil
}

func (p *measuredPlayer[T]) noteMistake(turn *T, played, best sim.Move, loss float64) {
	phase, kind := p.judge.Classify(turn, played, best)
	(*turn).Spot().NoteMistake(phase, kind, loss, func() seat.Example {
		return seat.Example{
			Position: fmt.Sprint(*turn),
			Played:   p.judge.Describe(turn, played),
			Best:     p.judge.Describe(turn, best),
		}
	})
}

// Phase names the third of a game in which so many of its steps are done. done must be below all.
func Phase(done, all int) string {
	phases := [...]string{"early", "middle", "late"}
	return phases[done*len(phases)/all]
}
