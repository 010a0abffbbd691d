package expression

import (
	"math"
	"slices"

	"github.com/expr-lang/expr/ast"

	"fivedice/internal/registry"
)

// Limits on a translation. An expression beyond them is left to the interpreter.
const (
	maxGraphNodes = 5_000
	// maxVisits bounds the work of unrolling loops, even where it makes no nodes.
	maxVisits = 50_000
)

// translator turns a checked tree into a graph.
//
// The graph works out both sides of every &&, || and ?:, and so must not fail as it goes.
// Instead it has a flag, doubt, which is true wherever the interpreter would reach a step
// that fails, or whose result the graph cannot vouch for. Those turns go to the interpreter.
// So only the interpreter decides what is an error, and words it.
type translator struct {
	graph
	// variables holds the value of each name, and boxes the names of the boxes by number.
	variables map[string]value
	boxes     []string

	// reached is true where the interpreter would evaluate the current part.
	reached *node
	doubt   *node
	// dividesByZero is true where any division so far is by the whole number 0.
	dividesByZero *node
	// element and position are # and #index in the innermost loop. position is nil if it is not known.
	element  value
	position *node

	// memory is the most list elements that the interpreter may have made so far.
	memory int
	visits int
	// gaveUp is true if the expression has something that the graph cannot do. The values
	// from then on mean nothing.
	gaveUp bool
}

// kind is the type of a value.
type kind uint8

const (
	wholeKind kind = iota
	floatKind
	// mixedKind is whole in some turns and a float in others, as max(0, gain/10) is. It is
	// held as a float, which gives the same results while the whole ones are below exactLimit.
	mixedKind
	flagKind
	boxKind
	listKind
	// nilKind is the word nil.
	nilKind
)

// value is a translated part of an expression.
type value struct {
	kind kind
	// node holds the value, unless it is a list.
	node *node
	list *list
	// bound is at least the size of a number. If it is finite, then the number is infinite
	// or NaN only where dividesByZero.
	bound float64
	// isNil, if there is one, is true where the value is nil, as the max of an empty list is.
	isNil *node
}

func (v value) isNumber() bool { return v.kind <= mixedKind }

func flagValue(n *node) value { return value{kind: flagKind, node: n} }

func newTranslator[T any](variables []registry.Variable[T], boxes []string, hasHands bool) *translator {
	t := &translator{graph: graph{nodes: map[node]*node{}}, variables: map[string]value{}, boxes: boxes}
	t.reached = t.flag(true)
	t.doubt = t.flag(false)
	t.dividesByZero = t.flag(false)
	for i, variable := range variables {
		read := node{form: variableNode, variable: i, dependsOn: onTurn}
		// ReadsEverything rules out every fast path, and so this one.
		if hasHands && variable.OfHand && variable.Reads != registry.ReadsEverything {
			read.dependsOn = onHand
		}
		if variable.OfMove {
			read.dependsOn |= onMove
		}
		switch {
		case variable.Number != nil:
			t.variables[variable.Name] = value{kind: wholeKind, node: t.add(read), bound: registry.MaxVariable}
		case variable.IsLoss:
			t.variables[variable.Name] = value{kind: floatKind, node: t.add(read), bound: registry.MaxVariable}
		case variable.Flag != nil:
			t.variables[variable.Name] = flagValue(t.add(read))
		case variable.Box != nil:
			t.variables[variable.Name] = value{kind: boxKind, node: t.add(read)}
		case variable.Boxes != nil:
			t.variables[variable.Name] = t.setOfBoxes(t.add(read))
		default:
			read.form = listNode
			t.variables[variable.Name] = t.listVariable(t.add(read), variable.MinLen, variable.MaxLen)
		}
	}
	return t
}

// giveUp leaves the expression to the interpreter, and returns a value to go on with.
func (t *translator) giveUp() value {
	t.gaveUp = true
	return t.whole(0)
}

// doubtIf sends a turn to the interpreter if the current part is reached while a flag is true.
func (t *translator) doubtIf(flag *node) { t.doubt = t.or(t.doubt, t.and(t.reached, flag)) }

// translateIf translates a part that the interpreter evaluates only while a flag is true.
func translateIf[R any](t *translator, flag *node, translate func() R) R {
	outer := t.reached
	t.reached = t.and(outer, flag)
	defer func() { t.reached = outer }()
	return translate()
}

// translate returns the value of a tree, which may be nil.
func (t *translator) translate(tree ast.Node) value {
	t.visits++
	if t.gaveUp || t.visits > maxVisits || len(t.nodes) > maxGraphNodes {
		return t.giveUp()
	}
	switch n := tree.(type) {
	case *ast.IntegerNode:
		return t.whole(n.Value)
	case *ast.FloatNode:
		return value{kind: floatKind, node: t.constant(toCell(n.Value)), bound: math.Abs(n.Value)}
	case *ast.BoolNode:
		return flagValue(t.flag(n.Value))
	case *ast.StringNode:
		return value{kind: boxKind, node: t.constant(cell(slices.Index(t.boxes, n.Value)))}
	case *ast.NilNode:
		return value{kind: nilKind, isNil: t.flag(true)}
	case *ast.IdentifierNode:
		return t.variables[n.Value]
	case *ast.VariableDeclaratorNode:
		return t.let(n)
	case *ast.PointerNode:
		return t.pointer(n)
	case *ast.UnaryNode:
		return t.unary(n)
	case *ast.BinaryNode:
		return t.binary(n)
	case *ast.ConditionalNode:
		condition := t.condition(n.Cond)
		ifTrue := translateIf(t, condition, func() value { return t.translate(n.Exp1) })
		ifFalse := translateIf(t, t.not(condition), func() value { return t.translate(n.Exp2) })
		return t.either(condition, ifTrue, ifFalse)
	case *ast.BuiltinNode:
		return t.call(n)
	case *ast.ArrayNode:
		return t.listLiteral(n)
	case *ast.MemberNode:
		return t.member(n)
	case *ast.SliceNode:
		return t.slice(n)
	}
	return t.giveUp()
}

// let gives a name to a value. Expr's checker has seen to it that the name hides no other.
func (t *translator) let(n *ast.VariableDeclaratorNode) value {
	if table, isMap := n.Value.(*ast.MapNode); isMap && ast.Find(table, isVarying) == nil {
		// A map is no value of the graph. One of constants means the same wherever it is looked up.
		for _, use := range usesOf(n) {
			*use = table
		}
		t.countMemory(len(table.Pairs))
		return t.translate(n.Expr)
	}
	t.variables[n.Name] = t.translate(n.Value)
	return t.translate(n.Expr)
}

// isVarying reports whether a node is anything but a part of a map of constants.
func isVarying(node ast.Node) bool {
	switch node.(type) {
	case *ast.MapNode, *ast.PairNode, *ast.StringNode, *ast.IntegerNode, *ast.FloatNode, *ast.UnaryNode:
		return false
	}
	return true
}

// nilness returns the flag that a value is nil.
func (t *translator) nilness(v value) *node {
	if v.isNil == nil {
		return t.flag(false)
	}
	return v.isNil
}

// notNil returns a value for a use in which nil is an error.
func (t *translator) notNil(v value) value {
	t.doubtIf(t.nilness(v))
	v.isNil = nil
	return v
}

// asFlag returns the node of a value that must be true or false.
func (t *translator) asFlag(v value) *node {
	if v.kind != flagKind {
		return t.giveUp().node
	}
	return t.notNil(v).node
}

func (t *translator) condition(tree ast.Node) *node { return t.asFlag(t.translate(tree)) }

func (t *translator) unary(n *ast.UnaryNode) value {
	switch n.Operator {
	case "!", "not":
		return flagValue(t.not(t.condition(n.Node)))
	case "+":
		return t.translate(n.Node)
	case "-":
		return t.arithmetic("-", t.whole(0), t.number(n.Node))
	}
	return t.giveUp()
}

func (t *translator) binary(n *ast.BinaryNode) value {
	right := func() *node { return t.condition(n.Right) }
	switch n.Operator {
	case "&&", "and":
		left := t.condition(n.Left)
		return flagValue(t.and(left, translateIf(t, left, right)))
	case "||", "or":
		left := t.condition(n.Left)
		return flagValue(t.or(left, translateIf(t, t.not(left), right)))
	case "??":
		left := t.translate(n.Left)
		isNil := t.nilness(left)
		left.isNil = nil
		return t.either(isNil, translateIf(t, isNil, func() value { return t.translate(n.Right) }), left)
	case "==":
		return flagValue(t.equal(t.translate(n.Left), t.translate(n.Right)))
	case "!=":
		return flagValue(t.not(t.equal(t.translate(n.Left), t.translate(n.Right))))
	case "<", "<=", ">", ">=":
		return flagValue(t.compare(n.Operator, t.number(n.Left), t.number(n.Right)))
	case "+", "-", "*", "/", "%", "**", "^":
		return t.arithmetic(n.Operator, t.number(n.Left), t.number(n.Right))
	case "in":
		return flagValue(t.membership(t.translate(n.Left), n.Right))
	case "..":
		return t.rangeList(t.wholeNumber(n.Left), t.wholeNumber(n.Right))
	}
	return t.giveUp()
}

// either returns condition ? a : b.
func (t *translator) either(condition *node, a, b value) value {
	switch {
	case condition.is(1):
		return a
	case condition.is(0):
		return b
	case a.kind == listKind && b.kind == listKind:
		return t.eitherList(condition, a.list, b.list)
	case a.isNumber() && b.isNumber() && a.kind != b.kind:
		a = t.asMixed(a)
		b = t.asMixed(b)
	case a.kind != b.kind || a.kind == nilKind:
		return t.giveUp()
	}
	choose := t.choose
	if a.kind == flagKind {
		choose = t.chooseFlag
	}
	return value{
		kind:  a.kind,
		node:  choose(condition, a.node, b.node),
		bound: max(a.bound, b.bound),
		isNil: t.chooseFlag(condition, t.nilness(a), t.nilness(b)),
	}
}

// equal returns a == b. nil equals only nil.
func (t *translator) equal(a, b value) *node {
	var same *node
	switch {
	case a.kind == nilKind || b.kind == nilKind:
		same = t.flag(false)
	case a.isNumber() && b.isNumber():
		same = t.compare("==", a, b)
	case a.kind != b.kind:
		return t.giveUp().node
	case a.kind == listKind:
		same = t.equalLists(a.list, b.list)
	default:
		same = t.apply(equalWhole, a.node, b.node)
	}
	bothNil := t.and(t.nilness(a), t.nilness(b))
	neitherNil := t.not(t.or(t.nilness(a), t.nilness(b)))
	return t.or(bothNil, t.and(neitherNil, same))
}

func (t *translator) call(n *ast.BuiltinNode) value {
	switch n.Name {
	case "abs", "floor", "ceil", "round", "float":
		return t.numberFunction(n.Name, t.number(n.Arguments[0]))
	case "int":
		return t.wholeNumber(n.Arguments[0])
	case "min", "max":
		return t.extreme(n)
	case "len":
		return t.length(t.listOf(n.Arguments[0]))
	case "sum", "count", "any", "all", "none", "filter", "map":
		return t.loop(n)
	}
	return t.giveUp()
}
