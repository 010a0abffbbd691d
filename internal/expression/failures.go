package expression

import (
	"iter"
	"reflect"
	"slices"

	"github.com/expr-lang/expr/ast"

	"fivedice/internal/habit"
	"fivedice/internal/registry"
	"fivedice/sim"
)

// CanFail reports whether a chain of habits fails in any of some turns, which come in batches.
// specs are what the chain was compiled from, and movesOf gives a turn's moves.
//
// A decision table is worked out for turns that no game may come to, so a chain that can fail
// must not get one. Most expressions cannot fail at all, and then no turn is looked at. For the
// others, the chain is tried only on the turns that they doubt. An expression that needs the
// interpreter everywhere would take minutes, and so counts as failing unless its form rules that out.
func (l Language[T]) CanFail(
	specs []registry.HabitSpec, chain habit.Chain[T], batches iter.Seq[[]T], movesOf func(*T) sim.Moves,
) bool {
	suspects, canSearch := l.thatMayFail(specs)
	if !canSearch {
		return true
	}
	if len(suspects) == 0 {
		return false
	}
	for turns := range batches {
		for _, suspect := range suspects {
			for turn := range suspect.turnsInDoubt(turns, movesOf) {
				if chain.FailsIn(turn, movesOf(turn)) {
					return true
				}
			}
		}
	}
	return false
}

// NeverFails reports whether the form of some checked habits' expressions rules out that they fail.
func (l Language[T]) NeverFails(specs ...registry.HabitSpec) bool {
	suspects, canSearch := l.thatMayFail(specs)
	return canSearch && len(suspects) == 0
}

// thatMayFail returns those of some checked habits' expressions that are not sure to have a value.
// canSearch is false if one of them has no compiled form.
func (l Language[T]) thatMayFail(specs []registry.HabitSpec) (suspects []*compiled[T], canSearch bool) {
	canSearch = true
	add := func(e *expression[T], err error) {
		switch {
		case err != nil:
		case e.fast() == nil:
			canSearch = canSearch && ast.Find(e.tree(), isFallible) == nil
		case e.fast().mayFail != nil:
			suspects = append(suspects, e.fast())
		}
	}
	for _, spec := range specs {
		if spec.Expression != "" {
			add(l.compile(spec.Expression, purposeOf(spec), new(Failure)))
		}
		if spec.When != "" {
			add(l.condition(spec.When))
		}
	}
	return suspects, canSearch
}

// isFallible reports whether a node of a checked tree might fail, even if its operands do not.
func isFallible(node ast.Node) bool {
	if node.Type().Kind() == reflect.Interface {
		return true
	}
	switch n := node.(type) {
	case *ast.IdentifierNode, *ast.IntegerNode, *ast.StringNode, *ast.BoolNode, *ast.UnaryNode, *ast.ConditionalNode,
		*ast.VariableDeclaratorNode:
		return false
	case *ast.BinaryNode:
		return slices.Contains([]string{"/", "%", "**", "^", ".."}, n.Operator)
	}
	return true
}

// turnsInDoubt yields the turns in which the expression may fail for some move.
func (c *compiled[T]) turnsInDoubt(turns []T, movesOf func(*T) sim.Moves) iter.Seq[*T] {
	return func(yield func(*T) bool) {
		w := c.workspaces.Get().(*workspace[T])
		defer c.workspaces.Put(w)
		for first := 0; first < len(turns); first += columnLength {
			w.count = min(columnLength, len(turns)-first)
			for i := range w.count {
				w.turns[i] = &turns[first+i]
				w.kept[i] = movesOf(w.turns[i])
			}
			c.prepare(w)
			c.mayFail(w, &w.kept)
			scratches.Put(w.scratch)
			for i, moves := range w.kept[:w.count] {
				if moves != 0 && !yield(w.turns[i]) {
					return
				}
			}
		}
	}
}
