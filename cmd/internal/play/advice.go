package play

import (
	"context"
	"errors"

	"fivedice/internal/games"
	"fivedice/internal/registry"
	"fivedice/strategies"
)

// While better values are on their way, a loss within these is taken for noise: one of chance, and one of points.
// A move that turns out to be the best can seem to lose nearly that much chance at first.
const provisionalChanceNoise, provisionalMeanNoise = 0.03, 5

// prepare solves or loads what the game's first advice would otherwise wait for.
func (r *ruleSet[T]) prepare(ctx context.Context, game *games.Written) error {
	turn, err := r.setup.Turn(0, nil)
	if err != nil {
		return err
	}
	goal := registry.Goal{Opponents: make([]registry.Opponent, len(game.Players())-1)}
	_, _, err = r.value(ctx, &turn, goal, registry.Instant)
	return err
}

// value is by the goal, or else by the mean: under Express's house rules no model knows the chance of winning.
func (r *ruleSet[T]) value(
	ctx context.Context, turn *T, goal registry.Goal, effort registry.Effort,
) (_ registry.Valuation, byMean bool, _ error) {
	valuation, err := r.setup.Value(ctx, registry.Query[T]{Turn: turn, Goal: goal, Effort: effort})
	if errors.Is(err, registry.ErrNoModel) && !goal.IsMean() {
		return r.value(ctx, turn, registry.Goal{}, effort)
	}
	return valuation, goal.IsMean(), err
}

// advise values the awaited move with ever more effort, up to that of the advise command.
func (r *ruleSet[T]) advise(ctx context.Context, game *games.Written, send func(Reply)) error {
	history, err := r.follow(game)
	if err != nil {
		return err
	}
	if history.Pending == nil {
		return errNoMoveAwaited
	}
	turn := &history.Pending.Turn
	for _, effort := range []registry.Effort{registry.Instant, registry.Quick, registry.Thorough} {
		valuation, byMean, err := r.value(ctx, turn, history.Goal, effort)
		if err != nil {
			return err
		}
		advice := &Advice{Objective: strategies.ObjectiveWin, Exact: valuation.Exact}
		// Chances that tie are ranked by their means, which more effort may still change.
		advice.Settled = effort == registry.Thorough || valuation.Exact && byMean
		noise, scoreSoFar := provisionalChanceNoise, 0
		if byMean {
			advice.Objective = strategies.ObjectiveMean
			noise = provisionalMeanNoise
			if r.setup.ValuesAreToCome() {
				scoreSoFar = history.Sheets[history.Seat].Score
			}
		}
		for _, valued := range valuation.Moves {
			move := advisedMove{Text: r.setup.DescribeMove(turn, valued.Move).Text, MoveValue: valued.MoveValue}
			move.Value += float64(scoreSoFar)
			switch {
			case advice.Exact:
				move.Worse = move.Loss > valuation.ErrorBound
			case advice.Settled:
				move.Worse = move.Loss > move.LossErrorBound
			default:
				move.Worse = move.Loss > noise
			}
			advice.Moves = append(advice.Moves, move)
		}
		send(Reply{Advice: advice})
		if advice.Settled || ctx.Err() != nil {
			break
		}
	}
	return ctx.Err()
}
