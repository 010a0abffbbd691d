package solver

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
// An entry is some planes of a byte for each lane. Read as one little-endian number,
// a lane's bytes hold the move in the lowest moveBits, and above them a bit for each
// habit that changed it.
type Table struct {
	*space
	solution              *Solution
	habits, lanes, planes int
	entries               []byte
	// laneAt holds, by the open upper boxes and the upper total, how far into a node's entries a lane begins.
	laneAt [64 * 128]int32
}

const moveBits = 6

// MaxTableHabits is the most habits that a Table can keep track of.
const MaxTableHabits = 64 - moveBits

func planesFor(habits int) int { return (moveBits + habits + 7) / 8 }

func (s *Solution) newTable(habits int) *Table {
	t := &Table{space: s.space, solution: s, habits: habits, lanes: s.tableLanes(), planes: planesFor(habits)}
	t.entries = kernel.NewTable[byte](s.TableBytes(habits))
	for i := range t.laneAt {
		lane := s.nodes[s.key(yacht.Boxes(i/128), s.start.YachtMade())].lane(i % 128)
		t.laneAt[i] = int32(lane/kernel.Lanes*t.groupBytes() + lane%kernel.Lanes)
	}
	return t
}

func (s *space) tableLanes() int {
	if s.bonusAt == 0 {
		return 1
	}
	return kernel.Lanes
}

// TableBytes returns the size of a table with so many habits.
func (s *Solution) TableBytes(habits int) int {
	return s.groups * s.rules.Rolls * dice.Hands * s.tableLanes() * planesFor(habits)
}

// group returns the entries of one group of a node's lanes.
func (t *Table) group(n *node, group int) []byte {
	return t.entries[(int(n.firstGroup)+group)*t.groupBytes():][:t.groupBytes()]
}

// row returns those of its entries that have so many rerolls left.
func (t *Table) row(n *node, group, rerollsLeft int) []byte {
	size := dice.Hands * t.lanes * t.planes
	return t.group(n, group)[rerollsLeft*size:][:size]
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

func (t *Table) groupBytes() int { return t.rules.Rolls * dice.Hands * t.lanes * t.planes }

// Entries and Locate let the game read the table for itself, which is several times as fast as Choose.
func (t *Table) Entries() (entries []byte, habits, planes, planeStep int) {
	return t.entries, t.habits, t.planes, t.lanes
}

// Locate sets where each sheet's entries begin.
func (t *Table) Locate(sheets []yacht.Sheet, places []int) {
	nodes, yachtBit, groupBytes, places := t.nodes, t.yachtBit, t.groupBytes(), places[:len(sheets)]
	for i, sheet := range sheets {
		key := nodeKey(sheet.Open())
		if yachtBit != 0 && sheet.YachtMade() {
			key |= madeYacht
		}
		places[i] = int(nodes[key].firstGroup)*groupBytes + int(t.laneAt[uint(key)%64*128+uint(sheet.Upper())%128])
	}
}

// Choose looks the moves up. Where a turn does not allow that move, it plays the best that it does allow.
func (t *Table) Choose(_ context.Context, turns []yacht.Turn, moves []sim.Move) error {
	// Finding the places first leaves a loop so short that many cache misses overlap.
	var places [256]int
	var sheets [len(places)]yacht.Sheet
	stride := t.lanes * t.planes
	for len(turns) > 0 {
		batch := turns[:min(len(turns), len(places))]
		for i := range batch {
			sheets[i] = batch[i].Sheet()
		}
		t.Locate(sheets[:len(batch)], places[:])
		for i := range batch {
			places[i] += (batch[i].Rerolls()*dice.Hands + int(batch[i].Hand())) * stride
		}
		for i, place := range places[:len(batch)] {
			moves[i] = sim.Move(t.entries[place])
		}
		for i := range batch {
			if t.habits > 0 {
				t.noteChanges(&batch[i], places[i])
			}
			if moves[i] %= 1 << moveBits; !batch[i].Moves().Has(moves[i]) {
				moves[i] = t.solution.within(&batch[i])
			}
		}
		turns, moves = turns[len(batch):], moves[len(batch):]
	}
	return nil
}

func (t *Table) noteChanges(turn *yacht.Turn, place int) {
	var entry uint64
	for plane := range t.planes {
		entry |= uint64(t.entries[place+plane*t.lanes]) << (8 * plane & 63)
	}
	turn.Spot().NoteChanged(entry >> moveBits)
}
