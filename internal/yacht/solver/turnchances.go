package solver

import (
	"context"

	"fivedice/sim/yacht"
)

// TurnChances values the rolls of one sheet's turn, from the chance after each of its outcomes. It is not
// safe for concurrent use.
type TurnChances struct {
	evaluator *evaluator // has run, with the chances in its first lane
	chance    float64
}

// newTurnChances works a node's turn backwards. chanceAfter is given each outcome, and its index.
func newTurnChances(space *stateSpace, key nodeKey, chanceAfter func(i int, o *outcome) float64) *TurnChances {
	e := space.newEvaluator()
	e.setNode(key)
	for i := range e.outcomes.all {
		e.outcomeValues()[i][0] = chanceAfter(i, &e.outcomes.all[i])
	}
	return &TurnChances{evaluator: e, chance: e.run(nil)[0]}
}

// Chance returns the chance before the first roll.
func (c *TurnChances) Chance() float64 { return c.chance }

// MoveChances sets the chance after each move of a turn, which must be on the same sheet.
func (c *TurnChances) MoveChances(turn *yacht.Turn, chances *MoveValues) {
	for move := range turn.Moves().All() {
		chances[move] = c.evaluator.values[c.evaluator.placeOfMove(turn, move)][0]
	}
}

// SolveLastTurn returns the exact chances of winning from a sheet with one box open, against up to three
// opponents who play for their mean. The player has no later decision that their play could inform, so their
// final scores are all that matters of them. The solution's goal must be WholeGame. The only error is the
// context's.
func (s *Solution) SolveLastTurn(ctx context.Context, sheet yacht.Sheet, opponents []Opponent) (*TurnChances, error) {
	var finalScores []*Distribution
	for _, opponent := range opponents {
		scores, err := s.PointsToCome(ctx, opponent.sheet)
		if err != nil {
			return nil, err
		}
		scores.Low += opponent.sheet.Score() + opponent.final // An Opponent has a sheet or a final score, not both.
		finalScores = append(finalScores, scores)
	}
	return newTurnChances(s.stateSpace, s.keyOf(sheet), func(_ int, o *outcome) float64 {
		final := s.scoreWithoutBonus(sheet) + o.gain() + s.bonusFor(sheet.Upper()+o.upperGain())
		return shareOfWin(final, finalScores)
	}), nil
}

// shareOfWin returns what a final score takes on average, against up to three independent final scores. It is
// the formula of wincurve.go, without the rounding.
func shareOfWin(score int, opponents []*Distribution) float64 {
	// These are f(0), f(1/2) and f(1), for Simpson's rule.
	atZero, atHalf, atOne := 1.0, 1.0, 1.0
	for _, opponent := range opponents {
		var below float64
		for lower := opponent.Low; lower < min(score, opponent.end()); lower++ {
			below += opponent.At(lower)
		}
		level := opponent.At(score)
		atZero = float64(atZero * below)
		atHalf = float64(atHalf * (below + float64(level/2)))
		atOne = float64(atOne * (below + level))
	}
	return (atZero + float64(4*atHalf) + atOne) / 6
}

// EstimateTarget returns the chances of a final score of at least target, from a sheet that can follow the
// start. They are estimated as the chances of winning are, by playing for the mean after this turn.
func (c *Champion) EstimateTarget(ctx context.Context, sheet yacht.Sheet, target int) (*TurnChances, error) {
	if err := c.prepareTurn(ctx, sheet); err != nil {
		return nil, err
	}
	t := c.own
	return newTurnChances(t.stateSpace, t.keyOf(sheet), func(_ int, o *outcome) float64 {
		needed := target - t.scoreWithoutBonus(sheet) - o.gain()
		var enough int // the probability of at least the needed points, in units of 1/certain
		for _, segment := range t.forecasts[t.stateIndex(o.next, sheet.Upper()+o.upperGain())] {
			for i, weight := range segment.Weights {
				if int(segment.First)+i >= needed {
					enough += int(weight)
				}
			}
		}
		return float64(enough) / certain
	}), nil
}
