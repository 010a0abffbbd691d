package endgame

import (
	"context"
	"slices"

	"fivedice/internal/express/nextthrow"
	"fivedice/internal/limits"
	"fivedice/sim/express"
)

// mostKeptSolvers has room for each seat's start, and for a later turn of each.
const mostKeptSolvers = 2 * limits.MaxSeats

// Valuer values the sheets and turns of games under one rule set, one at a time. It keeps a few megabytes of
// its latest solvers, which serve the next throws of the same games. Its zero value is ready for use.
//
// A value depends only on the sheet and the depth, so one that is read is the very one that solving would give.
// That is why a free throw is solved afresh: what follows it has been valued, but at a lesser depth.
type Valuer struct {
	kept []*solver // the latest first
}

// SheetValue returns the Value and the ErrorBound of Solve, in less memory. The sheet must pass Check.
// The only error is the context's.
func (v *Valuer) SheetValue(ctx context.Context, rules *express.Rules, sheet *express.Sheet) (value, errorBound float64, err error) {
	depth, errorBound := chooseDepth(rules, rules.MarksLeft(sheet))
	for _, s := range v.kept {
		if value, found := s.expectedScore(sheet, depth); found {
			return value, errorBound, nil
		}
	}
	s, _, err := prepareSheet(rules, sheet)
	if err != nil {
		return 0, 0, err
	}
	s.keepsAll = false
	if err := s.solve(ctx); err != nil {
		return 0, 0, err
	}
	v.keep(s)
	value, _ = s.expectedScore(sheet, depth)
	return value, errorBound, nil
}

// TurnValues sets the expected final score of each move of a turn, and returns their error bound.
// Its error is the context's or, if MarksAfter(turn) is over SureMarksLeft, may be a *ReachError.
func (v *Valuer) TurnValues(ctx context.Context, turn *express.Turn, values *MoveValues) (float64, error) {
	depth, errorBound := chooseDepth(turn.Rules(), MarksAfter(turn))
	for _, s := range v.kept {
		if s.valueMoves(turn, depth, values) {
			return errorBound, nil
		}
	}
	s, err := solveTurn(ctx, turn, nextthrow.NewCache(*turn.Rules()), depth, values)
	if s != nil {
		v.keep(s)
	}
	return errorBound, err
}

// keep keeps a solver, less what only its dropped layers needed.
func (v *Valuer) keep(s *solver) {
	for _, h := range []*half{s.outer, s.inner} {
		mostMarks := 0
		for _, l := range s.layers {
			if s.isKept(l) {
				mostMarks = max(mostMarks, l.mostMarksIn(h))
			} else {
				l.layout = nil
			}
		}
		h.parts = slices.Clone(h.parts[:h.partsUpTo[mostMarks]])
	}
	v.kept = append([]*solver{s}, v.kept[:min(len(v.kept), mostKeptSolvers-1)]...)
}
