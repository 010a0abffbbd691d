package solver

import (
	"context"
	"encoding/binary"

	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
	"fivedice/strategies/internal/kernel"
)

// Table is a decision table: a strategy's move in every position, and so a very fast player. It is safe
// for concurrent use.
//
// A position's decision is a little-endian number of one or more bytes. Its lowest yacht.MoveBits hold
// the move, and above them is a bit for each habit, set if that habit changed the move.
//
// The layout is the order in which the evaluator produces moves, eight states at a time:
//
//	entries[group][rerolls left][hand][plane][lane]
//
// Groups are counted through all the nodes. An entry is the decisions of a group's states for one hand
// and number of rerolls. Plane p of an entry has byte p of each decision, so that a plane is read or
// written as one word. Without an upper bonus a node has a single state, and a plane a single lane.
type Table struct {
	*stateSpace
	solution *Solution // for the turns that forbid the stored move

	habits, planes, lanes int
	entries               []byte
	// stateOffsets says how far into a node's entries the lane of a state begins. It is by the open upper
	// boxes and the upper total, on which alone that depends.
	stateOffsets [upperBoxSets * upperSlots]int32
}

// A game reads a Table directly only if it has the methods of a DecisionTable, and without them would
// just be slow.
var (
	_ yacht.Player        = (*Table)(nil)
	_ yacht.DecisionTable = (*Table)(nil)
)

const (
	upperBoxSets = 1 << dieFaces
	upperSlots   = 128 // a power of two above every upper total

	bitsPerByte = 8
	wordBits    = 64
	moveMask    = 1<<yacht.MoveBits - 1
)

// MaxTableHabits is the most habits that a Table can keep track of, since a decision must fit in a word.
const MaxTableHabits = wordBits - yacht.MoveBits

// planesFor returns the number of bytes in a decision.
func planesFor(habits int) int { return (yacht.MoveBits + habits + bitsPerByte - 1) / bitsPerByte }

// tableLanes returns the number of lanes in a plane.
func (s *stateSpace) tableLanes() int {
	if s.bonusAt == 0 {
		return 1
	}
	return kernel.Lanes
}

// TableBytes returns the size of a decision table with so many habits.
func (s *Solution) TableBytes(habits int) int {
	return s.groupCount * s.rules.Rolls * dice.Hands * planesFor(habits) * s.tableLanes()
}

// newTable returns a decision table for the caller to fill.
func (s *Solution) newTable(habits int) *Table {
	t := &Table{
		stateSpace: s.stateSpace,
		solution:   s,
		habits:     habits,
		planes:     planesFor(habits),
		lanes:      s.tableLanes(),
		entries:    kernel.NewTable[byte](s.TableBytes(habits)),
	}
	for openUpper := range yacht.Boxes(upperBoxSets) {
		n := &s.nodes[s.key(openUpper, s.start.YachtMade())]
		for upper := range upperSlots {
			state := n.stateOf(upper)
			offset := state/kernel.Lanes*t.groupBytes() + state%kernel.Lanes
			t.stateOffsets[int(openUpper)*upperSlots+upper] = int32(offset)
		}
	}
	return t
}

func (t *Table) entryBytes() int { return t.planes * t.lanes }

func (t *Table) groupBytes() int { return t.rules.Rolls * dice.Hands * t.entryBytes() }

// groupEntries returns the entries of one group of a node's states, by rerolls left and hand.
func (t *Table) groupEntries(n *node, group int) []byte {
	size := t.groupBytes()
	return t.entries[(int(n.firstGroup)+group)*size:][:size]
}

// handEntries returns a group's entries for one number of rerolls left, by hand.
func (t *Table) handEntries(n *node, group, rerollsLeft int) []byte {
	size := dice.Hands * t.entryBytes()
	return t.groupEntries(n, group)[rerollsLeft*size:][:size]
}

// store writes what a moveSink receives, in a decision table without habits.
func (t *Table) store(n *node, group, rerollsLeft int, moves []uint64) {
	entries := t.handEntries(n, group, rerollsLeft)
	if t.lanes == 1 {
		for hand, word := range moves {
			entries[hand] = byte(word)
		}
		return
	}
	// As arrays, they need no bounds checks.
	planes := (*[dice.Hands * kernel.Lanes]byte)(entries)
	for hand, word := range (*[dice.Hands]uint64)(moves) {
		binary.LittleEndian.PutUint64(planes[hand*kernel.Lanes:], word)
	}
}

// Entries returns the table's bytes and their layout. With Locate, it lets a game read the table for
// itself, which is several times as fast as Choose.
func (t *Table) Entries() (entries []byte, habits, planes, planeStep int) {
	return t.entries, t.habits, t.planes, t.lanes
}

// Locate sets places[i] to the index of the first decision for sheets[i]: that of hand 0 with no rerolls
// left. The sheets must be ones that can follow the start.
func (t *Table) Locate(sheets []yacht.Sheet, places []int) {
	// A game calls this every turn. Local copies stay in registers, and the remainders spare a bounds check.
	nodes := t.nodes
	tellsYachts := t.yachtBit != 0
	groupBytes := t.groupBytes()
	places = places[:len(sheets)]
	for i, sheet := range sheets {
		key := nodeKey(sheet.Open())
		if tellsYachts && sheet.YachtMade() {
			key |= yachtMadeBit
		}
		openUpper := uint(key) % upperBoxSets
		stateOffset := t.stateOffsets[openUpper*upperSlots+uint(sheet.Upper())%upperSlots]
		places[i] = int(nodes[key].firstGroup)*groupBytes + int(stateOffset)
	}
}

// lookupBatch is how many turns Choose looks up together.
const lookupBatch = 256

// Choose looks the moves up, and notes which habits changed them. Where a turn does not allow the
// stored move, it plays the solution's best among those that the turn does allow.
func (t *Table) Choose(_ context.Context, turns []yacht.Turn, moves []sim.Move) error {
	var sheets [lookupBatch]yacht.Sheet
	var places [lookupBatch]int
	entryBytes := t.entryBytes()
	for len(turns) > 0 {
		batch := turns[:min(len(turns), lookupBatch)]
		for i := range batch {
			sheets[i] = batch[i].Sheet()
		}
		t.Locate(sheets[:len(batch)], places[:])
		for i := range batch {
			places[i] += (batch[i].Rerolls()*dice.Hands + int(batch[i].Hand())) * entryBytes
		}
		// Nearly every read misses the cache. In a loop that does nothing else, many misses overlap.
		for i, place := range places[:len(batch)] {
			moves[i] = sim.Move(t.entries[place] & moveMask)
		}
		if t.habits > 0 {
			for i := range batch {
				batch[i].Spot().NoteChanged(t.decisionAt(places[i]) >> yacht.MoveBits)
			}
		}
		for i := range batch {
			if !batch[i].Moves().Has(moves[i]) {
				moves[i] = t.solution.bestMove(&batch[i])
			}
		}
		turns = turns[len(batch):]
		moves = moves[len(batch):]
	}
	return nil
}

// decisionAt joins the bytes of a decision, given the index of its first.
func (t *Table) decisionAt(place int) uint64 {
	var decision uint64
	for plane := range t.planes {
		shift := uint(plane*bitsPerByte) % wordBits // The remainder spares the test for a shift too long.
		decision |= uint64(t.entries[place+plane*t.lanes]) << shift
	}
	return decision
}
