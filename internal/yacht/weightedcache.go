package yacht

import (
	"cmp"

	"fivedice/internal/yacht/solver"
)

// weightedTablesBudget bounds the bytes of one experiment's decision tables for weighted. Tables for habits
// do not count towards it.
const weightedTablesBudget = gibibyte / 2

// weightedSolutions caches what has been solved for weighted. Its zero value is empty.
//
// A search tries thousands of weights, so only those of the last two experiments are kept. That still
// serves a search for habits, whose experiments all have the same weights.
type weightedSolutions struct {
	turns            *solver.WeightedTurns // nil until needed
	current, earlier map[solver.BoxWeights]*solver.Solution
}

func (w *weightedSolutions) beginExperiment() {
	w.earlier = w.current
	w.current = nil
}

// find returns nil for weights that have not been solved.
func (w *weightedSolutions) find(weights solver.BoxWeights) *solver.Solution {
	return cmp.Or(w.current[weights], w.earlier[weights])
}

// hasRoomFor reports whether the experiment can keep the solution of some weights.
func (w *weightedSolutions) hasRoomFor(weights solver.BoxWeights) bool {
	return w.current[weights] != nil || (len(w.current)+1)*w.turns.TableBytes() <= weightedTablesBudget
}

func (w *weightedSolutions) keep(weights solver.BoxWeights, solution *solver.Solution) {
	if w.current == nil {
		w.current = map[solver.BoxWeights]*solver.Solution{}
	}
	w.current[weights] = solution
}
