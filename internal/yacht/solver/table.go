package solver

import (
	"context"

	"fivedice/internal/habit"
	"fivedice/internal/kernel"
	"fivedice/internal/yacht/decisions"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// DecisionTable is a decision table: the move in every position, and so a very fast player. It is that of a solution,
// alone or under habits. It may hold only the groups of states that games visit most, and works out the
// moves of the others when it is asked. It is safe for concurrent use.
//
// A position's decision is a little-endian number of one or more bytes. Its lowest decisions.MoveBits hold
// the move, and above them is a bit for each habit, set if that habit changed the move. The layout is
//
//	entries[stored group][lane][rerolls left][hand][byte]
//
// Groups are counted through all the nodes. Without an upper bonus a node has a single state, and there is a
// single lane. The first stored group is blank, and stands for all those that the table lacks.
type DecisionTable struct {
	*stateSpace
	solution *Solution
	chain    habit.Chain[yacht.Turn]
	// adapts is true if the solution is the one that plans around the chain.
	adapts bool
	// fallback decides the turns that the table lacks, and those that forbid the stored move.
	fallback sim.Player[yacht.Turn]

	lanes, entryBytes int
	entries           []byte
	// storedAs has, for each group, its number among the stored groups, or 0. It is nil if each is stored under
	// its own number. The first group is that of a finished game, and so is blank then too.
	storedAs []uint32
	// firstRows and states find a sheet's row, and are small so as to stay in the cache. firstRows is by node
	// key. states is by the open upper boxes and the upper total, on which alone a node's state depends.
	firstRows *[nodeKeys]uint32
	states    *[upperBoxSets * upperSlots]uint8
}

// A game reads a DecisionTable directly only if it is a decisions.Table, and otherwise would just be slow.
var _ decisions.Table[yacht.Sheet] = (*DecisionTable)(nil)

const (
	upperBoxSets = 1 << dieFaces
	upperSlots   = 128 // a power of two above every upper total
)

// newTable returns a decision table without any entries.
func (s *Solution) newTable() *DecisionTable {
	t := &DecisionTable{
		stateSpace: s.stateSpace,
		solution:   s,
		fallback:   s,
		lanes:      kernel.Lanes,
		entryBytes: 1,
		firstRows:  new([nodeKeys]uint32),
		states:     new([upperBoxSets * upperSlots]uint8),
	}
	if s.highestUpper() == 0 {
		t.lanes = 1
	}
	for _, level := range s.levels {
		for _, key := range level {
			t.firstRows[key] = s.nodes[key].firstGroup * uint32(t.lanes)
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

// emptyTable returns a decision table for some habits that lacks every group.
func (s *Solution) emptyTable(chain habit.Chain[yacht.Turn]) *DecisionTable {
	t := s.newTable()
	t.chain = chain
	t.entryBytes = entryBytesFor(len(chain))
	t.storedAs = make([]uint32, s.groupCount)
	return t
}

func (t *DecisionTable) rowBytes() int { return t.rules.Rolls * dice.Hands * t.entryBytes }

func (t *DecisionTable) groupBytes() int { return t.lanes * t.rowBytes() }

// Bytes returns the size of the entries.
func (t *DecisionTable) Bytes() int { return len(t.entries) }

// groupEntries returns the rows of one group of a node's states, or nil if they are not stored.
func (t *DecisionTable) groupEntries(n *node, group int) []byte {
	stored := int(n.firstGroup) + group
	if t.storedAs != nil {
		stored = int(t.storedAs[stored])
	}
	if stored == 0 {
		return nil
	}
	return t.entries[stored*t.groupBytes():][:t.groupBytes()]
}

// sinkInto returns the sink that writes the rows of one group. The table must have no habits.
func (t *DecisionTable) sinkInto(rows []byte) moveSink {
	return func(rerollsLeft int, moves []uint64) {
		wordsToRows(rows[rerollsLeft*dice.Hands:], t.rowBytes(), t.lanes, moves)
	}
}

// Layout implements decisions.Table.
func (t *DecisionTable) Layout() decisions.Layout {
	isPartial := len(t.entries) <= t.Groups()*t.groupBytes()
	return decisions.Layout{Entries: t.entries, Habits: len(t.chain), EntryBytes: t.entryBytes, Partial: isPartial}
}

// Locate implements decisions.Table. The sheets must be ones that can follow the start.
func (t *DecisionTable) Locate(sheets []yacht.Sheet, starts []int) {
	// A game calls this every turn. Local copies stay in registers, and the remainders spare a bounds check.
	firstRows := t.firstRows
	states := t.states
	storedAs := t.storedAs
	space := t.stateSpace
	rowBytes := t.rowBytes()
	starts = starts[:len(sheets)]
	for i, sheet := range sheets {
		key := space.keyOf(sheet)
		openUpper := uint(key) % upperBoxSets
		state := states[openUpper*upperSlots+uint(sheet.Upper())%upperSlots]
		row := firstRows[key] + uint32(state)
		if storedAs != nil {
			row = t.storedRow(row)
		}
		starts[i] = int(row) * rowBytes
	}
}

// storedRow returns the row that stands for one of a whole table, or decisions.NotInTable.
func (t *DecisionTable) storedRow(row uint32) uint32 {
	if t.lanes == 1 {
		return t.storedAs[row]
	}
	firstRow := t.storedAs[row/kernel.Lanes] * kernel.Lanes
	if firstRow == 0 {
		return decisions.NotInTable
	}
	return firstRow + row%kernel.Lanes
}

// Choose looks the moves up, and notes which habits changed them.
func (t *DecisionTable) Choose(ctx context.Context, turns []yacht.Turn, moves []sim.Move) error {
	unanswered := spareQuestions.Get().(*questions)
	defer spareQuestions.Put(unanswered)

	entries := t.entries
	blankBytes := t.groupBytes()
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
	for i := range turns {
		indexes[i] += (turns[i].Rerolls()*dice.Hands + int(turns[i].Hand())) * t.entryBytes
	}
	kernel.Prefetch(t.entries, indexes)
	return indexes
}
