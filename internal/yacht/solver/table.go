package solver

import (
	"context"
	"slices"
	"sync/atomic"

	"fivedice/internal/habit"
	"fivedice/internal/kernel"
	"fivedice/internal/yacht/decisions"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// DecisionTable is a decision table: the move in every position, and so a very fast player. It is safe for
// concurrent use.
//
// It has a row only for some states, since games never come to most of them. A solution's own table begins empty,
// and gains a state's row when a game first comes there. A table for habits is filled beforehand, with the groups of
// states that games visit most, and works out the moves in the others each time that it is asked.
//
// A position's decision is a little-endian number of one or more bytes. Its lowest decisions.MoveBits hold
// the move, and above them is a bit for each habit, set if that habit changed the move. The layout is
//
//	entries[row][rerolls left][hand][byte]
//
// The first row is blank, and stands for all those that the table lacks.
type DecisionTable struct {
	*stateSpace
	solution *Solution
	chain    habit.Chain[yacht.Turn]
	// adapts is true if the solution is the one that plans around the chain.
	adapts bool
	// fallback decides the turns that the table lacks, and those that forbid the stored move.
	fallback sim.Player[yacht.Turn]

	// lanes is the number of states in a group. Without an upper bonus a node has a single state, and it is 1.
	lanes, entryBytes int
	entries           []byte
	// rows has the number of each state's row, or 0. A row is written before its number, and never changes.
	rows []atomic.Uint32
	// firstStates and states find a sheet's place in rows, and are small so as to stay in the cache. firstStates is
	// by node key. states is by the open upper boxes and the upper total, on which alone a node's state depends.
	firstStates *[nodeKeys]uint32
	states      *[upperBoxSets * upperSlots]uint8

	growth *growth // nil unless the table gains rows as games come by
}

// A game reads a DecisionTable directly only if it is a decisions.Table, and otherwise would just be slow.
var _ decisions.Table[yacht.Sheet] = (*DecisionTable)(nil)

const (
	upperBoxSets = 1 << dieFaces
	upperSlots   = 128 // a power of two above every upper total
)

// emptyTable returns a decision table, for some habits or none, that lacks every state.
func (s *Solution) emptyTable(chain habit.Chain[yacht.Turn]) *DecisionTable {
	t := &DecisionTable{
		chain:       chain,
		stateSpace:  s.stateSpace,
		solution:    s,
		fallback:    s,
		lanes:       kernel.Lanes,
		entryBytes:  entryBytesFor(len(chain)),
		firstStates: new([nodeKeys]uint32),
		states:      new([upperBoxSets * upperSlots]uint8),
	}
	if s.highestUpper() == 0 {
		t.lanes = 1
	}
	t.rows = kernel.NewTable[atomic.Uint32](s.groupCount * t.lanes)
	for _, level := range s.levels {
		for _, key := range level {
			t.firstStates[key] = s.nodes[key].firstGroup * uint32(t.lanes)
		}
	}
	for openUpper := range yacht.Boxes(upperBoxSets) {
		n := s.statesWith(openUpper)
		for upper := range upperSlots {
			t.states[int(openUpper)*upperSlots+upper] = uint8(n.stateOf(upper))
		}
	}
	return t
}

func (t *DecisionTable) rowBytes() int { return t.rules.Rolls * dice.Hands * t.entryBytes }

func (t *DecisionTable) groupBytes() int { return t.lanes * t.rowBytes() }

// Bytes returns the size of the entries.
func (t *DecisionTable) Bytes() int { return len(t.entries) }

// groupEntries returns the rows of one group of a node's states, or nil if they are not stored. The table must be
// one for habits.
func (t *DecisionTable) groupEntries(n *node, group int) []byte {
	row := int(t.rows[(int(n.firstGroup)+group)*t.lanes].Load())
	if row == 0 {
		return nil
	}
	return t.entries[row*t.rowBytes():][:t.groupBytes()]
}

// rowAt returns a state's row, for a pass over the states.
func (t *DecisionTable) rowAt(key nodeKey, state int, lacked *lackedGroup) []byte {
	number := t.rowOf(key, t.nodes[key].upperOf(state))
	if row := int(number.Load()); row != 0 {
		return t.entries[row*t.rowBytes():]
	}
	row := lacked.entriesOf(t, key, state/t.lanes)[state%t.lanes*t.rowBytes():][:t.rowBytes()]
	if t.growth != nil && len(t.entries) <= keptFromPassBytes {
		if first, hasRoom := t.takeRows(1); hasRoom {
			copy(t.entries[first*t.rowBytes():], row)
			number.Store(uint32(first))
		}
	}
	return row
}

// sinkInto returns the sink that writes the rows of one group. The table must have no habits.
func (t *DecisionTable) sinkInto(rows []byte) moveSink {
	return func(rerollsLeft int, moves []uint64) {
		wordsToRows(rows[rerollsLeft*dice.Hands:], t.rowBytes(), t.lanes, moves)
	}
}

// Layout implements decisions.Table.
func (t *DecisionTable) Layout() decisions.Layout {
	return decisions.Layout{Entries: t.entries, Habits: len(t.chain), EntryBytes: t.entryBytes}
}

// Locate implements decisions.Table. The sheets must be ones that can follow the start.
func (t *DecisionTable) Locate(sheets []yacht.Sheet, starts []int) {
	// A game calls this every turn. Local copies stay in registers, and the remainders spare a bounds check.
	firstStates := t.firstStates
	states := t.states
	rows := t.rows
	space := t.stateSpace
	rowBytes := t.rowBytes()
	starts = starts[:len(sheets)]
	for i, sheet := range sheets {
		key := space.keyOf(sheet)
		openUpper := uint(key) % upperBoxSets
		state := states[openUpper*upperSlots+uint(sheet.Upper())%upperSlots]
		starts[i] = int(firstStates[key]) + int(state)
	}
	kernel.Prefetch(rows, starts) // The entries have crowded most of these out of the cache.
	for i, state := range starts {
		starts[i] = int(rows[state].Load()) * rowBytes
	}
}

// Choose looks the moves up, and notes which habits changed them.
func (t *DecisionTable) Choose(ctx context.Context, turns []yacht.Turn, moves []sim.Move) error {
	unanswered := spareQuestions.Get().(*questions)
	defer spareQuestions.Put(unanswered)

	entries := t.entries
	blankBytes := t.rowBytes()
	hasHabits := len(t.chain) > 0
	for first := 0; first < len(turns); first += lookupBatch {
		var room [lookupBatch]int
		batch := turns[first:min(first+lookupBatch, len(turns))]
		for i, index := range t.fetch(batch, &room) {
			turn := &batch[i]
			move := sim.Move(entries[index] & moveMask)
			moves[first+i] = move
			if index < blankBytes || !turn.Moves().Has(move) {
				unanswered.add(first+i, *turn)
			} else if hasHabits {
				turn.Spot().NoteChanged(t.decisionAt(index) >> decisions.MoveBits)
			}
		}
	}
	return unanswered.ask(ctx, t.fallback, moves)
}

// decisionAt joins the bytes of a decision, given the index of its first.
func (t *DecisionTable) decisionAt(index int) uint64 {
	var decision uint64
	for i, part := range t.entries[index:][:t.entryBytes] {
		shift := uint(i*bitsPerByte) % wordBits // The remainder spares the test for a shift too long.
		decision |= uint64(part) << shift
	}
	return decision
}

// lookupBatch is how many turns are looked up together.
const lookupBatch = 128

// fetch returns the index of each turn's entry. Nearly every entry would miss the cache, so it prefetches them.
func (t *DecisionTable) fetch(turns []yacht.Turn, room *[lookupBatch]int) []int {
	var sheets [lookupBatch]yacht.Sheet
	for i := range turns {
		sheets[i] = turns[i].Sheet()
	}
	indexes := room[:len(turns)]
	t.Locate(sheets[:len(turns)], indexes)
	if t.growth != nil && slices.Contains(indexes, decisions.NotInTable) {
		t.grow(turns)
		t.Locate(sheets[:len(turns)], indexes)
	}
	for i := range turns {
		indexes[i] += (turns[i].Rerolls()*dice.Hands + int(turns[i].Hand())) * t.entryBytes
	}
	kernel.Prefetch(t.entries, indexes)
	return indexes
}
