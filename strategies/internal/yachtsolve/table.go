package yachtsolve

import (
	"context"
	"encoding/binary"

	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
	"fivedice/strategies/internal/kernel"
)

// Table is a strategy's move in every position, and so a very fast player.
//
// It is laid out as the solver writes it: by group of lanes, rerolls left and hand.
// An entry has a move for each lane, then for each habit a bit for each lane in
// which that habit changed the move.
type Table struct {
	*space
	lanes, habits int
	entries       []byte
}

func newTable(s *space, habits int) *Table {
	t := &Table{space: s, lanes: s.tableLanes(), habits: habits}
	t.entries = kernel.NewTable[byte](s.tableBytes(habits))
	return t
}

func (s *space) tableLanes() int {
	if s.bonusAt == 0 {
		return 1
	}
	return kernel.Lanes
}

func (s *space) tableBytes(habits int) int {
	return s.groups * s.rules.Rolls * dice.Hands * (s.tableLanes() + habits)
}

// row returns the entries of every hand.
func (t *Table) row(n *node, group, rerollsLeft int) []byte {
	size := dice.Hands * (t.lanes + t.habits)
	return t.entries[((int(n.firstGroup)+group)*t.rules.Rolls+rerollsLeft)*size:][:size]
}

// store writes a row of a table without habits.
func (t *Table) store(n *node, group, rerollsLeft int, moves []uint64) {
	row := t.row(n, group, rerollsLeft)
	if t.lanes == 1 {
		for hand, word := range moves {
			row[hand] = byte(word)
		}
		return
	}
	words := (*[dice.Hands * kernel.Lanes]byte)(row)
	for hand, word := range (*[dice.Hands]uint64)(moves) {
		binary.LittleEndian.PutUint64(words[hand*kernel.Lanes:], word)
	}
}

// Choose looks the moves up. It does not heed a turn whose moves have been narrowed.
func (t *Table) Choose(_ context.Context, turns []yacht.Turn, moves []sim.Move) error {
	// Finding the places first leaves a loop so short that many cache misses overlap.
	var places [256]int
	stride, rolls, nodes := t.lanes+t.habits, t.rules.Rolls, t.nodes
	for len(turns) > 0 {
		batch := turns[:min(len(turns), len(places))]
		for i := range batch {
			turn := &batch[i]
			n := &nodes[t.keyOf(turn.Sheet())]
			lane := n.lane(turn.Sheet().Upper())
			entry := ((int(n.firstGroup)+lane>>3)*rolls+turn.Rerolls())*dice.Hands + int(turn.Hand())
			places[i] = entry*stride<<3 | lane&7
		}
		for i, place := range places[:len(batch)] {
			moves[i] = sim.Move(t.entries[place>>3+place&7])
		}
		if t.habits > 0 {
			t.noteChanges(batch, places[:])
		}
		turns, moves = turns[len(batch):], moves[len(batch):]
	}
	return nil
}

func (t *Table) noteChanges(turns []yacht.Turn, places []int) {
	for i := range turns {
		var changed uint64
		for h, lanes := range t.entries[places[i]>>3+t.lanes:][:t.habits] {
			changed |= uint64(lanes>>(places[i]&7)&1) << (h & 63)
		}
		turns[i].Spot().NoteChanged(changed)
	}
}
