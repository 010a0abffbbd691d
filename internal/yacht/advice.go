package yacht

import (
	"context"
	"fmt"

	"fivedice/internal/registry"
	"fivedice/internal/regret"
	"fivedice/internal/yacht/solver"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// Every value in points is exact in Yacht, so the methods of registry.Analysis ignore models and effort.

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

// ValueStart implements registry.Analysis.
func (s *Setup) ValueStart(ctx context.Context, _ []byte, _ registry.Effort) (registry.Valuation, error) {
	solution, err := s.solution(ctx, solver.WholeGame, false)
	if err != nil {
		return registry.Valuation{}, err
	}
	return registry.Valuation{Value: solution.ToCome(s.start), Exact: true}, nil
}

// ValueMoves implements registry.Analysis.
func (s *Setup) ValueMoves(ctx context.Context, turn *yacht.Turn, _ []byte, _ registry.Effort) (registry.Valuation, error) {
	solution, err := s.solution(ctx, solver.WholeGame, false)
	if err != nil {
		return registry.Valuation{}, err
	}
	var values [64]float64
	solution.Values(turn, &values)
	valuation := registry.Valuation{Exact: true}
	valuation.RankMoves(turn.Moves(), &values, func(among sim.Moves) sim.Move { return solver.Best(among, &values) })
	return valuation, nil
}

var _ registry.ExactScores[yacht.Turn] = (*Setup)(nil)

// FinalScores implements registry.ExactScores.
func (s *Setup) FinalScores(ctx context.Context, turn *yacht.Turn) (map[sim.Move]registry.FinalScore, error) {
	solution, err := s.solution(ctx, solver.WholeGame, false)
	if err != nil {
		return nil, err
	}
	if s.advice.spread == nil {
		s.advice.spread, err = solver.SolveSpread(ctx, solution)
		if err != nil {
			return nil, err
		}
	}
	var toCome, sds solver.MoveValues
	solution.Values(turn, &toCome)
	s.advice.spread.MoveSDs(turn, &sds)
	scores := map[sim.Move]registry.FinalScore{}
	for move := range turn.Moves().All() {
		scores[move] = registry.FinalScore{Mean: float64(turn.Sheet().Score()) + toCome[move], SD: sds[move]}
	}
	return scores, nil
}

// OptimalMean returns the highest expected final score.
func (s *Setup) OptimalMean(ctx context.Context) (float64, error) {
	toCome, err := s.ValueStart(ctx, nil, registry.Thorough)
	return float64(s.start.Score()) + toCome.Value, err
}

// OptimalScores returns the exact distribution of the optimal player's final score and,
// if asked, its parts by what happened in the game.
func (s *Setup) OptimalScores(ctx context.Context, inParts bool) (*solver.Distribution, []solver.Part, error) {
	solution, err := s.solution(ctx, solver.WholeGame, true)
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
	description := registry.MoveDescription{Text: turn.Describe(move), Turn: turnsPlayed + 1, Dice: turn.Hand().Faces()}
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

// ModelForValues implements registry.Analysis.
func (s *Setup) ModelForValues([]registry.Strategy) []byte { return nil }

// CheckJudge implements registry.Analysis. Every position can be solved.
func (s *Setup) CheckJudge([]byte) error { return nil }

// Judge implements registry.Analysis.
func (s *Setup) Judge(ctx context.Context, _ []byte) (*regret.Judge[yacht.Turn], error) {
	solution, err := s.solution(ctx, solver.WholeGame, true)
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
