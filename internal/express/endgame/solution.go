package endgame

import (
	"context"
	"math"
	"runtime"

	"fivedice/internal/express/nextthrow"
	"fivedice/internal/progress"
	"fivedice/sim"
	"fivedice/sim/express"
)

// MoveValues holds a value for each move of a turn, indexed by the move.
type MoveValues = [64]float64

// Solution is the best play from one sheet. It is safe for concurrent use.
type Solution struct {
	// Value is the expected final score.
	Value float64
	// ErrorBound is the most by which Value can be off, in points.
	ErrorBound float64

	// solver holds every sheet that start leads to within its depth, and is only read.
	solver *solver
	start  express.Sheet
}

// Solve solves a sheet that is not over, or returns the error of Check or of the context.
func Solve(ctx context.Context, rules express.Rules, start express.Sheet) (*Solution, error) {
	solver, errorBound, err := prepareSheet(&rules, &start)
	if err != nil {
		return nil, err
	}
	if err := solver.solve(ctx); err != nil {
		return nil, err
	}
	value, _ := solver.expectedScore(&start, solver.depth)
	return &Solution{Value: value, ErrorBound: errorBound, solver: solver, start: start}, nil
}

// Choose plays the move of the highest value, the first of them on a tie. The turns must be
// from games that began with the solution's sheet.
func (s *Solution) Choose(ctx context.Context, turns []express.Turn, moves []sim.Move) error {
	var values MoveValues
	for i := range turns {
		if err := s.Values(ctx, &turns[i], &values); err != nil {
			return err
		}
		best := math.Inf(-1)
		for move := range turns[i].Moves().All() {
			if values[move] > best {
				best = values[move]
				moves[i] = move
			}
		}
	}
	return nil
}

// Values sets the expected final score of each move, in a game that began with the
// solution's sheet. A game that has run past the solved depth is solved afresh from there.
func (s *Solution) Values(ctx context.Context, turn *express.Turn, values *MoveValues) error {
	depthLeft := s.solver.depth - s.freeThrowsSoFar(turn)
	if depthLeft >= 0 && s.solver.valueMoves(turn, depthLeft, values) {
		return nil
	}

	// Far from the end, the full depth would take as much memory again as the solution, on each worker.
	// The solution's error bound already allows for throwing every further free throw again.
	depth := 0
	if MarksAfter(turn) <= SureMarksLeft {
		depth, _ = chooseDepth(turn.Rules(), MarksAfter(turn))
	}
	// This is part of playing, which reports its own progress.
	_, err := solveTurn(progress.WithListener(ctx, nil), turn, s.solver.options, depth, values)
	if s.solver.rules.MarksLeft(&s.start) > SureMarksLeft {
		runtime.GC() // Otherwise the garbage would pile up until it was as large as the solution.
	}
	return err
}

// freeThrowsSoFar counts the game's free throws, the turn's own included.
func (s *Solution) freeThrowsSoFar(turn *express.Turn) int {
	markingThrows := turn.Sheet().FifthMarks() - s.start.FifthMarks()
	free := turn.Spot().Step() - markingThrows
	if turn.Free() {
		free++
	}
	return free
}

// MarksAfter returns the marks left once a turn has been played, unless that ends the game.
func MarksAfter(turn *express.Turn) int {
	left := turn.Rules().MarksLeft(turn.Sheet())
	if turn.Free() {
		return left
	}
	return left - 1
}

// solveTurn sets the expected final score of each move, with depth free throws played out after it.
// It returns the solver, or nil if every move ends the game.
func solveTurn(
	ctx context.Context, turn *express.Turn, options *nextthrow.Cache, depth int, values *MoveValues,
) (*solver, error) {
	p := problem{rules: turn.Rules(), options: options, depth: depth}
	for move := range turn.Moves().All() {
		after := turn.After(move)
		if after.Over() {
			values[move] = float64(after.Score())
		} else {
			p.roots = append(p.roots, after)
		}
	}
	if len(p.roots) == 0 {
		return nil, nil //nolint:nilnil // There is nothing to solve.
	}
	solver, err := prepare(p, turn.Rules().MarksLeft(turn.Sheet()))
	if err != nil {
		return nil, err
	}
	if err := solver.solve(ctx); err != nil {
		return nil, err
	}
	solver.valueMoves(turn, depth, values)
	return solver, nil
}

// valueMoves sets the expected final score of each move, with depth free throws played out after it.
// It reports whether the solver holds them all.
func (s *solver) valueMoves(turn *express.Turn, depth int, values *MoveValues) bool {
	for move := range turn.Moves().All() {
		after := turn.After(move)
		if after.Over() {
			values[move] = float64(after.Score())
			continue
		}
		value, found := s.expectedScore(&after, depth)
		if !found {
			return false
		}
		values[move] = value
	}
	return true
}
