package expression

// node is one value in the graph of a compiled expression. The graph has no jumps and no loops.
type node struct {
	form      form
	dependsOn dependence
	// constant is the value of a constantNode.
	constant cell
	// variable is, for a variableNode or listNode, an index into the expression's variables.
	variable int
	// operation is that of an operationNode.
	operation *operation
	// inputs are the operands, and then nil.
	inputs [3]*node
}

// form is how a node gets its value.
type form uint8

const (
	constantNode form = iota
	// variableNode reads a variable that fits in a cell.
	variableNode
	// listNode reads a list of numbers. Its value is the list's length.
	listNode
	// elementNode has a listNode and a plain index as its inputs.
	elementNode
	operationNode
)

// dependence is a set of the things that a node's value may change with. It decides how often
// the value is worked out: once for a turn, once for a move, or once for all.
type dependence uint8

const (
	// onHand is the number of the turn's hand. See registry.Hands.
	onHand dependence = 1 << iota
	// onTurn is anything else about the turn.
	onTurn
	onMove
)

func (n *node) isConstant() bool { return n.form == constantNode }

func (n *node) is(constant cell) bool { return n.isConstant() && n.constant == constant }

// isOfMove reports whether the node may differ between the moves of a turn.
func (n *node) isOfMove() bool { return n.dependsOn&onMove != 0 }

// isOfHand reports whether the node follows from the hand and the move alone, and is no constant.
func (n *node) isOfHand() bool { return n.dependsOn&^onMove == onHand }

// graph makes nodes. It makes equal ones only once, and works out whatever is constant.
type graph struct {
	nodes map[node]*node
	// scratch holds the operands and the result of an operation on constants.
	scratch [3]column
}

func (g *graph) add(n node) *node {
	for _, input := range n.inputs {
		if input != nil {
			n.dependsOn |= input.dependsOn
		}
	}
	if g.nodes[n] == nil {
		g.nodes[n] = &n
	}
	return g.nodes[n]
}

func (g *graph) constant(c cell) *node { return g.add(node{form: constantNode, constant: c}) }

func (g *graph) flag(value bool) *node { return g.constant(flagOf(value)) }

// apply returns the node of an operation on one to three inputs.
func (g *graph) apply(op *operation, inputs ...*node) *node {
	n := node{form: operationNode, operation: op}
	copy(n.inputs[:], inputs)
	for i, input := range inputs {
		if !input.isConstant() {
			return g.add(n)
		}
		g.scratch[i][0] = input.constant
	}
	result := g.scratch[0][:1]
	op.apply(result, &g.scratch[0], &g.scratch[1], &g.scratch[2])
	return g.constant(result[0])
}

func (g *graph) and(a, b *node) *node {
	switch {
	case a.is(0) || b.is(1) || a == b:
		return a
	case b.is(0) || a.is(1):
		return b
	}
	return g.apply(andFlags, a, b)
}

func (g *graph) or(a, b *node) *node {
	switch {
	case a.is(1) || b.is(0) || a == b:
		return a
	case b.is(1) || a.is(0):
		return b
	}
	return g.apply(orFlags, a, b)
}

func (g *graph) not(a *node) *node {
	if a.operation == notFlag {
		return a.inputs[0]
	}
	return g.apply(notFlag, a)
}

// choose returns condition ? a : b.
func (g *graph) choose(condition, a, b *node) *node {
	switch {
	case condition.is(1) || a == b:
		return a
	case condition.is(0):
		return b
	}
	return g.apply(chooseByFlag, condition, a, b)
}

// chooseFlag is choose for two flags. It is made of && and ||, which can be judged on whole sets of moves.
func (g *graph) chooseFlag(condition, a, b *node) *node {
	return g.or(g.and(condition, a), g.and(g.not(condition), b))
}

// plus adds two whole numbers. A flag counts as 0 or 1.
func (g *graph) plus(a, b *node) *node {
	switch {
	case a.is(0):
		return b
	case b.is(0):
		return a
	}
	return g.apply(addWhole, a, b)
}
