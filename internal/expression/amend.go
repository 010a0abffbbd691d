package expression

import (
	"fmt"
	"math"
	"reflect"
	"slices"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/conf"
)

// The names that amend puts into a tree. No user can write them.
const (
	powerFunction     = "$power"
	wholeFunction     = "$whole"
	inRangeFunction   = "$inRange"
	noteEmptyFunction = "$noteEmpty"
	emptyListVariable = "$emptyList"
)

// amend rewrites a checked tree wherever Expr's result would be wrong, or depend on the processor.
//
//   - Expr's checker takes max(0, 1.5) for a whole number, after its first argument, and its
//     compiler trusts that in == and in. Those operands lose their types, so that the values decide.
//     So do the names that let gives.
//   - Go's conversion of an infinite or huge number to an integer depends on the processor.
//     Here it is an error.
//   - So do the last bits of math.Pow. Here they do not.
//   - The min or max of an empty list is nil. It leaves a note, for the error that may follow.
func amend(root *ast.Node, config *conf.Config) {
	expr.Function(powerFunction, callPower)(config)
	expr.Function(wholeFunction, callWhole)(config)
	expr.Function(inRangeFunction, callInRange)(config)
	expr.Function(noteEmptyFunction, callNoteEmpty)(config)

	// The notes quote the user's own text, so they are written before anything is rewritten.
	notes := map[ast.Node]string{}
	walk(root, func(node *ast.Node) {
		if call, ok := (*node).(*ast.BuiltinNode); ok && (call.Name == "min" || call.Name == "max") {
			notes[call] = fmt.Sprintf("%v has no value, because the list %v is empty", call, call.Arguments[0])
		}
		if let, ok := (*node).(*ast.VariableDeclaratorNode); ok {
			for _, use := range usesOf(let) {
				(*use).SetType(reflect.TypeFor[any]())
			}
		}
	})
	walk(root, func(node *ast.Node) {
		for _, operand := range wholeOperands(*node) {
			requireWhole(operand)
		}
		switch n := (*node).(type) {
		case *ast.BinaryNode:
			amendOperator(node, n)
		case *ast.BuiltinNode:
			if n.Name == "int" {
				requireWhole(&n.Arguments[0])
			}
			if note, ok := notes[n]; ok {
				place := &ast.IdentifierNode{Value: emptyListVariable}
				replaceByCall(node, noteEmptyFunction, n, place, &ast.StringNode{Value: note})
			}
		}
	})
}

func amendOperator(node *ast.Node, n *ast.BinaryNode) {
	switch n.Operator {
	case "**", "^":
		replaceByCall(node, powerFunction, n.Left, n.Right)
	case "==", "!=", "in":
		if bounds, ok := n.Right.(*ast.BinaryNode); ok && bounds.Operator == ".." && n.Operator == "in" {
			replaceByCall(node, inRangeFunction, n.Left, bounds.Left, bounds.Right)
			return
		}
		n.Left.SetType(reflect.TypeFor[any]())
		n.Right.SetType(reflect.TypeFor[any]())
	}
}

// wholeOperands returns the places of a node's index, or of the ends of its slice or range.
func wholeOperands(node ast.Node) []*ast.Node {
	switch n := node.(type) {
	case *ast.MemberNode:
		return []*ast.Node{&n.Property}
	case *ast.SliceNode:
		return slices.DeleteFunc([]*ast.Node{&n.From, &n.To}, func(end *ast.Node) bool { return *end == nil })
	case *ast.BinaryNode:
		if n.Operator == ".." {
			return []*ast.Node{&n.Left, &n.Right}
		}
	}
	return nil
}

// fractionCutter puts int() around each index or end that Expr's checker would refuse as fractional.
// Expr repeats it until nothing changes, since the checker finds no types beyond a refusal.
type fractionCutter struct{ hasCut bool }

// Visit implements ast.Visitor.
func (c *fractionCutter) Visit(node *ast.Node) {
	for _, operand := range wholeOperands(*node) {
		isFloat := (*operand).Type() == reflect.TypeFor[float64]()
		if isFloat {
			ast.Patch(operand, &ast.BuiltinNode{Name: "int", Arguments: []ast.Node{*operand}})
			c.hasCut = true
		}
	}
}

// Reset is called by Expr before each pass.
func (c *fractionCutter) Reset() { c.hasCut = false }

// ShouldRepeat is called by Expr after each pass.
func (c *fractionCutter) ShouldRepeat() bool { return c.hasCut }

// requireWhole checks a number that Expr is about to convert to an integer.
func requireWhole(node *ast.Node) {
	if mayBeFractional(*node) {
		replaceByCall(node, wholeFunction, *node)
	}
}

// mayBeFractional reports whether anything within an amended node may be a float64.
func mayBeFractional(root ast.Node) bool {
	makesFloat := func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.FloatNode, *ast.PointerNode: // The list of # lies outside the node.
			return true
		case *ast.BinaryNode:
			return n.Operator == "/"
		case *ast.IdentifierNode:
			return n.Value == powerFunction || n.Type() == reflect.TypeFor[float64]() || n.Type() == reflect.TypeFor[any]()
		case *ast.BuiltinNode:
			return slices.Contains([]string{"float", "floor", "ceil", "round"}, n.Name)
		}
		return false
	}
	return ast.Find(root, makesFloat) != nil
}

func replaceByCall(node *ast.Node, function string, arguments ...ast.Node) {
	ast.Patch(node, &ast.CallNode{Callee: &ast.IdentifierNode{Value: function}, Arguments: arguments})
}

// asFloat returns a number of either kind as a float64.
func asFloat(value any) (number float64, isNumber bool) {
	if whole, ok := value.(int); ok {
		return float64(whole), true
	}
	number, isNumber = value.(float64)
	return number, isNumber
}

func callPower(arguments ...any) (any, error) {
	base, baseIsNumber := asFloat(arguments[0])
	exponent, exponentIsNumber := asFloat(arguments[1])
	if !baseIsNumber || !exponentIsNumber {
		return nil, fmt.Errorf("invalid operation: %T ** %T", arguments[0], arguments[1])
	}
	return power(base, exponent), nil
}

// fitsWhole reports whether a number, without its fraction, fits in 64 bits. NaN does not.
func fitsWhole(number float64) bool { return number >= math.MinInt64 && number < -math.MinInt64 }

// callWhole drops the fraction of a float64, and passes any other value on.
func callWhole(arguments ...any) (any, error) {
	number, isFloat := arguments[0].(float64)
	switch {
	case !isFloat:
		return arguments[0], nil
	case math.IsInf(number, 0) || math.IsNaN(number):
		return nil, fmt.Errorf("%v cannot be made a whole number; was something divided by 0?", number)
	case !fitsWhole(number):
		return nil, fmt.Errorf("%v is too large for a whole number", number)
	}
	return int(number), nil
}

// callInRange is `value in low..high`, without making the list.
func callInRange(arguments ...any) (any, error) {
	low, lowIsWhole := arguments[1].(int)
	high, highIsWhole := arguments[2].(int)
	if !lowIsWhole || !highIsWhole {
		return nil, fmt.Errorf("invalid operation: %T .. %T", arguments[1], arguments[2])
	}
	switch value := arguments[0].(type) {
	case int:
		return low <= value && value <= high, nil
	case float64:
		return float64(low) <= value && value <= float64(high) && value == math.Floor(value), nil
	}
	return false, nil
}

// callNoteEmpty takes the result of min or max, a place for a note, and the note to leave if that is nil.
func callNoteEmpty(arguments ...any) (any, error) {
	if arguments[0] == nil {
		*arguments[1].(*string) = arguments[2].(string)
	}
	return arguments[0], nil
}
