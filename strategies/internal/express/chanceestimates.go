package express

import (
	"context"
	"fmt"

	"fivedice/sim"
	"fivedice/sim/express"
	"fivedice/strategies/internal/express/champion"
	"fivedice/strategies/internal/registry"
)

// An estimated chance is that of a player who goes on as the champion does, against opponents who go on
// as the expert does. The champion's network gives it at once, or more closely by looking one throw ahead.
// That can be some percentage points off, so a thorough estimate plays the game out many times instead:
// see rollouts.go and rolloutrace.go.

// checkModelFiles refuses a file that is not a model for the rules, even if the answer would not need it.
func (s *Setup) checkModelFiles(files [][]byte) error {
	for _, file := range files {
		var err error
		if champion.IsModel(file) {
			_, err = s.championFrom(file)
		} else {
			_, err = s.model(file)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *Setup) modelForEstimates(files [][]byte) (*champion.Model, error) {
	model, err := s.championModel(files)
	if err != nil {
		return nil, fmt.Errorf("this chance cannot be solved exactly, and its estimate takes a champion's model: %w", err)
	}
	return model, nil
}

// finalScoresToBeat returns the finished opponents' scores, as the champion is to see them. It knows no
// targets, so for one it is shown an opponent halfway between the nearest scores that reach and that miss it.
func (c contest) finalScoresToBeat(rules *express.Rules) []int {
	if c.target == nil {
		return c.finished
	}
	unit := scoreUnit(rules)
	highestMiss := roundDown(*c.target-1, unit)
	return []int{highestMiss + unit/2}
}

// scoreUnit returns a number of which every score under some rules is a multiple.
func scoreUnit(rules *express.Rules) int {
	unit := rules.Penalty
	for _, points := range rules.Points {
		unit = greatestCommonDivisor(unit, points)
	}
	return max(unit, 1)
}

// roundDown returns the highest multiple of unit that is at most score, which may be negative.
func roundDown(score, unit int) int {
	excess := (score%unit + unit) % unit
	return score - excess
}

func (c contest) championsOpponents(rules *express.Rules) []champion.Opponent {
	var opponents []champion.Opponent
	for _, sheet := range c.playing {
		opponents = append(opponents, champion.Playing(sheet))
	}
	for _, score := range c.finalScoresToBeat(rules) {
		opponents = append(opponents, champion.Finished(score))
	}
	return opponents
}

// estimateStart estimates the chance from the starting sheet. Its ErrorBound is as for estimateMoves.
func (s *Setup) estimateStart(
	ctx context.Context, c contest, files [][]byte, effort registry.Effort,
) (registry.Valuation, error) {
	model, err := s.modelForEstimates(files)
	if err != nil {
		return registry.Valuation{}, err
	}
	byNetwork := model.LookAhead(&s.start, c.championsOpponents(&s.rules)).Chance
	if effort != registry.Thorough {
		return registry.Valuation{Value: byNetwork}, nil
	}
	r := rollouts{rules: &s.rules, model: model, contest: c}
	chances, margin, err := r.race(ctx, []express.Sheet{s.start}, []float64{byNetwork})
	if err != nil {
		return registry.Valuation{}, err
	}
	return registry.Valuation{Value: chances[0], ErrorBound: margin}, nil
}

// estimateMoves sets the estimated chance of each move. If it plays games for that, it returns
// half the width of the 95% interval of the best chance, and otherwise 0.
func (s *Setup) estimateMoves(
	ctx context.Context, turn *express.Turn, c contest, files [][]byte, effort registry.Effort, chances *[64]float64,
) (margin float64, err error) {
	model, err := s.modelForEstimates(files)
	if err != nil {
		return 0, err
	}
	var estimates [64]champion.Estimate
	if effort == registry.Instant {
		model.Chances(turn, c.championsOpponents(&s.rules), &estimates)
	} else {
		model.ChancesLookingAhead(turn, c.championsOpponents(&s.rules), &estimates)
	}

	afterTheirMoves, err := c.afterOpponentsMove(ctx, model.Expert(), turn)
	if err != nil {
		return 0, err
	}
	// A move after which everyone has finished has a known result. The others leave a sheet to estimate.
	var undecided []sim.Move
	var sheets []express.Sheet
	var ofSheets []float64
	for move := range turn.Moves().All() {
		after := turn.After(move)
		if after.Over() && len(afterTheirMoves.playing) == 0 {
			chances[move] = afterTheirMoves.scoreGoal().Share(after.Score())
			continue
		}
		undecided = append(undecided, move)
		sheets = append(sheets, after)
		ofSheets = append(ofSheets, estimates[move].Chance)
	}

	if effort == registry.Thorough && len(undecided) > 0 {
		r := rollouts{rules: &s.rules, model: model, contest: afterTheirMoves}
		ofSheets, margin, err = r.race(ctx, sheets, ofSheets)
		if err != nil {
			return 0, err
		}
	}
	for i, move := range undecided {
		chances[move] = ofSheets[i]
	}
	return margin, nil
}
