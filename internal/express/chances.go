package express

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"fivedice/internal/express/endgame"
	"fivedice/internal/registry"
	"fivedice/sim"
	"fivedice/sim/express"
)

// This file values positions and moves by the chance of a target or a win. Once nobody else is playing,
// that chance depends on one sheet alone, and the endgame solver finds it exactly if the end is near.
// Any other chance is an estimate, from chanceestimates.go.

var _ registry.GoalAnalysis[express.Turn] = (*Setup)(nil)

// goalReach says how much each effort solves. A sheet takes about 0.1 µs of one core. Instant solves
// nothing, but its answer is still exact if every score that a sheet can come to wins, or every one loses.
var goalReach = map[registry.Effort]endgame.Reach{
	registry.Thorough: {MarksLeft: endgame.MaxMarksLeft, Sheets: 300_000_000},
	registry.Quick:    {MarksLeft: quickMarksLeft, Sheets: 4_000_000},
	registry.Instant:  {},
}

// ChanceAtStart implements registry.GoalAnalysis.
func (s *Setup) ChanceAtStart(
	ctx context.Context, goal registry.Goal, files [][]byte, effort registry.Effort,
) (registry.Valuation, error) {
	c, err := s.contestFor(goal, files)
	if err != nil {
		return registry.Valuation{}, err
	}
	if len(c.playing) == 0 {
		chance, errorBound, err := endgame.Chance(ctx, &s.rules, &s.start, c.scoreGoal(), goalReach[effort])
		if !errors.Is(err, endgame.ErrOutOfReach) {
			return registry.Valuation{Value: chance, Exact: true, ErrorBound: errorBound}, err
		}
	}
	return s.estimateStart(ctx, c, files, effort)
}

// ChanceOfMoves implements registry.GoalAnalysis. The opponents have yet to move with the turn's throw.
func (s *Setup) ChanceOfMoves(
	ctx context.Context, turn *express.Turn, goal registry.Goal, files [][]byte, effort registry.Effort,
) (registry.Valuation, error) {
	c, err := s.contestFor(goal, files)
	if err != nil {
		return registry.Valuation{}, err
	}
	c = c.afterForcedEnds(turn)

	var valuation registry.Valuation
	var chances [64]float64
	if len(c.playing) == 0 {
		valuation.ErrorBound, err = endgame.TurnChances(ctx, turn, c.scoreGoal(), goalReach[effort], &chances)
		if err != nil && !errors.Is(err, endgame.ErrOutOfReach) {
			return registry.Valuation{}, err
		}
		valuation.Exact = err == nil
	}
	var estimates [64]playedOut
	if !valuation.Exact {
		estimates, err = s.estimateMoves(ctx, turn, c, files, effort)
		if err != nil {
			return registry.Valuation{}, err
		}
		for move, estimate := range estimates {
			chances[move] = estimate.chance
		}
	}

	// The means only break ties, so they are not worth a long solve if the chances are just estimates.
	effortForMeans := effort
	if effort == registry.Thorough && !valuation.Exact {
		effortForMeans = registry.Quick
	}
	means, err := s.meansOfTiedMoves(ctx, turn, &chances, files, effortForMeans)
	if err != nil {
		return registry.Valuation{}, err
	}
	byChanceThenMean := func(a, b sim.Move) int {
		return cmp.Or(cmp.Compare(chances[a], chances[b]), cmp.Compare(means[a], means[b]))
	}
	valuation.RankMoves(turn.Moves(), &chances, func(among sim.Moves) sim.Move {
		return slices.MaxFunc(slices.Collect(among.All()), byChanceThenMean)
	})
	if !valuation.Exact {
		addMargins(&valuation, &estimates)
	}
	return valuation, nil
}

// meansOfTiedMoves returns the expected final score of each move that has the same chance as another.
// Where the rules have no model and the end is far off, the score after the move stands in for it.
func (s *Setup) meansOfTiedMoves(
	ctx context.Context, turn *express.Turn, chances *[64]float64, files [][]byte, effort registry.Effort,
) (means [64]float64, err error) {
	var tied sim.Moves
	for move := range turn.Moves().All() {
		means[move] = float64(turn.ScoreAfter(move))
		for other := range turn.Moves().All() {
			if other != move && chances[other] == chances[move] {
				tied |= 1 << move
			}
		}
	}
	if tied == 0 {
		return means, nil
	}

	// ModelForValues chooses among the models of strategies, so each file is given as a strategy.
	var holders []registry.Strategy
	for _, file := range files {
		holders = append(holders, registry.Strategy{Model: file})
	}
	byMean, err := s.ValueMoves(ctx, new(turn.Only(tied)), s.ModelForValues(holders), effort)
	if errors.Is(err, registry.ErrNoModel) {
		return means, nil
	}
	for _, valued := range byMean.Moves {
		means[valued.Move] = valued.Value
	}
	return means, err
}

// OpponentsAt implements registry.GoalAnalysis.
func (s *Setup) OpponentsAt(turn *express.Turn) []registry.Opponent {
	var opponents []registry.Opponent
	for sheet := range turn.Opponents() {
		if sheet.Over() {
			opponents = append(opponents, registry.Opponent{FinalScore: new(sheet.Score())})
			continue
		}
		marks := position{rows: rowMarksOf(sheet), fifth: fifthMarksOf(sheet)}
		opponents = append(opponents, registry.Opponent{Position: positionFields.Values(&marks)})
	}
	return opponents
}
