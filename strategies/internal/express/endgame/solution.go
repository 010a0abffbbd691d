package endgame

import (
	"context"
	"fmt"
	"math"

	"fivedice/sim"
	"fivedice/sim/express"
	"fivedice/strategies/internal/express/nextthrow"
)

// MaxMarksLeft is the furthest from the end, in fifth-die marks, that a position can be solved.
const MaxMarksLeft = 5

// MoveValues holds a value for each move of a turn, indexed by the move.
type MoveValues = [64]float64

// Check says why a sheet cannot be solved, if it cannot.
func Check(rules *express.Rules, sheet *express.Sheet) error {
	left := rules.MarksLeft(sheet)
	if left > MaxMarksLeft {
		return fmt.Errorf("optimal solves Express from %d marks left, and this position has %d "+
			"(a whole game has over a trillion positions): use expert, or a later start", MaxMarksLeft, left)
	}
	return nil
}

// Solution is the best play from one sheet. It is safe for concurrent use.
type Solution struct {
	// Value is the expected final score.
	Value float64
	// ErrorBound is the most by which Value can be off, in points.
	ErrorBound float64

	// solver knows every sheet that start leads to within the depth, so it is only read.
	solver *solver
	start  express.Sheet
	depth  int
}

// Solve solves a sheet, or returns the error of Check or of the context.
func Solve(ctx context.Context, rules express.Rules, start express.Sheet) (*Solution, error) {
	if err := Check(&rules, &start); err != nil {
		return nil, err
	}
	depth, errorBound := chooseDepth(&rules, rules.MarksLeft(&start))
	solver := newSolver(ctx, &rules, nextthrow.NewCache(rules))
	value := solver.expectedScore(&start, depth)
	if solver.err != nil {
		return nil, solver.err
	}
	return &Solution{Value: value, ErrorBound: errorBound, solver: solver, start: start, depth: depth}, nil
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
	depthLeft := s.depth - s.freeThrowsSoFar(turn)
	if depthLeft < 0 {
		_, err := solveTurn(ctx, turn, s.solver.options, values)
		return err
	}
	s.solver.valueMoves(turn, depthLeft, values)
	return nil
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

// TurnValues sets the expected final score of each move of a turn, and returns their error
// bound. MarksAfter(turn) must be at most MaxMarksLeft.
func TurnValues(ctx context.Context, turn *express.Turn, values *MoveValues) (float64, error) {
	return solveTurn(ctx, turn, nextthrow.NewCache(*turn.Rules()), values)
}

func solveTurn(
	ctx context.Context, turn *express.Turn, options *nextthrow.Cache, values *MoveValues,
) (errorBound float64, err error) {
	depth, errorBound := chooseDepth(turn.Rules(), MarksAfter(turn))
	solver := newSolver(ctx, turn.Rules(), options)
	solver.valueMoves(turn, depth, values)
	return errorBound, solver.err
}
