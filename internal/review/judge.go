package review

// This file is the one judge of a move that was played, for the review and for the table's tutor.
//
// By the mean, one valuation decides. By the chance of winning, a quick estimate comes first, and a move that it
// finds best has lost nothing. Any other is then compared with that best one, as closely as a whole game can
// afford: Yacht solves the position if it can, and Express plays both moves out on the same dice.

import (
	"context"
	"slices"

	"fivedice/internal/registry"
	"fivedice/sim"
)

// Verdict is what a move lost, in points or in chance.
type Verdict struct {
	// Played is the best of the moves that the decision may have been. Best is the same if that lost nothing.
	Played, Best sim.Move
	// Value is that after Played, and Loss the value of Best less that.
	Value, Loss float64
	// Margin is half the width of the 95% interval of Loss, if games were played out for it.
	Margin float64
	Exact  bool
}

// IsMistake reports whether the loss is clear of its margin.
func (v *Verdict) IsMistake() bool { return v.Loss > v.Margin }

// Judge values a decision's move by a query's goal. The query's effort is that for the mean.
// A loss of chance is left unchecked if its estimate is at most negligible.
func Judge[T any](
	ctx context.Context, setup registry.Setup[T], q registry.Query[T], decision *registry.Decision[T], negligible float64,
) (Verdict, error) {
	q.Turn = &decision.Turn
	if !q.Goal.IsMean() {
		q.Effort = registry.Quick
	}
	valuation, err := setup.Value(ctx, q)
	if err != nil {
		return Verdict{}, err
	}
	verdict := verdictIn(&valuation, decision.Possible|1<<decision.Move)
	if q.Goal.IsMean() || verdict.Exact || verdict.Loss <= negligible {
		return verdict, nil
	}
	q.Effort = registry.Thorough
	q.Pair = 1<<verdict.Played | 1<<verdict.Best
	if valuation, err = setup.Value(ctx, q); err != nil {
		return Verdict{}, err
	}
	return verdictIn(&valuation, decision.Possible|1<<decision.Move), nil
}

// verdictIn takes the move played to be the best of those that it may have been.
func verdictIn(valuation *registry.Valuation, mayHaveBeen sim.Moves) Verdict {
	index := slices.IndexFunc(valuation.Moves, func(m registry.ValuedMove) bool { return mayHaveBeen.Has(m.Move) })
	played, best := valuation.PlayedAndBest(valuation.Moves[index].Move)
	// Only a pair is played out, and the one behind has the margin of their gap. A small gap counts too.
	margin := valuation.Moves[len(valuation.Moves)-1].LossErrorBound
	if margin > 0 {
		best = valuation.Moves[0]
	}
	return Verdict{
		Played: played.Move, Best: best.Move,
		Value: played.Value, Loss: best.Value - played.Value, Margin: margin, Exact: valuation.Exact,
	}
}
