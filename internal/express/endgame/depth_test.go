package endgame

import (
	"math"
	"testing"

	"fivedice/sim/express"
)

// The reference conditions on the first throw: it marks a fifth die, or it is free and uses up depth.
func TestFreeThrowsPastAgreesWithARecurrence(t *testing.T) {
	t.Parallel()
	const free = 1.0 / 32
	var reference func(depth, marks int) float64
	reference = func(depth, marks int) float64 {
		if depth == 0 || marks == 0 {
			return float64(marks) * free / (1 - free)
		}
		return free*reference(depth-1, marks) + (1-free)*reference(depth, marks-1)
	}
	for depth := range 8 {
		for marks := range MaxMarksLeft + 1 {
			got, want := freeThrowsPast(depth, marks), reference(depth, marks)
			if math.Abs(got-want) > 1e-12*want {
				t.Errorf("depth %d, %d marks: got %g, want %g", depth, marks, got, want)
			}
		}
	}
}

func TestTheErrorBoundCoversADeeperSolution(t *testing.T) {
	t.Parallel()
	rules, _ := express.Preset("standard")
	sheet := lateSheet(t, rules, 2)
	solution, err := Solve(t.Context(), rules, sheet)
	if err != nil {
		t.Fatal(err)
	}
	deeper := valueAtDepth(t, rules, sheet, solution.solver.depth+2)
	difference := math.Abs(deeper - solution.Value)
	if difference == 0 || difference > solution.ErrorBound || solution.ErrorBound >= maxError {
		t.Errorf("two more free throws change the value by %g, and the bound is %g", difference, solution.ErrorBound)
	}
}
