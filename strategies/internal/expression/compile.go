package expression

import (
	"sync"

	"github.com/expr-lang/expr/ast"

	"fivedice/strategies/internal/habit"
	"fivedice/strategies/internal/registry"
)

// Limits on a compilation. Beyond them it takes a plainer way, with the same results.
const (
	// maxValueTables bounds the memory of an expression's hand tables, to about 2 MB.
	maxValueTables = 16
	// maxSplits is how many && and || are taken apart. Shared nodes could make that grow without end.
	maxSplits = 32
)

// compiled is the fast form of an expression. It is safe for concurrent use.
type compiled[T any] struct {
	// keep narrows each turn's moves to the highest, or to none where there is a NaN. For a
	// condition it leaves them all or none.
	keep narrowing[T]
	// doubt keeps the moves that only the interpreter can judge, apart from NaNs. mayFail keeps
	// those too. Each is nil if there can be none.
	doubt, mayFail narrowing[T]
	// hands is nil unless the expression has a variable of the hand.
	hands      registry.Hands[T]
	workspaces sync.Pool
}

// narrowing removes moves from the set of each of a workspace's turns.
type narrowing[T any] func(w *workspace[T], sets *moveSets)

// compileTree returns the fast form of a checked tree, or nil if it needs the interpreter.
func (l Language[T]) compileTree(tree ast.Node, variables []registry.Variable[T], purpose purpose) *compiled[T] {
	t := newTranslator(variables, l.AllBoxes.Names(), l.Hands != nil)
	result := t.notNil(t.translate(tree))
	if t.gaveUp || (result.kind != flagKind && !result.isNumber()) {
		return nil
	}
	isNaN := t.flag(false)
	if result.isNumber() && !result.isBelow(finiteLimit) && result.kind != wholeKind {
		isNaN = t.not(t.compare("==", result, result))
	}
	if result.isNumber() && purpose == testsTurn {
		t.doubtIf(isNaN)
		result = flagValue(t.not(t.isZero(result)))
	}

	c := &compilation[T]{
		graph:       &t.graph,
		variables:   variables,
		hands:       l.Hands,
		constants:   map[cell]*column{},
		valueTables: map[*node]*handTable[T]{},
		costs:       map[*node]testCost{},
	}
	fast := &compiled[T]{doubt: c.keepIfEver(t.doubt), mayFail: c.keepIfEver(t.or(t.doubt, isNaN))}
	switch {
	case purpose == testsTurn:
		fast.keep = c.keepFlagged(result.node)
	case result.kind == flagKind:
		fast.keep = preferFlagged(c.keepFlagged(result.node))
	case result.kind == wholeKind && result.isBelow(exactLimit):
		fast.keep = c.keepHighest(result.node)
	default:
		fast.keep = c.keepHighest(t.apply(floatToRank, t.float(result)))
	}
	if c.usesHands {
		fast.hands = l.Hands
	}
	fast.workspaces.New = func() any { return &workspace[T]{lists: make([]*listColumn, len(variables))} }
	return fast
}

// evaluate judges the turns of a batch from first on, as many as fit. It leaves the
// results in w.kept and w.doubted.
func (c *compiled[T]) evaluate(w *workspace[T], batch *habit.Batch[T], first int) {
	w.count = copy(w.among[:], batch.Moves()[first:])
	batch.PointAtTurns(first, w.turns[:w.count])
	c.numberHands(w)
	if c.doubt != nil { // Otherwise w.doubted stays empty.
		copy(w.doubted[:], w.among[:w.count])
		c.doubt(w, &w.doubted)
	}
	copy(w.kept[:], w.among[:w.count])
	c.keep(w, &w.kept)
}

func (c *compiled[T]) numberHands(w *workspace[T]) {
	if c.hands != nil {
		c.hands.NumberHands(w.turns[:w.count], w.hands[:w.count])
	}
}

// compilation is what the programs of one expression share while they are planned.
type compilation[T any] struct {
	graph       *graph
	variables   []registry.Variable[T]
	hands       registry.Hands[T]
	usesHands   bool
	constants   map[cell]*column
	valueTables map[*node]*handTable[T]
	costs       map[*node]testCost
	splits      int
}

func (c *compilation[T]) constantColumn(constant cell) *column {
	if c.constants[constant] == nil {
		filled := new(column)
		for i := range filled {
			filled[i] = constant
		}
		c.constants[constant] = filled
	}
	return c.constants[constant]
}

// flagTable returns a new hand table that holds only where a node is not 0.
func (c *compilation[T]) flagTable(n *node) *handTable[T] {
	c.usesHands = true
	hands, movesPerHand := c.hands.HandsAndMoves()
	return &handTable[T]{
		program:      c.plan(task{node: n, perLane: true}, false),
		hands:        make([]handEntry, hands),
		movesPerHand: movesPerHand,
	}
}

// valueTable returns the hand table of a node's values, or nil if there are too many.
func (c *compilation[T]) valueTable(n *node) *handTable[T] {
	if c.valueTables[n] == nil && len(c.valueTables) < maxValueTables {
		table := c.flagTable(n)
		table.values = make([]cell, len(table.hands)*table.movesPerHand)
		c.valueTables[n] = table
	}
	return c.valueTables[n]
}

// keepHighest keeps the moves of the highest rank.
func (c *compilation[T]) keepHighest(rank *node) narrowing[T] {
	p := c.plan(task{node: rank, perLane: true}, true)
	return func(w *workspace[T], sets *moveSets) { p.runForMoves(w, sets, (*lanes).keepHighest) }
}

// preferFlagged gives a turn all its moves back where a narrowing leaves none, since they are then all false.
func preferFlagged[T any](keepFlagged narrowing[T]) narrowing[T] {
	return func(w *workspace[T], sets *moveSets) {
		keepFlagged(w, sets)
		for i, among := range w.among[:w.count] {
			sets[i] = habit.Prefer(among, sets[i])
		}
	}
}
