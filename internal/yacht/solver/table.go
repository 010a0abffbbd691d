package solver

import (
	"context"
	"sync"

	"fivedice/internal/kernel"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// Table is a solution's decision table: its move in every position, and so a very fast player. It is safe
// for concurrent use.
//
// A state has a row of moves, by rerolls left and hand. The rows are in the order
//
//	entries[group][lane]
//
// Groups are counted through all the nodes. Without an upper bonus a node has a single state, and
// there is a single lane.
type Table struct {
	*stateSpace
	solution *Solution // for the turns that forbid the stored move

	lanes   int
	entries []byte
	// firstRows and states find a sheet's row, and are small so as to stay in the cache. firstRows is by node
	// key. states is by the open upper boxes and the upper total, on which alone a node's state depends.
	firstRows *[nodeKeys]uint32
	states    [upperBoxSets * upperSlots]uint8
}

// A game reads a Table directly only if it is a DecisionTable, and otherwise would just be slow.
var _ yacht.DecisionTable = (*Table)(nil)

const (
	upperBoxSets = 1 << dieFaces
	upperSlots   = 128 // a power of two above every upper total
)

// newTable returns a decision table for the caller to fill.
func (s *Solution) newTable() *Table {
	t := &Table{stateSpace: s.stateSpace, solution: s, lanes: kernel.Lanes, firstRows: new([nodeKeys]uint32)}
	if s.bonusAt == 0 {
		t.lanes = 1
	}
	t.entries = kernel.NewTable[byte](s.groupCount * t.groupBytes())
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

func (t *Table) rowBytes() int { return t.rules.Rolls * dice.Hands }

func (t *Table) groupBytes() int { return t.lanes * t.rowBytes() }

// groupEntries returns the rows of one group of a node's states.
func (t *Table) groupEntries(n *node, group int) []byte {
	size := t.groupBytes()
	return t.entries[(int(n.firstGroup)+group)*size:][:size]
}

// store writes what a moveSink receives.
func (t *Table) store(n *node, group, rerollsLeft int, moves []uint64) {
	wordsToRows(t.groupEntries(n, group)[rerollsLeft*dice.Hands:], t.rowBytes(), t.lanes, moves)
}

// Layout implements yacht.DecisionTable.
func (t *Table) Layout() yacht.EntryLayout {
	return yacht.EntryLayout{Entries: t.entries, EntryBytes: 1}
}

// Locate implements yacht.DecisionTable. The sheets must be ones that can follow the start.
func (t *Table) Locate(sheets []yacht.Sheet, starts []int) {
	// A game calls this every turn. Local copies stay in registers, and the remainders spare a bounds check.
	firstRows := t.firstRows
	space := t.stateSpace
	rowBytes := t.rowBytes()
	starts = starts[:len(sheets)]
	for i, sheet := range sheets {
		key := space.keyOf(sheet)
		openUpper := uint(key) % upperBoxSets
		state := t.states[openUpper*upperSlots+uint(sheet.Upper())%upperSlots]
		starts[i] = (int(firstRows[key]) + int(state)) * rowBytes
	}
}

// Choose looks the moves up. Where a turn does not allow the stored move, it plays the best among those
// that the turn does allow.
func (t *Table) Choose(_ context.Context, turns []yacht.Turn, moves []sim.Move) error {
	var forbidden sim.Moves
	lookUp(t, turns, func(first int, indexes []int) {
		for i, index := range indexes {
			move := sim.Move(t.entries[index])
			moves[first+i] = move
			forbidden |= 1 << (move % moveSlots) &^ turns[first+i].Moves()
		}
	})
	if forbidden != 0 {
		t.solution.replaceForbidden(turns, moves)
	}
	return nil
}

// lookupBatch is how many turns are looked up together.
const lookupBatch = 32

// lookUp finds the index of each turn's entry in a decision table, and passes them to read, a batch at a
// time, with the number of the batch's first turn. Nearly every entry would miss the cache, so it
// prefetches one batch while the one before is read.
func lookUp(table yacht.DecisionTable, turns []yacht.Turn, read func(first int, indexes []int)) {
	layout := table.Layout()
	entryBytes := layout.EntryBytes
	scratch := lookupScratches.Get().(*lookupScratch)
	defer lookupScratches.Put(scratch)

	var fetched []int
	for first := 0; first < len(turns); first += lookupBatch {
		batch := turns[first:min(first+lookupBatch, len(turns))]
		indexes := scratch.indexes[first/lookupBatch%len(scratch.indexes)][:len(batch)]
		for i := range batch {
			scratch.sheets[i] = batch[i].Sheet()
		}
		table.Locate(scratch.sheets[:len(batch)], indexes)
		for i := range batch {
			indexes[i] += (batch[i].Rerolls()*dice.Hands + int(batch[i].Hand())) * entryBytes
		}
		kernel.Prefetch(layout.Entries, indexes)
		read(first-len(fetched), fetched)
		fetched = indexes
	}
	read(len(turns)-len(fetched), fetched)
}

// lookupScratch is the memory of one call of lookUp, kept so that games allocate none.
type lookupScratch struct {
	sheets  [lookupBatch]yacht.Sheet
	indexes [2][lookupBatch]int // of the batch that is being fetched, and of the one that is being read
}

var lookupScratches = sync.Pool{New: func() any { return new(lookupScratch) }}
