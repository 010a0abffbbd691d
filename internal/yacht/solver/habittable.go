package solver

import (
	"context"
	"slices"
	"sync"

	"fivedice/internal/habit"
	"fivedice/internal/kernel"
	"fivedice/internal/parallel"
	"fivedice/internal/progress"
	"fivedice/sim"
	"fivedice/sim/yacht"
)

// HabitTable is the decision table of a solution under habits. It may hold only the groups of states that
// games visit most, and in the others it runs the habits. It is safe for concurrent use.
//
// A position's decision is a little-endian number of one or more bytes. Its lowest yacht.MoveBits hold
// the move, and above them is a bit for each habit, set if that habit changed the move. The layout is
//
//	entries[stored group][lane][rerolls left][hand][byte]
//
// The first stored group is blank, and stands for all those that the table lacks.
type HabitTable struct {
	base  *Table
	chain habit.Chain[yacht.Turn]
	// plain decides what the table lacks.
	plain     yacht.Player
	questions sync.Pool

	entryBytes int
	partial    bool
	entries    []byte
	// storedAs has, for each group of the base table, its number among the stored groups, or 0.
	storedAs []uint32
}

var _ yacht.DecisionTable = (*HabitTable)(nil)

const (
	bitsPerByte = 8
	wordBits    = 64
	moveMask    = 1<<yacht.MoveBits - 1

	// MaxTableHabits is the most habits that a HabitTable can keep track of: a decision must fit in a word.
	MaxTableHabits = wordBits - yacht.MoveBits
)

// entryBytesFor returns the number of bytes in a decision.
func entryBytesFor(habits int) int { return (yacht.MoveBits + habits + bitsPerByte - 1) / bitsPerByte }

// Groups returns the number of groups of states in a whole decision table.
func (t *Table) Groups() int { return int(t.openGroups()) }

// GroupBytes returns what each of them takes in a HabitTable with so many habits.
func (t *Table) GroupBytes(habits int) int { return t.groupBytes() * entryBytesFor(habits) }

// TableRequest says how much of a HabitTable to fill.
type TableRequest struct {
	// Groups is the most groups to store. With 0 the table serves only as a Policy.
	Groups int
	// TryEveryNode has the habits run on every position, stored or not, so that any that can fail has failed.
	TryEveryNode bool
}

// Tabulate returns a player that plays exactly as habit.Over(t, chain) does.
//
// There may be from 1 to MaxTableHabits habits. They may read the open boxes, the dice and the rerolls
// left, and nothing else. The only error is the context's.
func (t *Table) Tabulate(ctx context.Context, chain habit.Chain[yacht.Turn], request TableRequest) (*HabitTable, error) {
	h := &HabitTable{
		base:       t,
		chain:      chain,
		plain:      habit.Over(t, chain),
		entryBytes: entryBytesFor(len(chain)),
		partial:    request.Groups < t.Groups(),
		storedAs:   make([]uint32, t.groupCount),
	}
	h.questions.New = func() any { return new(questions) }
	groups, err := t.busiestGroups(ctx, h.plain, request.Groups)
	if err != nil {
		return nil, err
	}
	for i, group := range groups {
		h.storedAs[group] = uint32(i + 1)
	}
	h.entries = kernel.NewTable[byte]((len(groups) + 1) * h.groupBytes())

	// No node depends on another, so the levels need not wait for each other.
	keys := slices.Concat(t.levels[1:]...)
	if !request.TryEveryNode {
		keys = slices.DeleteFunc(keys, func(key nodeKey) bool { return !h.storesAnyOf(&t.nodes[key]) })
	}
	if len(keys) == 0 {
		return h, nil
	}
	task := progress.Start(ctx, "tabulating habits", int64(len(keys)))
	err = parallel.NewWorkers(h.newTabulator).Each(ctx, len(keys), func(w *tabulator, i int) {
		h.fillNode(w, keys[i])
		task.Add(1)
	})
	if err != nil {
		return nil, err
	}
	return h, nil
}

func (h *HabitTable) storesAnyOf(n *node) bool {
	return slices.Max(h.storedAs[n.firstGroup:][:n.groupCount()]) > 0
}

func (h *HabitTable) fillNode(w *tabulator, key nodeKey) {
	w.setNode(key)
	n := &h.base.nodes[key]
	for group := range n.groupCount() {
		if entries := h.groupEntries(n, group); entries != nil {
			w.fillGroup(group, entries)
		}
	}
}

// Bytes returns the size of the entries.
func (h *HabitTable) Bytes() int { return len(h.entries) }

func (h *HabitTable) rowBytes() int { return h.entryBytes * h.base.rowBytes() }

func (h *HabitTable) groupBytes() int { return h.entryBytes * h.base.groupBytes() }

// groupEntries returns the entries of one group of a node's states, or nil if they are not stored.
func (h *HabitTable) groupEntries(n *node, group int) []byte {
	stored := int(h.storedAs[int(n.firstGroup)+group])
	if stored == 0 {
		return nil
	}
	return h.entries[stored*h.groupBytes():][:h.groupBytes()]
}

// Layout implements yacht.DecisionTable.
func (h *HabitTable) Layout() yacht.EntryLayout {
	return yacht.EntryLayout{
		Entries:    h.entries,
		Habits:     len(h.chain),
		EntryBytes: h.entryBytes,
		Partial:    h.partial,
	}
}

// Locate implements yacht.DecisionTable. The sheets must be ones that can follow the start.
func (h *HabitTable) Locate(sheets []yacht.Sheet, starts []int) {
	space := h.base.stateSpace
	groupBytes := h.groupBytes()
	rowBytes := h.rowBytes()
	starts = starts[:len(sheets)]
	for i, sheet := range sheets {
		n := &space.nodes[space.keyOf(sheet)]
		state := uint32(n.stateOf(sheet.Upper()))
		stored := h.storedAs[n.firstGroup+state/kernel.Lanes]
		start := int(stored)*groupBytes + int(state%kernel.Lanes)*rowBytes
		if stored == 0 {
			start = yacht.NotInTable
		}
		starts[i] = start
	}
}

// Choose looks the moves up, and notes which habits changed them. It runs the habits for a turn that
// the table lacks, or that does not allow the stored move.
func (h *HabitTable) Choose(ctx context.Context, turns []yacht.Turn, moves []sim.Move) error {
	if h.lacksAll(turns) {
		return h.plain.Choose(ctx, turns, moves)
	}
	unanswered := h.questions.Get().(*questions)
	defer h.questions.Put(unanswered)

	blankBytes := h.groupBytes()
	lookUp(h, turns, func(first int, indexes []int) {
		for i, index := range indexes {
			turn := &turns[first+i]
			decision := h.decisionAt(index)
			move := sim.Move(decision & moveMask)
			if index < blankBytes || !turn.Moves().Has(move) {
				unanswered.add(first+i, *turn)
				continue
			}
			moves[first+i] = move
			turn.Spot().NoteChanged(decision >> yacht.MoveBits)
		}
	})
	return unanswered.ask(ctx, h.plain, moves)
}

// lacksAll reports whether none of the turns is stored, as when a game that reads the table asks about the rest.
func (h *HabitTable) lacksAll(turns []yacht.Turn) bool {
	for i := range turns {
		if h.storedAs[h.base.groupOf(turns[i].Sheet())] != 0 {
			return false
		}
	}
	return true
}

// decisionAt joins the bytes of a decision, given the index of its first.
func (h *HabitTable) decisionAt(index int) uint64 {
	var decision uint64
	for i, part := range h.entries[index:][:h.entryBytes] {
		shift := uint(i*bitsPerByte) % wordBits // The remainder spares the test for a shift too long.
		decision |= uint64(part) << shift
	}
	return decision
}
