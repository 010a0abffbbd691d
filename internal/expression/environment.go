package expression

import (
	"github.com/expr-lang/expr/vm"

	"fivedice/internal/registry"
	"fivedice/sim"
)

// environment holds the values of an expression's variables, and a machine to run it on.
// It is for one goroutine at a time.
type environment[T any] struct {
	machine   vm.VM
	variables []registry.Variable[T]
	// values is what Expr reads, by name. It checks an expression against the types of their first values.
	values map[string]any
	// boxes holds the names of the boxes, by number.
	boxes []string
	// fetchLosses is nil unless the expression reads the losses.
	fetchLosses registry.LossesFunc[T]
	losses      [1]registry.MoveLosses
	// memo is nil unless turns can share their values. Each then has its own, in unshared.
	memo     *memo[T]
	unshared memoEntry
	// emptyList says which min or max last met an empty list, in the words of an error.
	emptyList string
}

func (l Language[T]) newEnvironment(variables []registry.Variable[T]) *environment[T] {
	env := &environment[T]{machine: vm.VM{MemoryBudget: maxMemory}, variables: variables, boxes: l.AllBoxes.Names()}
	env.values = map[string]any{emptyListVariable: &env.emptyList}
	for _, variable := range variables {
		env.values[variable.Name] = zeroOf(&variable)
	}
	if hasLoss(variables) {
		env.fetchLosses = l.Losses
	}
	return env
}

// zeroOf returns a value of a variable's type.
func zeroOf[T any](variable *registry.Variable[T]) any {
	switch {
	case variable.Number != nil:
		return 0
	case variable.IsLoss:
		return 0.0
	case variable.Flag != nil:
		return false
	case variable.Box != nil:
		return ""
	case variable.Numbers != nil:
		return []int{}
	}
	return []string{}
}

func (e *environment[T]) valueOf(variable *registry.Variable[T], turn *T, move sim.Move) any {
	switch {
	case variable.Number != nil:
		return variable.Number(turn, move)
	case variable.IsLoss:
		return e.losses[0][move]
	case variable.Flag != nil:
		return variable.Flag(turn, move)
	case variable.Box != nil:
		if box := variable.Box(turn, move); box != registry.NoBox {
			return e.boxes[box]
		}
		return ""
	case variable.Numbers != nil:
		return variable.Numbers(e.values[variable.Name].([]int)[:0], turn, move)
	}
	names := e.values[variable.Name].([]string)[:0]
	set := variable.Boxes(turn, move)
	for box, name := range e.boxes {
		if set&(1<<box) != 0 {
			names = append(names, name)
		}
	}
	return names
}

// setTurn works out the variables that do not depend on the move.
func (e *environment[T]) setTurn(turn *T) {
	if e.fetchLosses != nil {
		e.fetchLosses([]*T{turn}, e.losses[:])
	}
	e.set(false, turn, 0)
}

// setMove works out the others.
func (e *environment[T]) setMove(turn *T, move sim.Move) { e.set(true, turn, move) }

func (e *environment[T]) set(ofMove bool, turn *T, move sim.Move) {
	for i := range e.variables {
		if variable := &e.variables[i]; variable.OfMove == ofMove {
			e.values[variable.Name] = e.valueOf(variable, turn, move)
		}
	}
}
