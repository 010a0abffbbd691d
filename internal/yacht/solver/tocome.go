package solver

import (
	"context"

	"fivedice/sim/yacht"
)

// PointsToCome returns the exact distribution of the points still to come on a sheet under optimal play,
// a bonus not yet earned included. The sheet may be any of the solution's rules, finished or not. The
// solution's goal must be WholeGame. The only error is the context's.
//
// It costs a forward pass over the states that can follow the sheet. If the solution does not cover
// those, it solves them first.
func (s *Solution) PointsToCome(ctx context.Context, sheet yacht.Sheet) (*Distribution, error) {
	if sheet.Open() == noBoxes {
		return &Distribution{P: []float64{1}}, nil
	}
	table := s.table
	if !s.covers(sheet) {
		own, err := Solve(ctx, s.rules, sheet, WholeGame)
		if err != nil {
			return nil, err
		}
		table = own.table
	}
	scores, _, err := FinalScores(ctx, laterStart{DecisionTable: table, sheet: sheet}, false)
	if err != nil {
		return nil, err
	}
	scores.Low -= sheet.Score()
	return scores, nil
}

// covers reports whether a sheet is in one of the states. A node has every upper total, so only
// the node can be missing.
func (s *stateSpace) covers(sheet yacht.Sheet) bool { return s.hasNode(s.keyOf(sheet)) }

// laterStart is a decision table's policy, for games that begin at a sheet which the table covers.
type laterStart struct {
	*DecisionTable
	sheet yacht.Sheet
}

func (p laterStart) scoringSpace() *stateSpace {
	return newStateSpace(p.rules, p.sheet, bonusProgress)
}

// policy returns the solution's decision table.
func (s *Solution) policy() Policy { return s.table }
