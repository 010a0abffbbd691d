package expression

import (
	"fmt"
	"reflect"

	"github.com/expr-lang/expr/vm"

	"fivedice/internal/registry"
	"fivedice/sim"
)

// environment holds the values of an expression's variables, and a machine to run it on.
// It is for one goroutine at a time.
//
// Expr reads its variables from the fields of a struct, and checks an expression against
// their types. So a struct type is made at run time, with a field for each variable used.
type environment[T any] struct {
	machine vm.VM
	// values points to that struct. Expr takes it as an empty interface.
	values any
	// Each setter works out one variable, and stores it in its field.
	turnSetters, moveSetters []setter[T]
	// emptyList says which min or max last met an empty list, in the words of an error.
	emptyList string
}

type setter[T any] func(turn *T, move sim.Move)

func (l Language[T]) newEnvironment(variables []registry.Variable[T]) *environment[T] {
	var fields []reflect.StructField
	for i, variable := range variables {
		fields = append(fields, reflect.StructField{
			Name: fmt.Sprint("Variable", i),
			Type: typeOf(&variable),
			Tag:  reflect.StructTag(fmt.Sprintf("expr:%q", variable.Name)),
		})
	}
	fields = append(fields, reflect.StructField{
		Name: "EmptyList",
		Type: reflect.TypeFor[*string](),
		Tag:  reflect.StructTag(fmt.Sprintf("expr:%q", emptyListVariable)),
	})
	values := reflect.New(reflect.StructOf(fields))
	env := &environment[T]{machine: vm.VM{MemoryBudget: maxMemory}, values: values.Interface()}
	values.Elem().FieldByName("EmptyList").Set(reflect.ValueOf(&env.emptyList))
	for i, variable := range variables {
		if variable.IsLoss {
			env.addLossSetters(l.Losses, values.Elem().Field(i))
			continue
		}
		set := newSetter(&variable, values.Elem().Field(i), l.AllBoxes.Names())
		if variable.OfMove {
			env.moveSetters = append(env.moveSetters, set)
		} else {
			env.turnSetters = append(env.turnSetters, set)
		}
	}
	return env
}

func typeOf[T any](variable *registry.Variable[T]) reflect.Type {
	switch {
	case variable.Number != nil:
		return reflect.TypeFor[int]()
	case variable.IsLoss:
		return reflect.TypeFor[float64]()
	case variable.Flag != nil:
		return reflect.TypeFor[bool]()
	case variable.Box != nil:
		return reflect.TypeFor[string]()
	case variable.Numbers != nil:
		return reflect.TypeFor[[]int]()
	case variable.Boxes != nil:
		return reflect.TypeFor[[]string]()
	}
	panic(fmt.Sprintf("the row of the variable %q has no function", variable.Name))
}

// newSetter takes the field that was made with typeOf(variable), and the names of the boxes.
func newSetter[T any](variable *registry.Variable[T], field reflect.Value, boxes []string) setter[T] {
	switch place := field.Addr().Interface().(type) {
	case *int:
		return func(turn *T, move sim.Move) { *place = variable.Number(turn, move) }
	case *bool:
		return func(turn *T, move sim.Move) { *place = variable.Flag(turn, move) }
	case *string:
		return func(turn *T, move sim.Move) {
			*place = ""
			if box := variable.Box(turn, move); box != registry.NoBox {
				*place = boxes[box]
			}
		}
	case *[]int:
		return func(turn *T, move sim.Move) { *place = variable.Numbers((*place)[:0], turn, move) }
	case *[]string:
		return func(turn *T, move sim.Move) {
			set := variable.Boxes(turn, move)
			*place = (*place)[:0]
			for box, name := range boxes {
				if set&(1<<box) != 0 {
					*place = append(*place, name)
				}
			}
		}
	}
	panic(fmt.Sprintf("the variable %q has a field of type %v", variable.Name, field.Type()))
}

// setTurn works out the variables that do not depend on the move.
func (e *environment[T]) setTurn(turn *T) {
	for _, set := range e.turnSetters {
		set(turn, 0)
	}
}

// setMove works out the others.
func (e *environment[T]) setMove(turn *T, move sim.Move) {
	for _, set := range e.moveSetters {
		set(turn, move)
	}
}
