package endgame

import "fivedice/sim/express"

// The solver cuts a sheet's rows into two halves, the outer and the inner, which are named after its
// loops. Eleven rows can be marked in hundreds of millions of ways, but five or six in only thousands.
// So each half lists its ways, called parts, and what one more mark turns each into.

const (
	// lowestSum is the sum of row 0.
	lowestSum = 2
	// maxHalfRows is the most rows in a half. A row's slot is its index among those of its half.
	maxHalfRows = 6
	// noSlot is the slot of every row of the other half. A mark there changes and gains nothing.
	noSlot = maxHalfRows
	slots  = maxHalfRows + 1
)

// rowMarks holds a number of marks for each row.
type rowMarks [express.Rows]int

func marksOf(sheet *express.Sheet) (marks rowMarks) {
	for row := range marks {
		marks[row] = sheet.Marks(row + lowestSum)
	}
	return marks
}

// rowSet says for each row whether it is in the set.
type rowSet [express.Rows]bool

// rowGains holds what one more mark adds to a row, in fixed point, by the marks that the row has.
// It goes one past a full row, for the second mark of a double.
type rowGains [express.FullRow + 2]int64

func gainsOf(rules *express.Rules, row int) (gains rowGains) {
	sum := row + lowestSum
	for marks := range express.FullRow {
		gains[marks] = int64(rules.RowScore(sum, marks+1)-rules.RowScore(sum, marks)) * point
	}
	return gains
}

// half is some of a sheet's rows, and the ways to mark them.
type half struct {
	rows   []int // by slot
	slotOf [express.Rows]uint8
	gains  [slots]rowGains
	// parts is in order of the marks added to the first part, which holds the solver's base.
	parts []part
	// partsUpTo[n] is the number of parts that have at most n added marks.
	partsUpTo []int
	// rootsWithin[slot][marks] is the roots that have at most so many marks in a slot.
	rootsWithin [maxHalfRows][express.FullRow + 1]rootSet
}

// partID is an index in half.parts.
type partID int32

// part is one way to mark the rows of a half.
type part struct {
	// next is the part that one more mark in a slot leaves. It is this same part if the row
	// is full, or if the part already has the most added marks of its half.
	next  [slots]partID
	marks [slots]uint8
}

// rootSet is a set of the solver's roots.
type rootSet uint8

// maxRootsApart is the most roots that get a bit each in a rootSet. A turn with few moves leads to far
// fewer sheets than its base does. With more moves, telling them apart saves less than it costs.
const maxRootsApart = 5

// newHalf returns a half whose only part is the base.
func newHalf(rules *express.Rules, rows []int, base *rowMarks, roots []express.Sheet) *half {
	h := &half{rows: rows, parts: make([]part, 1), partsUpTo: []int{1}}
	for row := range h.slotOf {
		h.slotOf[row] = noSlot
	}
	for slot, row := range rows {
		h.slotOf[row] = uint8(slot)
		h.gains[slot] = gainsOf(rules, row)
		h.parts[0].marks[slot] = uint8(base[row])
	}
	for i := range roots {
		bit := rootSet(1)
		if len(roots) <= maxRootsApart {
			bit <<= i
		}
		for slot, row := range rows {
			for marks := roots[i].Marks(row + lowestSum); marks <= express.FullRow; marks++ {
				h.rootsWithin[slot][marks] |= bit
			}
		}
	}
	return h
}

// listParts lists the parts that add at most so many marks to the base. It may be called only once.
//
// To make each part only once, it adds marks in order of slot. A mark in a slot before a part's last
// leads to a part that exists already: the one in which the two marks were made the other way round.
func (h *half) listParts(mostMarks int) {
	type origin struct {
		parent   partID
		lastSlot int
	}
	count := h.countParts(mostMarks)
	h.parts = append(make([]part, 0, count), h.parts[0])
	origins := make([]origin, 1, count)
	id := partID(0)
	for range mostMarks {
		for end := partID(len(h.parts)); id < end; id++ {
			from := origins[id]
			for slot := range h.rows {
				switch {
				case h.parts[id].marks[slot] == express.FullRow:
					// The part stays as it is.
				case slot < from.lastSlot:
					otherWayRound := h.parts[from.parent].next[slot]
					h.parts[id].next[slot] = h.parts[otherWayRound].next[from.lastSlot]
				default:
					h.parts[id].next[slot] = h.appendPart(id, slot)
					origins = append(origins, origin{parent: id, lastSlot: slot})
				}
			}
		}
		h.partsUpTo = append(h.partsUpTo, len(h.parts))
	}
}

// countParts returns the number of parts that add at most so many marks to the base.
func (h *half) countParts(mostMarks int) int {
	// ways[n] is the number of ways to add at most n marks to the rows so far.
	ways := make([]int, mostMarks+1)
	for n := range ways {
		ways[n] = 1
	}
	for slot := range h.rows {
		room := express.FullRow - int(h.parts[0].marks[slot])
		for n := mostMarks; n > 0; n-- {
			for marks := 1; marks <= min(room, n); marks++ {
				ways[n] += ways[n-marks]
			}
		}
	}
	return ways[mostMarks]
}

// appendPart makes the part that has one more mark than its parent.
func (h *half) appendPart(parent partID, slot int) partID {
	id := partID(len(h.parts))
	child := part{marks: h.parts[parent].marks}
	child.marks[slot]++
	for i := range child.next {
		child.next[i] = id
	}
	h.parts = append(h.parts, child)
	return id
}

// find returns the part that holds a sheet's marks, if it adds at most so many to the base.
func (h *half) find(marks *rowMarks, mostMarks int) (id partID, found bool) {
	for slot, row := range h.rows {
		added := marks[row] - int(h.parts[0].marks[slot])
		mostMarks -= added
		if added < 0 || mostMarks < 0 {
			return 0, false
		}
		for range added {
			id = h.parts[id].next[slot]
		}
	}
	return id, true
}

// step is what a split does to one half: the slots of its two marks, either of which may be noSlot.
type step struct{ first, second uint8 }

// stepNumbers is more than any step's number.
const stepNumbers = slots * slots

func (s step) number() int { return int(s.first)*slots + int(s.second) }

func (h *half) stepOf(split express.Split) step {
	low := h.slotOf[split.Low()-lowestSum]
	high := h.slotOf[split.High()-lowestSum]
	return step{first: min(low, high), second: max(low, high)}
}

// after returns the part that a step leaves.
func (h *half) after(id partID, s step) partID {
	return h.parts[h.parts[id].next[s.first]].next[s.second]
}

// gain returns what a step adds to the score at once, in fixed point.
func (h *half) gain(id partID, s step) int64 {
	marks := &h.parts[id].marks
	secondFinds := marks[s.second]
	if s.first == s.second {
		secondFinds++
	}
	return h.gains[s.first][marks[s.first]] + h.gains[s.second][secondFinds]
}
