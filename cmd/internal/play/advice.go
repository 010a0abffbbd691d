package play

import (
	"context"
	"errors"
	"time"

	"fivedice/internal/games"
	"fivedice/internal/registry"
	"fivedice/internal/review"
	"fivedice/internal/written"
	"fivedice/sim"
	"fivedice/strategies"
)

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
	mostEffort := r.mostEffort(turn, history.Goal)
	for _, effort := range []registry.Effort{registry.Instant, registry.Quick, registry.Thorough} {
		valuation, byMean, err := r.value(ctx, turn, history.Goal, effort)
		if err != nil {
			return err
		}
		advice := &Advice{Objective: strategies.ObjectiveWin, Exact: valuation.Exact}
		// Chances that tie are ranked by their means, which more effort may still change.
		advice.Settled = effort == mostEffort || valuation.Exact && byMean
		scoreSoFar := 0
		if byMean {
			advice.Objective = strategies.ObjectiveMean
			if r.setup.ValuesAreToCome() {
				scoreSoFar = history.Sheets[history.Seat].Score
			}
		}
		for _, valued := range valuation.Moves {
			valued.Value += float64(scoreSoFar)
			advice.Moves = append(advice.Moves, advisedMove{ID: valued.Move, Value: valued.Value, ErrorBound: valued.ErrorBound})
		}
		send(Reply{Advice: advice})
		if advice.Settled || !letPageDraw(ctx) {
			break
		}
	}
	return ctx.Err()
}

// letPageDraw waits, since a refinement takes every core, and the browser needs one to show the advice.
// It reports whether the advice is still wanted.
func letPageDraw(ctx context.Context) bool {
	const drawingTime = 100 * time.Millisecond
	select {
	case <-time.After(drawingTime):
		return true
	case <-ctx.Done():
		return false
	}
}

// judge is the review's verdict on a move. The negligible loss is as [review.Judge] takes it.
func (r *ruleSet[T]) judge(
	ctx context.Context, history *written.History[T], decision *registry.Decision[T], negligible float64,
) (_ review.Verdict, byMean bool, _ error) {
	q := registry.Query[T]{Goal: history.Goal, Effort: r.mostEffort(&decision.Turn, registry.Goal{})}
	if q.Effort == registry.Thorough {
		q.Effort = r.setup.EffortForReview(history.Seats[history.Seat].Start.Position)
	}
	verdict, err := review.Judge(ctx, r.setup, q, decision, negligible)
	if errors.Is(err, registry.ErrNoModel) {
		q.Goal = registry.Goal{}
		verdict, err = review.Judge(ctx, r.setup, q, decision, negligible)
	}
	return verdict, q.Goal.IsMean(), err
}

// tutor objects to a move that is yet to be made, if the review would call it a mistake that costs over a tolerance.
func (r *ruleSet[T]) tutor(ctx context.Context, game *games.Written, move sim.Move, tolerance float64, send func(Reply)) error {
	history, err := r.follow(game)
	if err != nil {
		return err
	}
	if _, err := history.WithMove(game.Turns, move); err != nil {
		return err
	}
	decision := history.Pending.Decision
	decision.Move = move
	// Checking a loss can take seconds. The player is spared that where the estimate is far below the tolerance.
	const farBelow = 3
	verdict, byMean, err := r.judge(ctx, history, &decision, tolerance/farBelow)
	if err == nil && verdict.IsMistake() && verdict.Loss > tolerance {
		send(Reply{Objection: new(costOf(verdict, !byMean))})
	}
	return err
}

func costOf(verdict review.Verdict, isChance bool) Cost {
	return Cost{Loss: verdict.Loss, Margin: verdict.Margin, IsChance: isChance, Exact: verdict.Exact}
}
