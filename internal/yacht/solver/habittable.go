package solver

import (
	"context"
	"slices"

	"fivedice/internal/habit"
	"fivedice/internal/kernel"
	"fivedice/internal/parallel"
	"fivedice/internal/progress"
	"fivedice/internal/yacht/decisions"
	"fivedice/sim"
	"fivedice/sim/yacht"
)

const (
	bitsPerByte = 8
	wordBits    = 64
	moveMask    = 1<<decisions.MoveBits - 1

	// MaxTableHabits is the most habits that a DecisionTable can keep track of: a decision must fit in a word.
	MaxTableHabits = wordBits - decisions.MoveBits
)

// entryBytesFor returns the number of bytes in a decision.
func entryBytesFor(habits int) int {
	return (decisions.MoveBits + habits + bitsPerByte - 1) / bitsPerByte
}

// Groups returns the number of groups of states in a whole decision table.
func (t *DecisionTable) Groups() int { return int(t.openGroups()) }

// GroupBytes returns what each of them takes in a DecisionTable with so many habits.
func (t *DecisionTable) GroupBytes(habits int) int { return t.groupBytes() * entryBytesFor(habits) }

// TableRequest says how much of a DecisionTable to fill.
type TableRequest struct {
	// Groups is the most groups to store. With 0 the table serves only as a Policy.
	Groups int
	// TryEveryNode has the habits run on every position, stored or not, so that any that can fail has failed.
	TryEveryNode bool
}

// Tabulate returns a player that plays exactly as habit.Over(t, chain) does.
//
// The table must be a solution's own. There may be from 1 to MaxTableHabits habits. They may read
// the open boxes, the dice and the rerolls left, and nothing else. The only error is the context's.
func (t *DecisionTable) Tabulate(
	ctx context.Context, chain habit.Chain[yacht.Turn], request TableRequest,
) (*DecisionTable, error) {
	h := t.solution.emptyTable(chain)
	h.fallback = habit.Over(t, chain)
	if err := h.makeRoom(ctx, h.fallback, request.Groups); err != nil {
		return nil, err
	}

	// No node depends on another, so the levels need not wait for each other.
	keys := slices.Concat(t.levels[1:]...)
	if !request.TryEveryNode {
		keys = slices.DeleteFunc(keys, func(key nodeKey) bool { return !h.storesAnyOf(&t.nodes[key]) })
	}
	if len(keys) == 0 {
		return h, nil
	}
	task := progress.Start(ctx, "tabulating habits", int64(len(keys)))
	err := parallel.NewWorkers(h.newTabulator).Each(ctx, len(keys), func(w *tabulator, i int) {
		h.fillNode(w, keys[i])
		task.Add(1)
	})
	if err != nil {
		return nil, err
	}
	return h, nil
}

// makeRoom gives an empty table blank entries for the groups that a player visits most, up to a count.
func (t *DecisionTable) makeRoom(ctx context.Context, player sim.Player[yacht.Turn], count int) error {
	groups, err := t.busiestGroups(ctx, player, count)
	if err != nil {
		return err
	}
	for i, group := range groups {
		for lane := range t.lanes {
			t.rows[group*t.lanes+lane].Store(uint32(1 + i*t.lanes + lane))
		}
	}
	t.entries = kernel.NewTable[byte](t.rowBytes() + len(groups)*t.groupBytes())
	return nil
}

func (t *DecisionTable) storesAnyOf(n *node) bool {
	for group := range n.groupCount() {
		if t.groupEntries(n, group) != nil {
			return true
		}
	}
	return false
}

func (t *DecisionTable) fillNode(w *tabulator, key nodeKey) {
	w.setNode(key)
	n := &t.nodes[key]
	for group := range n.groupCount() {
		if entries := t.groupEntries(n, group); entries != nil {
			w.fillGroup(group, entries)
		}
	}
}
