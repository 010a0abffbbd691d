package endgame

import (
	"fivedice/sim/express"
	"fivedice/strategies/internal/express/nextthrow"
)

// A layer is all the sheets that have the same fifth dice and the same depth (the number of
// free throws still to be played out). They differ only in their rows, so they share their
// legal splits and the layers that those lead to. Every throw marks a fifth die or uses up
// depth, so no layer leads back to itself.
//
// Near the end, many counts of marks in a row have the same future. With one throw left, a
// row gains the same from its next two marks whether it has 5, 6, 7 or 8. A layer maps all
// such counts to one representative, and keeps values only for rows merged in that way. That
// loses nothing, and merges most sheets near the end.

const (
	dieFaces   = 6
	bitsPerRow = 4
	rowMask    = 1<<bitsPerRow - 1
)

// packedRows holds the marks of a sheet's rows, bitsPerRow bits each, with row 0 lowest.
type packedRows uint64

func packRow(row int, marks uint8) packedRows { return packedRows(marks) << (bitsPerRow * row) }

func packRows(sheet *express.Sheet) (rows packedRows) {
	for row := range express.Rows {
		rows |= packRow(row, uint8(sheet.Marks(row+lowestSum)))
	}
	return rows
}

func (r packedRows) marks(row int) int { return int(r>>(bitsPerRow*row)) & rowMask }

// layerKey is what the sheets of a layer have in common.
type layerKey struct {
	fifthMarks [dieFaces]uint8
	depth      int
}

type layer struct {
	depth   int
	options *nextthrow.Options
	// branches covers the splits that lead on to another layer. The others end the game, or
	// are free throws past the depth.
	branches []branch
	// representative[row][marks] is the count that stands for marks in merged rows.
	representative [express.Rows][rowMask + 1]uint8
	// futures holds the future value of each merged rows that has been solved.
	futures hashTable
	// splitValues is scratch for solve. One will do, since no layer leads back to itself.
	splitValues nextthrow.Values
}

// branch says that options.Splits[from:to], which have the same fifth die, lead to next.
type branch struct {
	from, to int
	next     *layer
}

// layerOf returns a sheet's layer. The first call makes it, and all the layers that it leads to.
func (s *solver) layerOf(sheet *express.Sheet, depth int) *layer {
	key := layerKey{depth: depth}
	for i := range key.fifthMarks {
		key.fifthMarks[i] = uint8(sheet.Fifth(i + 1))
	}
	l, known := s.layers[key]
	if !known {
		l = s.newLayer(sheet, depth)
		s.layers[key] = l
	}
	return l
}

func (s *solver) newLayer(sheet *express.Sheet, depth int) *layer {
	l := &layer{depth: depth, options: s.options.For(sheet)}
	for row := range express.Rows {
		throwsLeft := s.rules.MarksLeft(sheet)
		if freeThrowCanMark(l.options, row+lowestSum) {
			throwsLeft += depth
		}
		for marks := range express.FullRow + 1 {
			l.representative[row][marks] = s.highestEquivalent(row, marks, 2*throwsLeft)
		}
	}

	splits := l.options.Splits
	for from := 0; from < len(splits); {
		to := from
		for to < len(splits) && splits[to].Fifth() == splits[from].Fifth() {
			to++
		}
		if next := s.layerAfter(*sheet, splits[from], depth); next != nil {
			l.branches = append(l.branches, branch{from: from, to: to, next: next})
		}
		from = to
	}
	return l
}

// layerAfter returns the layer that a split leads to. It is nil if the split ends the game,
// or is a free throw past the depth.
func (s *solver) layerAfter(sheet express.Sheet, split express.Split, depth int) *layer {
	s.rules.Play(&sheet, split)
	if split.Fifth() == 0 {
		depth--
	}
	if sheet.Over() || depth < 0 {
		return nil
	}
	return s.layerOf(&sheet, depth)
}

// freeThrowCanMark reports whether a free throw, now or later, might mark the row of a sum.
func freeThrowCanMark(options *nextthrow.Options, sum int) bool {
	if options.FreeSplits == 0 {
		return true // Fewer than three faces are in use, so it is open which throws will be free.
	}
	for _, split := range options.Splits[:options.FreeSplits] {
		if split.Low() == sum || split.High() == sum {
			return true
		}
	}
	return false
}

// highestEquivalent returns the highest count of marks from which a row gains the same as it
// does from marks, for each of its next moreMarks marks.
func (s *solver) highestEquivalent(row, marks, moreMarks int) uint8 {
	gain := func(marks int) int64 { return s.gains[row][min(marks, express.FullRow)] }
	gainsTheSame := func(other int) bool {
		for i := range moreMarks {
			if gain(marks+i) != gain(other+i) {
				return false
			}
		}
		return true
	}
	other := express.FullRow
	for !gainsTheSame(other) {
		other--
	}
	return uint8(other)
}

// merge replaces each row's marks with their representative.
func (l *layer) merge(rows packedRows) (merged packedRows) {
	for row := range express.Rows {
		merged |= packRow(row, l.representative[row][rows.marks(row)])
	}
	return merged
}
