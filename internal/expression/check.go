package expression

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/parser"

	"fivedice/internal/registry"
	"fivedice/internal/spelling"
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
	if err != nil && strings.HasPrefix(text, "let ") && !strings.Contains(text, ";") {
		return nil, errors.New("a let ends with ; and then comes what uses it, as in let n = 3; score > n")
	}
	if err != nil {
		return nil, errors.New(withHint(oneLineMessage(err)))
	}
	if err := writeOutLets(&tree.Node); err != nil {
		return nil, err
	}
	var used []registry.Variable[T]
	walk(&tree.Node, func(node *ast.Node) {
		if err != nil {
			return
		}
		switch n := (*node).(type) {
		case *ast.IdentifierNode:
			used, err = l.withVariable(used, n.Value, purpose)
		case *ast.BuiltinNode:
			err = cmp.Or(checkFunction(n), checkCommas(n.Arguments, len(n.Arguments) > 2))
		case *ast.ArrayNode:
			err = cmp.Or(checkDashes(n.Nodes), checkCommas(n.Nodes, false))
		case *ast.SequenceNode:
			err = errors.New("what comes before ; would be ignored; join the parts with && or +, or give each a habit")
		case *ast.StringNode:
			_, err = l.boxNamed(n.Value)
		}
	})
	return used, err
}

// writeOutLets puts the value of each let in the places of its name. Only the game's names are then
// left, and the limits see the whole: a few lets that each double the last would fill any memory.
func writeOutLets(root *ast.Node) (err error) {
	walk(root, func(node *ast.Node) {
		let, isLet := (*node).(*ast.VariableDeclaratorNode)
		if !isLet || err != nil {
			return
		}
		uses := usesOf(let)
		switch {
		case strings.HasPrefix(let.Name, "$"):
			err = fmt.Errorf("%s is for vary; let takes a name without $", let.Name)
		case countNodes(let)+len(uses)*countNodes(let.Value) > maxWrittenOutNodes:
			err = fmt.Errorf("with each let written out, it has over %d operators, names and numbers", maxWrittenOutNodes)
		default:
			for _, use := range uses {
				*use = let.Value
			}
		}
	})
	return err
}

// usesOf returns the places where the name that a let gives stands.
func usesOf(let *ast.VariableDeclaratorNode) []*ast.Node {
	var uses []*ast.Node
	walk(&let.Expr, func(node *ast.Node) {
		if name, ok := (*node).(*ast.IdentifierNode); ok && name.Value == let.Name {
			uses = append(uses, node)
		}
	})
	return uses
}

func countNodes(root ast.Node) int {
	count := 0
	walk(&root, func(*ast.Node) { count++ })
	return count
}

// withVariable adds the variable of a name to those that are used, unless it is among them.
func (l Language[T]) withVariable(used []registry.Variable[T], name string, purpose purpose) ([]registry.Variable[T], error) {
	isNamed := func(variable registry.Variable[T]) bool { return variable.Name == name }
	i := slices.IndexFunc(l.Variables, isNamed)
	switch {
	case i < 0:
		return nil, l.unknownVariableError(name)
	case l.Variables[i].OfMove && purpose == testsTurn:
		advice := "to rule out some moves, use avoid"
		if l.Variables[i].IsLoss {
			advice = fmt.Sprintf(`to limit what a habit may cost, put avoid: "%s >= 20" before it`, name)
		}
		return nil, fmt.Errorf("%s describes a move, and a condition is judged before any move; %s", name, advice)
	case slices.ContainsFunc(used, isNamed):
		return used, nil
	}
	return append(used, l.Variables[i]), nil
}

func (l Language[T]) unknownVariableError(name string) error {
	if box, err := l.boxNamed(name); err == nil {
		return fmt.Errorf("unknown variable %q; a box goes in quotes, as in box == '%s'", name, box)
	}
	if strings.HasPrefix(name, "$") {
		return fmt.Errorf("%s needs values under the strategy's vary, as in vary: {%s: [1, 2]}", name, cmp.Or(name[1:], "x"))
	}
	var names []string
	for _, variable := range l.Variables {
		names = append(names, variable.Name)
	}
	return spelling.Unknown("variable", name, slices.Concat(names, functions))
}

// boxNamed returns the name of the box that some text spells, by that name or by an alias.
func (l Language[T]) boxNamed(text string) (string, error) {
	if len(l.Boxes) == 0 {
		return "", fmt.Errorf("%q is text, and this game's expressions have none", text)
	}
	name, found := l.AllBoxes.Find(text)
	switch {
	case !found:
		return "", spelling.Unknown("box", text, l.Boxes)
	case !slices.Contains(l.Boxes, name):
		return "", fmt.Errorf("%s has no box %s", l.RuleSet, name)
	}
	return name, nil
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

// checkDashes refuses [5-9], which is a range in the rest of a config, but [-4] to Expr.
func checkDashes(elements []ast.Node) error {
	for _, element := range elements {
		difference, isBinary := element.(*ast.BinaryNode)
		if !isBinary || difference.Operator != "-" {
			continue
		}
		low, lowIsWhole := difference.Left.(*ast.IntegerNode)
		high, highIsWhole := difference.Right.(*ast.IntegerNode)
		if lowIsWhole && highIsWhole && high.Location().From == low.Location().To+len("-") && low.Value < high.Value {
			return fmt.Errorf("%d-%d is a difference here; write a range without brackets, as in x in %[1]d..%[2]d",
				low.Value, high.Value)
		}
	}
	return nil
}

// checkCommas refuses 1,000, which Expr takes for two numbers. If isStrict, it refuses 1,200 too.
func checkCommas(items []ast.Node, isStrict bool) error {
	for i := 1; i < len(items); i++ {
		group, isWhole := items[i].(*ast.IntegerNode)
		before, followsWhole := items[i-1].(*ast.IntegerNode)
		if !isWhole || !followsWhole {
			continue
		}
		place := group.Location()
		isGroup := place.From == before.Location().To+len(",") && place.To-place.From == len("000")
		if isGroup && (isStrict || group.Value < 100) {
			return fmt.Errorf("%d,%03d is ambiguous; write one number without a comma, or two with a space after it",
				before.Value, group.Value)
		}
	}
	return nil
}

// loopDepth returns how deep predicates, such as the second argument of count, nest within a node.
func loopDepth(root ast.Node) int {
	deepest := 0
	walk(&root, func(node *ast.Node) {
		if predicate, ok := (*node).(*ast.PredicateNode); ok {
			deepest = max(deepest, 1+loopDepth(predicate.Node))
		}
	})
	return deepest
}

// walk visits every node of a tree, each after its operands. visit may replace the node.
func walk(root *ast.Node, visit func(*ast.Node)) { ast.Walk(root, visitorFunc(visit)) }

type visitorFunc func(*ast.Node)

// Visit implements ast.Visitor.
func (f visitorFunc) Visit(node *ast.Node) { f(node) }
