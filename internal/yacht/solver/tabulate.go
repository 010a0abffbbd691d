package solver

import (
	"math"
	"slices"

	"fivedice/internal/habit"
	"fivedice/internal/kernel"
	"fivedice/internal/yacht/decisions"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// Tabulating habits.
//
// Habits narrow a turn's moves, and the base player, here a Solution, chooses among those that remain.
// If the habits read only the open boxes, the dice and the rerolls left, they leave the same moves in
// all the states of a node. So they are run once for each node, on every hand and number of rerolls.
//
// The choice among the remaining moves does depend on the state, but it seldom takes any arithmetic:
// either one move remains, or the base player's own move is among them. Only otherwise are the values of
// the other moves compared.
//
// A habit has changed a move if another would be played without it. The habits' filter reports which
// moves would remain without each habit, and the same choice is made among those.

// tabulator works out the entries of a DecisionTable, one node at a time. It is scratch memory for one goroutine.
type tabulator struct {
	base  *Solution
	table *DecisionTable

	// The current node, its turns in the order of a group's entries, and what the habits leave of them.
	key    nodeKey
	turns  []yacht.Turn
	filter habit.Filter[yacht.Turn]

	// The current group's decisions, as words with a byte for each lane. baseMoves has a word for each turn,
	// and decided one for each byte of its entry.
	baseMoves, decided []uint64

	// The current group, and whether the evaluator holds its values yet.
	group     int
	evaluated bool
	evaluator *evaluator
	values    MoveValues

	adapting
}

func (t *DecisionTable) newTabulator() *tabulator {
	s := t.solution
	w := &tabulator{
		base:      s,
		table:     t,
		turns:     slices.Repeat([]yacht.Turn{s.rules.Turn(s.start, 0, 0)}, s.rules.Rolls*dice.Hands),
		evaluator: s.newEvaluator(),
	}
	w.baseMoves = make([]uint64, len(w.turns))
	w.decided = make([]uint64, len(w.turns)*t.entryBytes)
	w.filter.Reset(len(w.turns))
	return w
}

// ignoreChanges spares the tabulator from finding out which habits changed a move.
func (t *tabulator) ignoreChanges() {
	for i := range t.filter.AlreadyChanged {
		t.filter.AlreadyChanged[i] = math.MaxUint64
	}
}

// setNode runs the habits on every turn of a node. It costs nothing if that is the current node.
func (t *tabulator) setNode(key nodeKey) {
	if t.key == key {
		return
	}
	t.key = key
	// Any sheet with the node's open boxes will do, since the habits read no more of it.
	const anyHand dice.Hand = 0
	sheet := t.base.start
	for box := range (sheet.Open() &^ t.key.open()).All() {
		sheet = t.base.rules.Fill(sheet, anyHand, box)
	}
	t.narrow(sheet)
}

// narrow runs the habits on every turn of a sheet.
func (t *tabulator) narrow(sheet yacht.Sheet) {
	for i := range t.turns {
		t.turns[i] = t.turns[i].At(sheet, dice.Hand(i%dice.Hands), i/dice.Hands)
		t.filter.Remaining[i] = t.turns[i].Moves()
	}
	t.filter.Narrow(t.table.chain, t.turns)
}

// fillGroup writes the entries of one of the current node's groups.
func (t *tabulator) fillGroup(group int, entries []byte) {
	t.group = group
	t.loadBaseMoves()
	t.decide()
	wordsToRows(entries, t.table.rowBytes(), t.table.lanes, t.decided)
}

// loadBaseMoves sets the current group's baseMoves.
func (t *tabulator) loadBaseMoves() {
	// Where the open boxes say all, a group is a single row, which the base player's table keeps for the next strategy.
	var room [lookupBatch]int
	start := decisions.NotInTable
	if t.base.detail == openBoxesOnly {
		start = t.base.table.fetch(t.turns[:1], &room)[0]
	}
	t.evaluated = start == decisions.NotInTable
	if t.evaluated {
		t.base.evaluateGroup(t.evaluator, t.key, t.group, t.keepBaseMoves)
		return
	}
	for turn, move := range t.base.table.entries[start:][:len(t.turns)] {
		t.baseMoves[turn] = kernel.Broadcast(move)
	}
}

// keepBaseMoves is a moveSink.
func (t *tabulator) keepBaseMoves(rerollsLeft int, moves []uint64) {
	copy(t.baseMoves[rerollsLeft*dice.Hands:], moves)
}

// decide sets the current group's decisions from its baseMoves.
func (t *tabulator) decide() {
	entryBytes := t.table.entryBytes
	clear(t.decided)
	for turn, remaining := range t.filter.Remaining {
		t.decided[turn*entryBytes] = t.chooseAmong(remaining, t.baseMoves[turn], turn)
	}
	for _, omission := range t.filter.Omissions {
		turn := int(omission.Turn)
		decision := t.decided[turn*entryBytes:]
		played := decision[0] & kernel.Broadcast(moveMask)
		changed := lanesThatDiffer(played, t.chooseAmong(omission.Moves, t.baseMoves[turn], turn))

		habitBit := decisions.MoveBits + int(omission.Habit)
		decision[habitBit/bitsPerByte] |= changed << (habitBit % bitsPerByte)
	}
}

// lanesThatDiffer compares two words of moves. It returns 1 in the bytes where they differ, and 0 in the
// others. No move has a byte's top bit, and adding the bits below it carries there from all but 0.
func lanesThatDiffer(a, b uint64) uint64 {
	const topBit = bitsPerByte - 1
	carried := (a ^ b) + kernel.Broadcast(1<<topBit-1)
	return (carried >> topBit) & kernel.Broadcast(1)
}

// chooseAmong returns the base player's choice among some of a turn's moves, given its choice among
// them all. Both are words with a byte for each lane.
func (t *tabulator) chooseAmong(allowed sim.Moves, baseMoves uint64, turn int) uint64 {
	if allowed&(allowed-1) == 0 { // Only one move is allowed.
		return kernel.Broadcast(uint8(allowed.First()))
	}
	if allowed == t.turns[turn].Moves() {
		return baseMoves
	}
	lanesAgree := isSameInEveryLane(baseMoves)
	if lanesAgree && allowed.Has(sim.Move(baseMoves)) {
		return baseMoves
	}
	moves := baseMoves
	for lane := range t.table.lanes {
		if !allowed.Has(sim.Move(baseMoves >> (lane * bitsPerByte))) {
			moves = withLane(moves, lane, t.bestInLane(allowed, &t.turns[turn], lane))
		}
	}
	return moves
}

// bestInLane works out the best of some moves, in one state of the current group.
func (t *tabulator) bestInLane(allowed sim.Moves, turn *yacht.Turn, lane int) sim.Move {
	e := t.evaluator
	if !t.evaluated {
		t.base.evaluateGroup(e, t.key, t.group, nil)
		t.evaluated = true
	}
	for move := range allowed.All() {
		t.values[move] = e.values[e.placeOfMove(turn, move)][lane]
	}
	return Best(allowed, &t.values)
}
