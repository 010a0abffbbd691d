package express

import (
	"context"
	"fmt"

	"fivedice/internal/digits"
	"fivedice/internal/express/champion"
	"fivedice/internal/registry"
	"fivedice/sim"
	"fivedice/sim/express"
)

// An estimated chance is that of a player who goes on as the champion does, against opponents who go on
// as the expert does. The champion's network gives it at once, or more closely by looking one throw ahead.
// That can be some percentage points off, so a thorough estimate plays the game out many times instead:
// see rollouts.go and rolloutrace.go.

// checkModelFiles refuses a file that is not a model for the rules, even if the answer would not need it,
// and a second one of some kind, which would go unused.
func (s *Setup) checkModelFiles(files [][]byte) error {
	isGiven := map[string]bool{}
	for _, file := range files {
		kind, err := s.kindOfModel(file)
		if err != nil {
			return err
		}
		if isGiven[kind] {
			return fmt.Errorf("two of the models are %s, and only one can be used; leave the other out", kind)
		}
		isGiven[kind] = true
	}
	return nil
}

// kindOfModel says in words what a model is for.
func (s *Setup) kindOfModel(file []byte) (string, error) {
	if champion.IsModel(file) {
		_, err := s.championFrom(file)
		return "for champion", err
	}
	model, err := s.model(file)
	if err == nil && model.Objective().Chance {
		return "for an expert with a target", nil
	}
	return "for expert", err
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
		unit = digits.GCD(unit, points)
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

// estimateStart estimates the chance from the starting sheet. It has an ErrorBound if games are played for it.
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
	results, err := r.race(ctx, []express.Sheet{s.start}, []float64{byNetwork})
	if err != nil {
		return registry.Valuation{}, err
	}
	return registry.Valuation{Value: results[0].chance, ErrorBound: results[0].margin}, nil
}

// estimateMoves returns the estimated chance of each move.
func (s *Setup) estimateMoves(
	ctx context.Context, turn *express.Turn, c contest, files [][]byte, effort registry.Effort,
) (results [64]playedOut, err error) {
	model, err := s.modelForEstimates(files)
	if err != nil {
		return results, err
	}
	var estimates [64]champion.Estimate
	if effort == registry.Instant {
		model.Chances(turn, c.championsOpponents(&s.rules), &estimates)
	} else {
		model.ChancesLookingAhead(turn, c.championsOpponents(&s.rules), &estimates)
	}

	afterTheirMoves, err := c.afterOpponentsMove(ctx, model.Expert(), turn)
	if err != nil {
		return results, err
	}
	// A move after which everyone has finished has a known result. The others leave a sheet to estimate.
	var undecided []sim.Move
	var sheets []express.Sheet
	var ofSheets []float64
	for move := range turn.Moves().All() {
		after := turn.After(move)
		if after.Over() && len(afterTheirMoves.playing) == 0 {
			results[move].chance = afterTheirMoves.scoreGoal().Share(after.Score())
			continue
		}
		results[move].chance = estimates[move].Chance
		undecided = append(undecided, move)
		sheets = append(sheets, after)
		ofSheets = append(ofSheets, estimates[move].Chance)
	}

	if effort != registry.Thorough || len(undecided) == 0 {
		return results, nil
	}
	r := rollouts{rules: &s.rules, model: model, contest: afterTheirMoves}
	raced, err := r.race(ctx, sheets, ofSheets)
	for i, result := range raced {
		results[undecided[i]] = result
	}
	return results, err
}

// addMargins gives the ranked moves of a valuation the margins of their estimates.
func addMargins(valuation *registry.Valuation, results *[64]playedOut) {
	best := results[valuation.Moves[0].Move]
	valuation.ErrorBound = best.margin
	for i := range valuation.Moves {
		move := &valuation.Moves[i]
		own := results[move.Move]
		move.ErrorBound = own.margin
		switch {
		case i == 0:
		case own.margin == 0 || best.margin == 0: // One of the two is known, so the gap is as unsure as the other.
			move.LossErrorBound = own.margin + best.margin
		default: // The best is nearly always the race's leader, whose gap from itself has no margin.
			move.LossErrorBound = own.gapMargin + best.gapMargin
		}
	}
}
