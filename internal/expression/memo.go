package expression

import (
	"math"
	"slices"

	"github.com/expr-lang/expr/ast"

	"fivedice/internal/registry"
	"fivedice/sim"
)

const (
	// maxMemoTurns bounds a memo to about 2 MB.
	maxMemoTurns = 4096
	// maxMemoNumbers is how many variables a memo can tell apart beside those of the hand.
	maxMemoNumbers = 4
)

// memo keeps what the interpreter gave for the moves of some turns. Turns that are alike in all that an
// expression reads share an entry. It is for one goroutine at a time.
type memo[T any] struct {
	// hands is nil unless a variable is OfHand, and others has the variables that are not.
	hands  registry.Hands[T]
	others []registry.Variable[T]
	// boxesAsked has the boxes about which the expression asks any of those that is a set.
	boxesAsked uint64
	entries    map[memoKey]*memoEntry
	// turn and hand are the arguments of NumberHands, which would otherwise be allocated for each call.
	turn [1]*T
	hand [1]int32
}

type memoKey struct {
	hand   int32
	others [maxMemoNumbers]uint64
}

type memoEntry struct {
	known  sim.Moves
	values [64]float64
}

// newMemo returns nil if an expression reads more than the dice, since its turns would seldom be alike.
func (l Language[T]) newMemo(tree ast.Node, variables []registry.Variable[T]) *memo[T] {
	m := &memo[T]{entries: map[memoKey]*memoEntry{}}
	for _, v := range variables {
		isOneNumber := !v.OfMove && (v.Number != nil || v.Boxes != nil)
		switch {
		case v.OfHand && l.Hands != nil:
			m.hands = l.Hands
		case isOneNumber && v.Reads == registry.ReadsDice && len(m.others) < maxMemoNumbers:
			m.others = append(m.others, v)
			if v.Boxes != nil {
				m.boxesAsked |= l.boxesAskedOf(v.Name, tree)
			}
		default:
			return nil
		}
	}
	return m
}

// boxesAskedOf returns the boxes that a checked tree looks for in a variable, as in 'yacht' in open. If it reads
// that variable in any other way, those are all boxes.
func (l Language[T]) boxesAskedOf(name string, tree ast.Node) (boxes uint64) {
	isVariable := func(node ast.Node) bool {
		identifier, ok := node.(*ast.IdentifierNode)
		return ok && identifier.Value == name
	}
	otherUses := 0
	walk(&tree, func(node *ast.Node) {
		if isVariable(*node) {
			otherUses++
		}
		if in, ok := (*node).(*ast.BinaryNode); ok && in.Operator == "in" && isVariable(in.Right) {
			if box, ok := in.Left.(*ast.StringNode); ok {
				boxes |= 1 << slices.Index(l.AllBoxes.Names(), box.Value)
				otherUses--
			}
		}
	})
	if otherUses > 0 {
		return math.MaxUint64
	}
	return boxes
}

// entryFor returns a turn's entry, which is valid until the next call.
func (m *memo[T]) entryFor(turn *T) *memoEntry {
	var key memoKey
	if m.hands != nil {
		m.turn[0] = turn
		m.hands.NumberHands(m.turn[:], m.hand[:])
		key.hand = m.hand[0]
	}
	for i := range m.others {
		if v := &m.others[i]; v.Number != nil {
			key.others[i] = uint64(v.Number(turn, 0))
		} else {
			key.others[i] = v.Boxes(turn, 0) & m.boxesAsked
		}
	}
	entry := m.entries[key]
	if entry == nil {
		if len(m.entries) == maxMemoTurns {
			clear(m.entries)
		}
		entry = new(memoEntry)
		m.entries[key] = entry
	}
	return entry
}
