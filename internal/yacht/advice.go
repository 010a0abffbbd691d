package yacht

import (
	"context"
	"errors"
	"fmt"

	"fivedice/internal/registry"
	"fivedice/internal/regret"
	"fivedice/internal/yacht/solver"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// Turn implements registry.Analysis.
func (s *Setup) Turn(hand dice.Hand, rerolls *int) (yacht.Turn, error) {
	most := s.rules.Rolls - 1
	left := most
	if rerolls != nil {
		left = *rerolls
	}
	if left < 0 || left > most {
		return yacht.Turn{}, fmt.Errorf("a turn has %d rolls, so 0 to %d rerolls can be left, not %d", s.rules.Rolls, most, left)
	}
	return s.rules.Turn(s.start, hand, left), nil
}

// Value implements registry.Analysis. Yacht has no models, and its means are exact at any effort.
func (s *Setup) Value(ctx context.Context, query registry.Query[yacht.Turn]) (registry.Valuation, error) {
	turn := query.Turn
	worth := &sheetValues{sheet: s.start, turn: turn, exact: true}
	if turn != nil {
		worth.sheet = turn.Sheet()
	} else if query.Position != nil {
		var err error
		if worth.sheet, err = sheetAt(&s.rules, query.Position); err != nil {
			return registry.Valuation{}, err
		}
	}
	if query.Provisional && query.Goal.IsMean() {
		return registry.Valuation{}, errors.New("a mean has no estimate")
	}
	// The spread comes first, since it brings along the solution that all the rest needs.
	var spread *solver.Spread
	if query.WithScores && turn != nil {
		var err error
		if spread, err = s.advice.spread.Get(ctx, func() (*solver.Spread, error) { return s.solveSpread(ctx) }); err != nil {
			return registry.Valuation{}, err
		}
	}
	if !query.Goal.IsMean() {
		if err := s.findChances(ctx, worth, query.Goal, query.Effort); err != nil {
			return registry.Valuation{}, err
		}
		if turn == nil {
			return registry.Valuation{Value: worth.beforeRoll, Exact: worth.exact}, nil
		}
	}
	solution, err := s.solution(ctx, solver.WholeGame)
	if err != nil {
		return registry.Valuation{}, err
	}
	if turn == nil {
		return registry.Valuation{Value: solution.ToCome(worth.sheet), Exact: true}, nil
	}

	var toCome solver.MoveValues
	solution.Values(turn, &toCome)
	if query.Goal.IsMean() {
		worth.ofMoves = toCome
	}
	valuation := registry.Valuation{Exact: worth.exact}
	valuation.RankMoves(turn.Moves(), &worth.ofMoves, func(among sim.Moves) sim.Move {
		return solver.Best(solver.Tied(among, &worth.ofMoves), &toCome)
	})
	if !query.WithScores {
		return valuation, nil
	}

	var sds solver.MoveValues
	spread.MoveSDs(turn, &sds)
	for i := range valuation.Moves {
		valued := &valuation.Moves[i]
		valued.SD = new(sds[valued.Move])
		if !query.Goal.IsMean() {
			valued.Mean = new(float64(worth.sheet.Score()) + toCome[valued.Move])
		}
	}
	return valuation, nil
}

// solveSpread also leaves its solution to the setup, unless that has one.
func (s *Setup) solveSpread(ctx context.Context) (*solver.Spread, error) {
	if err := s.solving.Acquire(ctx); err != nil {
		return nil, err
	}
	defer s.solving.Release()
	spread, err := solver.SolveSpread(ctx, s.rules, s.start)
	if err == nil && s.solutions[solver.WholeGame] == nil {
		s.solutions[solver.WholeGame] = spread.Solution()
	}
	return spread, err
}

// OptimalScores returns the exact distribution of the optimal player's final score and,
// if asked, its parts by what happened in the game.
func (s *Setup) OptimalScores(ctx context.Context, inParts bool) (*solver.Distribution, []solver.Part, error) {
	solution, err := s.solution(ctx, solver.WholeGame)
	if err != nil {
		return nil, nil, err
	}
	return solver.FinalScores(ctx, solution.Table(), inParts)
}

// sheetHeading names the columns of a sheet in a replay.
const sheetHeading = "Upper Score  Boxes left"

// DescribeMove implements registry.Analysis.
func (s *Setup) DescribeMove(turn *yacht.Turn, move sim.Move) registry.MoveDescription {
	sheet := turn.Sheet()
	turnsPlayed := s.start.Open().Len() - sheet.Open().Len()
	description := registry.MoveDescription{Turn: turnsPlayed + 1, Dice: turn.Hand().Faces()}
	description.Text = turn.Describe(move)
	if fillsBox(move) {
		box := yacht.Box(move)
		sheet = s.rules.Fill(sheet, turn.Hand(), box)
		description.Box = box.String()
		description.Points = new(turn.Points(box))
		description.After.Text = fmt.Sprintf("%5d %5d  %10d", sheet.Upper(), sheet.Score(), sheet.Open().Len())
	} else {
		description.Keep = yacht.Keep(turn.Hand(), move)
	}
	description.After.Score = sheet.Score()
	description.After.Upper = new(sheet.Upper())
	description.After.Open = appendBoxNames([]string{}, sheet.Open())
	return description
}

// ModelForMean implements registry.Analysis.
func (s *Setup) ModelForMean(...[]byte) []byte { return nil }

// Judge implements registry.Analysis.
func (s *Setup) Judge(ctx context.Context, _ []byte) (*regret.Judge[yacht.Turn], error) {
	solution, err := s.solution(ctx, solver.WholeGame)
	if err != nil {
		return nil, err
	}
	return &regret.Judge[yacht.Turn]{
		Name:     "optimal",
		Best:     solution.Table(),
		Losses:   solution.Losses,
		Classify: classifyMistake,
		Describe: (*yacht.Turn).Describe,
	}, nil
}

// classifyMistake names the third of the game that a turn is in, and the decision that went wrong.
func classifyMistake(turn *yacht.Turn, played, best sim.Move) (phase, kind string) {
	boxes := turn.Rules().Boxes().Len()
	filled := boxes - turn.Sheet().Open().Len()
	phase = regret.Phase(filled, boxes)
	switch {
	case fillsBox(played) && fillsBox(best):
		return phase, "which box"
	case fillsBox(played):
		return phase, "stopping too soon"
	case fillsBox(best):
		return phase, "rolling on"
	}
	return phase, "which dice to keep"
}
