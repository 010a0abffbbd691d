package expression

import (
	"errors"
	"fmt"
	"slices"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/parser"

	"fivedice/strategies/internal/registry"
	"fivedice/strategies/internal/spelling"
)

// functions are the library's functions that an expression may use. Each depends on
// nothing but its arguments, so a run repeats.
var functions = []string{
	"abs", "min", "max", "floor", "ceil", "round", "int", "float",
	"len", "sum", "count", "any", "all", "none", "filter", "map",
}

// checkNames refuses an expression that names anything outside the language, and returns
// the variables that it uses.
func (l Language[T]) checkNames(text string, purpose purpose) ([]registry.Variable[T], error) {
	tree, err := parser.Parse(text)
	if err != nil {
		return nil, errors.New(oneLineMessage(err))
	}
	checker := &nameChecker[T]{Language: l, purpose: purpose}
	ast.Walk(&tree.Node, checker)
	return checker.used, checker.err
}

// nameChecker visits each node of an expression, and keeps the first error.
type nameChecker[T any] struct {
	Language[T]
	purpose purpose

	used []registry.Variable[T]
	err  error
}

// Visit implements ast.Visitor.
func (c *nameChecker[T]) Visit(node *ast.Node) {
	if c.err != nil {
		return
	}
	switch n := (*node).(type) {
	case *ast.IdentifierNode:
		c.err = c.useVariable(n.Value)
	case *ast.BuiltinNode:
		c.err = checkFunction(n)
	case *ast.StringNode:
		c.err = c.checkBox(n.Value)
	case *ast.VariableDeclaratorNode:
		c.err = errors.New("let is not available")
	}
}

func (c *nameChecker[T]) useVariable(name string) error {
	isNamed := func(variable registry.Variable[T]) bool { return variable.Name == name }
	i := slices.IndexFunc(c.Variables, isNamed)
	if i < 0 {
		var names []string
		for _, variable := range c.Variables {
			names = append(names, variable.Name)
		}
		return spelling.Unknown("variable", name, slices.Concat(names, functions))
	}
	if c.Variables[i].OfMove && c.purpose == testsTurn {
		return fmt.Errorf("%s describes a move, and a condition is judged before any move", name)
	}
	if !slices.ContainsFunc(c.used, isNamed) {
		c.used = append(c.used, c.Variables[i])
	}
	return nil
}

func (c *nameChecker[T]) checkBox(text string) error {
	if len(c.Boxes) == 0 {
		return fmt.Errorf("%q is text, and this game's expressions have none", text)
	}
	if !slices.Contains(c.Boxes, text) {
		return spelling.Unknown("box", text, c.Boxes)
	}
	return nil
}

func checkFunction(call *ast.BuiltinNode) error {
	if !slices.Contains(functions, call.Name) {
		return spelling.Unknown("function", call.Name, functions)
	}
	if loopDepth(call) > maxLoops {
		return fmt.Errorf("functions over lists nest at most %d deep", maxLoops)
	}
	return nil
}

// loopDepth returns how deep predicates, such as the second argument of count, nest within a node.
func loopDepth(node ast.Node) int {
	var finder loopFinder
	ast.Walk(&node, &finder)
	return finder.deepest
}

type loopFinder struct{ deepest int }

// Visit implements ast.Visitor.
func (f *loopFinder) Visit(node *ast.Node) {
	if predicate, ok := (*node).(*ast.PredicateNode); ok {
		f.deepest = max(f.deepest, 1+loopDepth(predicate.Node))
	}
}
