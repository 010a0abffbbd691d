package expression

import (
	"sync"

	"github.com/expr-lang/expr/ast"

	"fivedice/internal/habit"
	"fivedice/internal/registry"
)

// Limits on a compilation. Beyond them it takes a plainer way, with the same results.
const (
	// maxTabledNodes bounds the memory of an expression's hand tables, to about 2 MB.
	maxTabledNodes = 16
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
	hands registry.Hands[T]
	// losses is nil unless the expression reads them.
	losses     registry.LossesFunc[T]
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
	isNaN := t.isNaN(result)
	if result.isNumber() && purpose != ranksMoves {
		t.doubtIf(isNaN)
		result = flagValue(t.not(t.isZero(result)))
	}

	c := &compilation[T]{
		graph:     &t.graph,
		variables: variables,
		hands:     l.Hands,
		constants: map[cell]*column{},
		costs:     map[*node]testCost{},
	}
	fast := new(compiled[T])
	switch {
	case purpose == testsTurn:
		fast.keep = c.keepFlagged(result.node)
	case purpose == dropsMoves:
		fast.keep = preferFlagged(c.keepFlagged(t.not(result.node)))
	case result.kind == flagKind:
		fast.keep = preferFlagged(c.keepFlagged(result.node))
	case result.kind == wholeKind && t.mayReach(result, exactLimit/2).is(0):
		fast.keep = c.keepHighest(result.node)
	default:
		fast.keep = c.keepHighest(t.apply(floatToRank, t.float(result)))
	}
	fast.doubt = c.keepIfEver(t.doubt)
	fast.mayFail = fast.doubt
	if !isNaN.is(0) {
		fast.mayFail = c.keepIfEver(t.or(t.doubt, isNaN))
	}
	if c.usesHands {
		fast.hands = l.Hands
	}
	if hasLoss(variables) {
		fast.losses = l.Losses
	}
	fast.workspaces.New = func() any { return &workspace[T]{lists: make([]*listColumn, len(variables))} }
	return fast
}

// evaluate judges the turns of a batch from first on, as many as fit. It leaves the
// results in w.kept and w.doubted.
func (c *compiled[T]) evaluate(w *workspace[T], batch *habit.Batch[T], first int) {
	w.count = copy(w.among[:], batch.Moves()[first:])
	batch.PointAtTurns(first, w.turns[:w.count])
	c.prepare(w)
	defer scratches.Put(w.scratch)
	if c.doubt != nil { // Otherwise w.doubted stays empty.
		copy(w.doubted[:], w.among[:w.count])
		c.doubt(w, &w.doubted)
	}
	copy(w.kept[:], w.among[:w.count])
	c.keep(w, &w.kept)
}

// prepare gives a workspace its scratch, and what the expression reads of its turns at once: their hands and losses.
func (c *compiled[T]) prepare(w *workspace[T]) {
	w.scratch = scratches.Get().(*scratch)
	if c.hands != nil {
		c.hands.NumberHands(w.turns[:w.count], w.hands[:w.count])
	}
	if c.losses != nil {
		c.losses(w.turns[:w.count], w.losses[:w.count])
	}
}

// compilation is what the programs of one expression share while they are planned.
type compilation[T any] struct {
	graph     *graph
	variables []registry.Variable[T]
	hands     registry.Hands[T]
	constants map[cell]*column
	costs     map[*node]testCost
	// usesHands is true once there is a hand table, and tabledNodes counts the nodes whose values those hold.
	usesHands   bool
	tabledNodes int
	// splits counts the && and || taken apart in the current flag.
	splits int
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
