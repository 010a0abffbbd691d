package expression

import (
	"slices"

	"fivedice/internal/registry"
)

// The loss of one move takes the values of all its turn's moves, and those cost far more than any
// other variable. So both the compiled form and the interpreter fetch a turn's losses once, before
// they judge any of its moves, and then look them up.

// ReadsLoss reports whether the expression of any of some habits names the variable that IsLoss.
// It passes over one that does not compile. A condition cannot name a variable of the move.
func (l Language[T]) ReadsLoss(specs []registry.HabitSpec) bool {
	return slices.ContainsFunc(specs, func(spec registry.HabitSpec) bool {
		if spec.Expression == "" || len(spec.Expression) > maxLength {
			return false
		}
		variables, err := l.checkNames(spec.Expression, ranksMoves)
		return err == nil && hasLoss(variables)
	})
}

func hasLoss[T any](variables []registry.Variable[T]) bool {
	return slices.ContainsFunc(variables, func(variable registry.Variable[T]) bool { return variable.IsLoss })
}

// lossStep looks up the loss of each lane.
func lossStep[T any](output int) step[T] {
	return func(w *workspace[T], count int) {
		result := w.columns[output][:count]
		for i, turn := range w.lanes.turn[:count] {
			result[i] = toCell(w.losses[turn][w.lanes.move[i]])
		}
	}
}
