package endgame

import (
	"fivedice/sim/dice"
	"fivedice/sim/express"
	"fivedice/strategies/internal/express/nextthrow"
)

// rows is the marks of a sheet's rows, four bits each.
type rows uint64

func rowsOf(sheet *express.Sheet) (r rows) {
	for i := range express.Rows {
		r |= rows(sheet.Marks(i+2)) << (4 * i)
	}
	return r
}

func (r rows) marks(row int) int { return int(r >> (4 * row) & 15) }

// layerKey is what sheets in a layer share: their fifth dice, and how many more
// free throws are played out.
type layerKey struct {
	fifth [6]uint8
	depth int
}

// layer holds the points still to come for sheets that differ only in their rows.
type layer struct {
	outlook *nextthrow.Outlook
	// next is the layer that a mark on each face leads to, or at 0 a free throw. It
	// is nil where the game ends, and for a free throw past the depth.
	next [7]*layer
	// alike maps a row's marks to one stand-in for all that would gain the same for
	// as long as the game can last. That merges most sheets near the end.
	alike  [express.Rows][16]uint8
	toCome table
	// values is scratch. One will do, since no layer leads back to itself.
	values nextthrow.Values
}

func (s *solver) layerOf(sheet *express.Sheet, depth int) *layer {
	key := keyOf(sheet, depth)
	if l := s.layers[key]; l != nil {
		return l
	}
	l := &layer{outlook: s.outlooks.Of(sheet)}
	s.layers[key] = l

	// Until three faces are in use, any row may yet be marked on a free throw.
	var markedFree [express.Rows]bool
	for _, split := range l.outlook.Splits[:l.outlook.FreeSplits] {
		markedFree[split.Low()-2], markedFree[split.High()-2] = true, true
	}
	for row := range express.Rows {
		throws := s.rules.MarksLeft(sheet)
		if markedFree[row] || l.outlook.FreeSplits == 0 {
			throws += depth
		}
		for marks := range express.FullRow + 1 {
			l.alike[row][marks] = s.standIn(row, marks, 2*throws)
		}
	}
	for _, split := range l.outlook.Splits {
		after, face := *sheet, split.Fifth()
		s.rules.Play(&after, split)
		switch {
		case l.next[face] != nil || after.Over():
		case face != 0:
			l.next[face] = s.layerOf(&after, depth)
		case depth > 0:
			l.next[face] = s.layerOf(&after, depth-1)
		}
	}
	return l
}

func keyOf(sheet *express.Sheet, depth int) layerKey {
	key := layerKey{depth: depth}
	for i := range key.fifth {
		key.fifth[i] = uint8(sheet.Fifth(i + 1))
	}
	return key
}

func (s *solver) standIn(row, marks, moreMarks int) uint8 {
	for other := express.FullRow; ; other-- {
		same := true
		for i := range moreMarks {
			same = same && s.gains[row][min(marks+i, express.FullRow)] == s.gains[row][min(other+i, express.FullRow)]
		}
		if same {
			return uint8(other)
		}
	}
}

func (l *layer) merge(r rows) (merged rows) {
	for row := range express.Rows {
		merged |= rows(l.alike[row][r.marks(row)]) << (4 * row)
	}
	return merged
}

// solve returns the points to come for merged rows, and stores them.
func (s *solver) solve(l *layer, r rows) int64 {
	if s.solved++; s.solved%4096 == 0 {
		s.err = s.ctx.Err()
	}
	if s.err != nil {
		return 0
	}
	// By row: what a first and a second mark gain.
	var gains [16][2]int64
	for row := range express.Rows {
		marks := r.marks(row)
		gains[row+2] = [2]int64{s.gains[row][marks], s.gains[row][marks+1]}
	}
	splits := l.outlook.Splits
	values := l.values[:len(splits)]
	for i, split := range splits {
		values[i] = gains[split.Low()%16][0] + gains[split.High()%16][isDouble(split)]
	}
	for from, to := 0, 0; from < len(splits); from = to {
		face := splits[from].Fifth()
		for to < len(splits) && splits[to].Fifth() == face {
			to++
		}
		if next := l.next[face]; next != nil {
			s.addToCome(next, r, splits[from:to], values[from:to])
		}
	}
	marking, free := l.outlook.Sum(&l.values)
	value := (marking + free) / dice.Throws
	if l.next[0] == nil {
		// Past the depth, a free throw is thrown again.
		value = marking / int64(dice.Throws-l.outlook.FreeWays)
	}
	l.toCome.put(r, value)
	return value
}

func (s *solver) addToCome(next *layer, r rows, splits []express.Split, values []int64) {
	// By row: how one and two marks change the merged rows.
	var steps [16][2]rows
	for row := range express.Rows {
		marks, alike := r.marks(row), &next.alike[row]
		once, twice := alike[min(marks+1, express.FullRow)], alike[min(marks+2, express.FullRow)]
		steps[row+2] = [2]rows{(rows(once) - rows(alike[marks])) << (4 * row), (rows(twice) - rows(once)) << (4 * row)}
	}
	base := next.merge(r)
	var room [66]rows
	afters := room[:len(splits)]
	for i, split := range splits {
		afters[i] = base + steps[split.Low()%16][0] + steps[split.High()%16][isDouble(split)]
	}
	s.touched += next.toCome.touch(afters)
	for i, after := range afters {
		toCome, known := next.toCome.get(after)
		if !known {
			toCome = s.solve(next, after)
		}
		values[i] += max(toCome, s.floor)
	}
}

func isDouble(split express.Split) int {
	if split.Low() == split.High() {
		return 1
	}
	return 0
}
