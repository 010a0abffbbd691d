package endgame

import (
	"context"
	"math"

	"fivedice/sim"
	"fivedice/sim/express"
	"fivedice/strategies/internal/express/nextthrow"
)

// Solution is the best play from one sheet.
type Solution struct {
	// Value is the expected final score, to within ErrorBound.
	Value, ErrorBound float64

	solver *solver // complete, and so only read
	start  express.Sheet
	depth  int
}

// Solve solves a sheet that passes Check.
func Solve(ctx context.Context, rules express.Rules, start express.Sheet) (*Solution, error) {
	if err := Check(&rules, &start); err != nil {
		return nil, err
	}
	s := &Solution{solver: newSolver(ctx, &rules, nextthrow.NewBook(rules)), start: start}
	s.depth, s.ErrorBound = depthFor(&rules, rules.MarksLeft(&start))
	s.Value = float64(s.solver.value(&start, s.depth)) / point
	return s, s.solver.err
}

// Choose plays the move of the highest value, the first of them on a tie.
func (s *Solution) Choose(ctx context.Context, turns []express.Turn, moves []sim.Move) error {
	var values [64]float64
	for i := range turns {
		if err := s.Values(ctx, &turns[i], &values); err != nil {
			return err
		}
		top := math.Inf(-1)
		for m := range turns[i].Moves().All() {
			if values[m] > top {
				top, moves[i] = values[m], m
			}
		}
	}
	return nil
}

// Values sets the expected final score of each move, in a game that began with the
// solution's sheet. A game that has run past the solved depth is solved on from there.
func (s *Solution) Values(ctx context.Context, t *express.Turn, values *[64]float64) error {
	depth := s.depth - (t.Spot().Step() - (t.Sheet().FifthMarks() - s.start.FifthMarks()))
	if t.Free() {
		depth--
	}
	if depth < 0 {
		_, err := turnValues(newSolver(ctx, s.solver.rules, s.solver.outlooks), t, values)
		return err
	}
	for m := range t.Moves().All() {
		after := t.After(m)
		values[m] = float64(s.solver.value(&after, depth)) / point
	}
	return nil
}

// MarksAfter returns the marks left once a turn has been played, unless that ends the game.
func MarksAfter(t *express.Turn) int {
	if t.Free() {
		return t.Rules().MarksLeft(t.Sheet())
	}
	return t.Rules().MarksLeft(t.Sheet()) - 1
}

// TurnValues sets the expected final score of each move of a turn with at most
// MaxMarksLeft MarksAfter, and returns their error bound.
func TurnValues(ctx context.Context, t *express.Turn, values *[64]float64) (float64, error) {
	return turnValues(newSolver(ctx, t.Rules(), nextthrow.NewBook(*t.Rules())), t, values)
}

func turnValues(s *solver, t *express.Turn, values *[64]float64) (float64, error) {
	depth, bound := depthFor(s.rules, MarksAfter(t))
	for m := range t.Moves().All() {
		after := t.After(m)
		values[m] = float64(s.value(&after, depth)) / point
	}
	return bound, s.err
}
