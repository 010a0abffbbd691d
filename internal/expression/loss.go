package expression

import (
	"reflect"
	"slices"
	"strings"
	"sync"

	"fivedice/internal/registry"
	"fivedice/sim"
)

// The loss of one move takes the values of all its turn's moves, and those cost far more than any
// other variable. So both the compiled form and the interpreter fetch a turn's losses once, before
// they judge any of its moves, and then look them up.

// ReadsLoss reports whether the expression of any of some habits names the variable that IsLoss.
// It passes over one that does not compile. A condition cannot name a variable of the move.
func (l Language[T]) ReadsLoss(specs []registry.HabitSpec) bool {
	index := slices.IndexFunc(l.Variables, isLoss)
	if index < 0 {
		return false
	}
	return slices.ContainsFunc(specs, func(spec registry.HabitSpec) bool {
		isWorthParsing := len(spec.Expression) <= maxLength && strings.Contains(spec.Expression, l.Variables[index].Name)
		if !isWorthParsing {
			return false
		}
		variables, err := l.checkNames(spec.Expression, ranksMoves)
		return err == nil && hasLoss(variables)
	})
}

func isLoss[T any](variable registry.Variable[T]) bool { return variable.IsLoss }

func hasLoss[T any](variables []registry.Variable[T]) bool {
	return slices.ContainsFunc(variables, isLoss)
}

// lossColumn holds the losses of each of a workspace's turns.
type lossColumn [columnLength]registry.MoveLosses

// lossColumns is shared by all expressions, since a column is large and a sweep may have a thousand of them.
var lossColumns = sync.Pool{New: func() any { return new(lossColumn) }}

// fetchLosses gives a workspace the losses of its turns, if the expression reads them.
func (c *compiled[T]) fetchLosses(w *workspace[T]) {
	if c.losses != nil {
		w.losses = lossColumns.Get().(*lossColumn)
		c.losses(w.turns[:w.count], w.losses[:w.count])
	}
}

// releaseLosses gives back what fetchLosses took.
func (w *workspace[T]) releaseLosses() {
	if w.losses != nil {
		lossColumns.Put(w.losses)
		w.losses = nil
	}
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

// addLossSetters has the interpreter keep the loss of the move in a field of the type float64.
func (e *environment[T]) addLossSetters(fetch registry.LossesFunc[T], field reflect.Value) {
	place := field.Addr().Interface().(*float64)
	var turns [1]*T
	var losses [1]registry.MoveLosses
	e.turnSetters = append(e.turnSetters, func(turn *T, _ sim.Move) {
		turns[0] = turn
		fetch(turns[:], losses[:])
	})
	e.moveSetters = append(e.moveSetters, func(_ *T, move sim.Move) { *place = losses[0][move] })
}
