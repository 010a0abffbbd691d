package expression

import (
	"sync"
	"sync/atomic"

	"fivedice/sim"
)

// handLookup is a lookup table of nodes that depend only on the hand and the move. There are
// few hands, so each value is worked out once, when a game first comes to it.
//
// All goroutines share it. They write under the lock, and only then mark a move as known,
// so that reading a known move takes no lock.
type handLookup[T any] struct {
	// programs has one for each node.
	programs []*program[T]
	lock     sync.Mutex
	hands    []handEntry
	// values has a row for each hand and move, with a cell for each node. So one cache line
	// serves all of a lane's look-ups. It is nil in a table of one flag, which hands holds.
	values       []cell
	movesPerHand int
}

// handEntry holds two sets of a hand's moves: those that are known, and those whose flag is true.
type handEntry struct{ known, flagged atomic.Uint64 }

// newHandLookup returns a table that has room for the values of some nodes, or else for one flag.
func (c *compilation[T]) newHandLookup(nodes []*node, withValues bool) *handLookup[T] {
	c.usesHands = true
	hands, movesPerHand := c.hands.HandsAndMoves()
	table := &handLookup[T]{hands: make([]handEntry, hands), movesPerHand: movesPerHand}
	for _, n := range nodes {
		table.programs = append(table.programs, c.plan(task{node: n, perLane: true}, false))
	}
	if withValues {
		table.values = make([]cell, hands*movesPerHand*len(nodes))
	}
	return table
}

// learn makes sure that the table knows some moves of each of the workspace's turns.
func (t *handLookup[T]) learn(w *workspace[T], sets *moveSets) {
	if !t.findMissing(w, sets) {
		return
	}
	t.lock.Lock()
	defer t.lock.Unlock()
	t.findMissing(w, sets) // Another goroutine may have been first.
	for field, p := range t.programs {
		p.runForMoves(w, &w.missing, func(_ *lanes, results *column, _ *moveSets) { t.store(w, field, results) })
	}
	for i, moves := range w.missing[:w.count] {
		t.hands[w.hands[i]].known.Or(uint64(moves))
	}
}

// store writes one node's results for the workspace's lanes. field is the node's place in a row.
func (t *handLookup[T]) store(w *workspace[T], field int, results *column) {
	l := &w.lanes
	t.findRows(w)
	for i, result := range results[:l.count] {
		if t.values != nil {
			t.values[int(l.tableRows[i])+field] = result
		} else {
			t.hands[w.hands[l.turn[i]]].flagged.Or(uint64(result) << l.move[i])
		}
	}
}

// findMissing sets w.missing to the moves that are not known, and reports whether there are any.
func (t *handLookup[T]) findMissing(w *workspace[T], sets *moveSets) bool {
	hands := t.hands
	var union sim.Moves
	for i, moves := range sets[:w.count] {
		missing := moves &^ sim.Moves(hands[w.hands[i]].known.Load())
		w.missing[i] = missing
		union |= missing
	}
	return union != 0
}

// findRows sets where each lane's row begins.
func (t *handLookup[T]) findRows(w *workspace[T]) {
	l := &w.lanes
	movesPerHand := int32(t.movesPerHand)
	fields := int32(len(t.programs))
	for i := range l.tableRows[:l.count] {
		l.tableRows[i] = (w.hands[l.turn[i]]*movesPerHand + int32(l.move[i])) * fields
	}
}

// lookUp gives one field of each lane's row. The rows must have been learned and found.
func (t *handLookup[T]) lookUp(l *lanes, field int, result []cell) {
	values := t.values[field:]
	for i, row := range l.tableRows[:len(result)] {
		result[i] = values[row]
	}
}

// keepFlagged narrows each turn's set to the moves whose flag is as wanted.
func (t *handLookup[T]) keepFlagged(w *workspace[T], sets *moveSets, wanted bool) {
	t.learn(w, sets)
	hands := t.hands
	inversion := allMovesIf(!wanted)
	for i, hand := range w.hands[:w.count] {
		sets[i] &= sim.Moves(hands[hand].flagged.Load()) ^ inversion
	}
}

// allMovesIf returns the set of all moves, or the empty one, without a jump.
func allMovesIf(condition bool) sim.Moves { return sim.Moves(-flagOf(condition)) }
