package expression

import (
	"sync"
	"sync/atomic"

	"fivedice/sim"
)

// handTable is a lookup table of a node that depends only on the hand and the move. There
// are few of those, so each is worked out once, when a game first comes to it.
//
// All goroutines share it. They write under the lock, and only then mark a move as known,
// so that reading a known move takes no lock.
type handTable[T any] struct {
	program *program[T]
	lock    sync.Mutex
	hands   []handEntry
	// values has movesPerHand cells for each hand. A table of a flag may do without.
	values       []cell
	movesPerHand int
}

// handEntry holds two sets of a hand's moves: those that are known, and those whose value is not 0.
type handEntry struct{ known, flagged atomic.Uint64 }

// learn makes sure that the table knows some moves of each of the workspace's turns.
func (t *handTable[T]) learn(w *workspace[T], sets *moveSets) {
	if !t.findMissing(w, sets) {
		return
	}
	t.lock.Lock()
	defer t.lock.Unlock()
	t.findMissing(w, sets) // Another goroutine may have been first.
	t.program.runForMoves(w, &w.missing, func(l *lanes, results *column, _ *moveSets) {
		for i, result := range results[:l.count] {
			hand := int(w.hands[l.turn[i]])
			t.hands[hand].flagged.Or(uint64(flagOf(result != 0)) << l.move[i])
			if t.values != nil {
				t.values[hand*t.movesPerHand+int(l.move[i])] = result
			}
		}
	})
	for i, moves := range w.missing[:w.count] {
		t.hands[w.hands[i]].known.Or(uint64(moves))
	}
}

// findMissing sets w.missing to the moves that are not known, and reports whether there are any.
func (t *handTable[T]) findMissing(w *workspace[T], sets *moveSets) bool {
	hands := t.hands
	var union sim.Moves
	for i, moves := range sets[:w.count] {
		missing := moves &^ sim.Moves(hands[w.hands[i]].known.Load())
		w.missing[i] = missing
		union |= missing
	}
	return union != 0
}

// lookUp gives the value of each lane, whose move must be known.
func (t *handTable[T]) lookUp(w *workspace[T], result []cell) {
	values := t.values
	movesPerHand := t.movesPerHand
	moves := w.lanes.move[:len(result)]
	for i, turn := range w.lanes.turn[:len(result)] {
		result[i] = values[int(w.hands[turn])*movesPerHand+int(moves[i])]
	}
}

// keepFlagged narrows each turn's set to the moves whose flag is as wanted.
func (t *handTable[T]) keepFlagged(w *workspace[T], sets *moveSets, wanted bool) {
	t.learn(w, sets)
	hands := t.hands
	inversion := allMovesIf(!wanted)
	for i, hand := range w.hands[:w.count] {
		sets[i] &= sim.Moves(hands[hand].flagged.Load()) ^ inversion
	}
}

// allMovesIf returns the set of all moves, or the empty one, without a jump.
func allMovesIf(condition bool) sim.Moves { return sim.Moves(-flagOf(condition)) }
