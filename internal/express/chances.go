package express

import (
	"context"
	"errors"

	"fivedice/internal/express/endgame"
	"fivedice/internal/registry"
	"fivedice/sim"
	"fivedice/sim/express"
)

// This file values positions and moves by the chance of a target or a win. Once nobody else is playing,
// that chance depends on one sheet alone, and the endgame solver finds it exactly if the end is near.
// Any other chance is an estimate, from chanceestimates.go.

// goalReach says how much each effort solves. A sheet takes about 0.1 µs of one core. Instant solves
// nothing, but its answer is still exact if every score that a sheet can come to wins, or every one loses.
var goalReach = map[registry.Effort]endgame.Reach{
	registry.Thorough: {MarksLeft: endgame.MaxMarksLeft, Sheets: 300_000_000},
	registry.Quick:    {MarksLeft: quickMarksLeft, Sheets: 4_000_000},
	registry.Instant:  {},
}

// valueByChance is Value for a target or a win. The opponents have yet to move with the turn's throw.
func (s *Setup) valueByChance(ctx context.Context, q query) (registry.Valuation, error) {
	c, err := s.contestFor(q.Goal)
	if err != nil {
		return registry.Valuation{}, err
	}
	if q.Turn != nil {
		return s.chanceOfMoves(ctx, q, c.afterForcedEnds(q.Turn))
	}
	if len(c.playing) == 0 {
		chance, errorBound, err := endgame.Chance(ctx, &s.rules, &s.start, c.scoreGoal(), goalReach[q.Effort])
		if !errors.Is(err, endgame.ErrOutOfReach) {
			return registry.Valuation{Value: chance, Exact: true, ErrorBound: errorBound}, err
		}
	}
	return s.estimateStart(ctx, c, q.Models, q.Effort)
}

func (s *Setup) chanceOfMoves(ctx context.Context, q query, c contest) (valuation registry.Valuation, err error) {
	if q.Pair != 0 {
		q.Turn = new(q.Turn.Only(q.Pair))
		q.Effort = registry.Quick
	}
	var chances [64]float64
	if len(c.playing) == 0 {
		valuation.ErrorBound, err = s.solved.solveChances(ctx, q.Turn, c.scoreGoal(), q.Effort, &chances)
		if err != nil && !errors.Is(err, endgame.ErrOutOfReach) {
			return registry.Valuation{}, err
		}
		valuation.Exact = err == nil
	}
	var estimates [64]playedOut
	if !valuation.Exact {
		estimates, err = s.estimateMoves(ctx, q.Turn, c, q.Models, q.Effort)
		if err == nil && q.Pair != 0 {
			err = s.playOutPair(ctx, q, c, &estimates)
		}
		if err != nil {
			return registry.Valuation{}, err
		}
		for move, estimate := range estimates {
			chances[move] = estimate.chance
		}
	}

	// Beside chances that are only estimates, exact means are not worth a long solve.
	effort := q.Effort
	if effort == registry.Thorough && !valuation.Exact {
		effort = registry.Quick
	}
	needMeans := q.Turn.Moves()
	if !q.WithScores {
		needMeans = tiedMoves(needMeans, &chances)
	}
	var means [64]float64
	if needMeans != 0 {
		byMean, err := s.meansOfMoves(ctx, new(q.Turn.Only(needMeans)), s.ModelForMean(q.Models...), effort, &means)
		if err != nil {
			return registry.Valuation{}, err
		}
		valuation.MeansEstimated = q.WithScores && !byMean.Exact
	}

	rankMoves(&valuation, q.Turn.Moves(), &chances, &means)
	if !valuation.Exact {
		addMargins(&valuation, &estimates)
	}
	if q.WithScores {
		for i, valued := range valuation.Moves {
			valuation.Moves[i].Mean = new(means[valued.Move])
		}
	}
	return valuation, nil
}

// tiedMoves returns the moves that have the same chance as another.
func tiedMoves(moves sim.Moves, chances *[64]float64) (tied sim.Moves) {
	for move := range moves.All() {
		for other := range moves.All() {
			if other != move && chances[other] == chances[move] {
				tied |= 1 << move
			}
		}
	}
	return tied
}

// ChampionsMove returns what the built-in champion plays against a goal's opponents, in a turn outside a run.
func (s *Setup) ChampionsMove(turn *express.Turn, goal registry.Goal) (sim.Move, error) {
	c, err := s.contestFor(goal)
	if err != nil {
		return 0, err
	}
	model, err := s.championModel(nil)
	if err != nil {
		return 0, err
	}
	return model.Move(turn, c.championsOpponents(&s.rules)), nil
}

// OpponentsAt implements registry.Analysis.
func (s *Setup) OpponentsAt(turn *express.Turn) (opponents []registry.Opponent, scores []int) {
	for sheet := range turn.Opponents() {
		scores = append(scores, sheet.Score())
		opponents = append(opponents, standingOf(sheet))
	}
	return opponents, scores
}

func standingOf(sheet *express.Sheet) registry.Opponent {
	if sheet.Over() {
		return registry.Opponent{FinalScore: new(sheet.Score())}
	}
	marks := position{rows: rowMarksOf(sheet), fifth: fifthMarksOf(sheet)}
	return registry.Opponent{Position: positionFields.Values(&marks)}
}
