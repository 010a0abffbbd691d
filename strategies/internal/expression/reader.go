package expression

import (
	"errors"
	"fmt"
	"slices"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/parser"

	"fivedice/strategies/internal/spelling"
)

// reader checks the names in an expression, and learns how much of the game it reads.
type reader struct {
	variables []Variable
	words     []string
	ofMove    bool

	reach Reach
	err   error
}

func (r *reader) read(text string) error {
	tree, err := parser.Parse(text)
	if err != nil {
		return errors.New(message(err))
	}
	ast.Walk(&tree.Node, r)
	return r.err
}

// Visit implements ast.Visitor.
func (r *reader) Visit(node *ast.Node) {
	if r.err != nil {
		return
	}
	switch n := (*node).(type) {
	case *ast.IdentifierNode:
		r.err = r.use(n.Value)
	case *ast.BuiltinNode:
		if !slices.Contains(functions, n.Name) {
			r.err = spelling.Unknown("function", n.Name, functions)
		} else if loopDepth(n) > maxLoops {
			r.err = fmt.Errorf("functions over lists nest at most %d deep", maxLoops)
		}
	case *ast.StringNode:
		if len(r.words) == 0 {
			r.err = fmt.Errorf("%q is text, and this game's expressions have none", n.Value)
		} else if !slices.Contains(r.words, n.Value) {
			r.err = spelling.Unknown("box", n.Value, r.words)
		}
	case *ast.VariableDeclaratorNode:
		r.err = errors.New("let is not available")
	}
}

func (r *reader) use(name string) error {
	var names []string
	for _, v := range r.variables {
		if v.Name != name {
			names = append(names, v.Name)
			continue
		}
		if v.OfMove && !r.ofMove {
			return fmt.Errorf("%s describes a move, and a condition is judged before any move", name)
		}
		r.reach = max(r.reach, v.reach)
		return nil
	}
	return spelling.Unknown("variable", name, slices.Concat(names, functions))
}

// loopDepth returns how deep predicates nest within a node.
func loopDepth(node ast.Node) int {
	var deepest depthFinder
	ast.Walk(&node, &deepest)
	return int(deepest)
}

type depthFinder int

func (d *depthFinder) Visit(node *ast.Node) {
	if predicate, ok := (*node).(*ast.PredicateNode); ok {
		*d = max(*d, depthFinder(1+loopDepth(predicate.Node)))
	}
}
