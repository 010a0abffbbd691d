package expression

import (
	"fivedice/internal/registry"
	"fivedice/sim"
)

// step fills the first count cells of one of the workspace's columns, its output.
type step[T any] func(w *workspace[T], count int)

// spreadStep copies each turn's value to its lanes.
func spreadStep[T any](output int, input place) step[T] {
	return func(w *workspace[T], count int) {
		byTurn := w.column(input)
		result := w.columns[output][:count]
		for i, turn := range w.lanes.turn[:len(result)] {
			result[i] = byTurn[turn]
		}
	}
}

// subjects returns the turn and the move of each cell of a variable's column.
func (w *workspace[T]) subjects(ofMove bool, count int) (turns, moves []uint8) {
	if ofMove {
		return w.lanes.turn[:count], w.lanes.move[:count]
	}
	return everyTurn[:count], everyTurn[:count] // Such a variable ignores the move.
}

// everyTurn counts from 0 up.
var everyTurn = func() (turns [columnLength]uint8) {
	for i := range turns {
		turns[i] = uint8(i)
	}
	return turns
}()

func variableStep[T any](output int, variable *registry.Variable[T]) step[T] {
	number := variable.Number
	if variable.Box != nil {
		number = variable.Box
	}
	return func(w *workspace[T], count int) {
		turns, moves := w.subjects(variable.OfMove, count)
		moves = moves[:len(turns)]
		result := w.columns[output][:len(turns)]
		switch {
		case number != nil:
			for i, turn := range turns {
				result[i] = cell(number(w.turns[turn], sim.Move(moves[i])))
			}
		case variable.Flag != nil:
			for i, turn := range turns {
				result[i] = flagOf(variable.Flag(w.turns[turn], sim.Move(moves[i])))
			}
		default:
			for i, turn := range turns {
				result[i] = cell(variable.Boxes(w.turns[turn], sim.Move(moves[i])))
			}
		}
	}
}

// listStep has a variable write its lists into the workspace, and gives their lengths.
func listStep[T any](output, index int, variable *registry.Variable[T]) step[T] {
	return func(w *workspace[T], count int) {
		if w.lists[index] == nil {
			w.lists[index] = new(listColumn)
		}
		lists := w.lists[index]
		turns, moves := w.subjects(variable.OfMove, count)
		for i, turn := range turns {
			length := len(variable.Numbers(lists[i][:0], w.turns[turn], sim.Move(moves[i])))
			if length < variable.MinLen || length > variable.MaxLen {
				panic("the variable " + variable.Name + " has a length that its row rules out")
			}
			w.columns[output][i] = cell(length)
		}
	}
}

// elementStep indexes a list variable. isByTurn is true if lanes index the lists of their turns.
func elementStep[T any](output, variable int, index place, isByTurn bool) step[T] {
	return func(w *workspace[T], count int) {
		lists := w.lists[variable]
		owners := everyTurn[:count]
		if isByTurn {
			owners = w.lanes.turn[:count]
		}
		indexes := w.column(index)[:len(owners)]
		result := w.columns[output][:len(owners)]
		for i, owner := range owners {
			// An index outside the list is doubted, so any element will do for it.
			result[i] = cell(lists[owner][uint64(indexes[i])%registry.LongestList])
		}
	}
}
