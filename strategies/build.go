package strategies

import (
	"context"
	"fmt"
	"slices"

	"fivedice/sim"
	"fivedice/strategies/internal/expression"
	"fivedice/strategies/internal/habit"
	"fivedice/strategies/internal/judge"
)

// Game returns the game that the builder's players play.
func (b *Builder[T]) Game() sim.Game[T] { return b.game }

// Strategy builds one strategy, to seat beside players of one's own.
func (b *Builder[T]) Strategy(ctx context.Context, spec Spec) (sim.Strategy[T], error) {
	const manyGames = 1 << 30
	return b.build(ctx, spec, 0, new(false), Options{Games: manyGames})
}

// Experiment builds a whole lineup. If it has outside programs, Close the builder after playing.
func (b *Builder[T]) Experiment(ctx context.Context, lineup Lineup, options Options) (*sim.Experiment, error) {
	built, err := b.lineup(ctx, lineup, options)
	if err != nil {
		return nil, err
	}
	return sim.NewExperiment(b.game, built)
}

// lane returns the stream of mistakes of a lineup's i-th player, opponents last.
// Strategies that never meet share one, so that they are compared on the same luck.
func (l *Lineup) lane(i int) int {
	if l.Seats > 0 {
		return i
	}
	return max(0, i-len(l.Strategies)+1)
}

func (b *Builder[T]) lineup(ctx context.Context, lineup Lineup, options Options) (sim.Lineup[T], error) {
	b.kit.begin(lineup.Strategies)
	out := sim.Lineup[T]{Seats: lineup.Seats}
	var j *judge.Judge[T]
	if lineup.Regret {
		var err error
		if j, err = b.kit.judge(ctx, lineup.Strategies); err != nil {
			return out, err
		}
	}
	for i, spec := range slices.Concat(lineup.Strategies, lineup.Opponents) {
		exact, isOpponent := lineup.Exact, i >= len(lineup.Strategies)
		if isOpponent {
			exact = new(false)
		}
		s, err := b.build(ctx, spec, lineup.lane(i), exact, options)
		switch {
		case err != nil:
			return out, fmt.Errorf("strategy %q: %w", spec.Name, err)
		case isOpponent:
			out.Opponents = append(out.Opponents, s)
			continue
		case j != nil:
			s.Player, s.Judge = judge.Watch(j, s.Player), j.Name
		}
		out.Strategies = append(out.Strategies, s)
	}
	return out, nil
}

func (b *Builder[T]) build(ctx context.Context, spec Spec, lane int, exact *bool, options Options) (sim.Strategy[T], error) {
	s := sim.Strategy[T]{Name: spec.Name}
	o, err := b.order(spec)
	if err != nil {
		return s, err
	}
	if err := spec.checkProgram(options); err != nil {
		return s, err
	}
	o.exact, o.games = exact, options.Games
	switch {
	case spec.Program != nil:
		p := b.kit.program(spec.Name, *spec.Program, options)
		b.programs, s.Player = append(b.programs, p), over(p, o)
	case spec.Player == "random":
		s.Player = over(habit.Randomly[T](b.random), o)
	default:
		if s.Player, s.Traits, err = b.kit.player(ctx, o); err != nil {
			return s, err
		}
	}
	if spec.Mistakes > 0 {
		s.Player = habit.Erring(s.Player, spec.Mistakes, lane, b.random)
	}
	if exact != nil && *exact && s.Exact == nil {
		s.Note = "no exact figures: those need Yacht's optimal or greedy, with habits that read only the boxes, the upper total and the dice"
	}
	s.Watches, s.Sweep = o.reach == expression.Opponents, spec.Sweep
	for _, h := range spec.Habits {
		s.Habits = append(s.Habits, b.Label(h))
	}
	return s, o.failure.Err()
}

// over lays an order's habits over a player.
func over[T sim.Turn[T]](base sim.Player[T], o order[T]) sim.Player[T] {
	if hasExpression(o.Spec) {
		return guarded[T]{habit.Over(base, o.chain), o.failure}
	}
	return habit.Over(base, o.chain)
}

func hasExpression(spec Spec) bool {
	return slices.ContainsFunc(spec.Habits, func(h Habit) bool { return h.Expression != "" || h.When != "" })
}

// guarded ends the run when one of a player's expressions has failed.
type guarded[T any] struct {
	sim.Player[T]
	failure *expression.Failure
}

func (g guarded[T]) Choose(ctx context.Context, turns []T, moves []sim.Move) error {
	if err := g.Player.Choose(ctx, turns, moves); err != nil {
		return err
	}
	return g.failure.Err()
}
