package endgame

import (
	"slices"

	"fivedice/internal/express/nextthrow"
	"fivedice/sim/express"
)

// A layer is all the sheets that have the same faces in use, the same number of fifth-die marks left,
// and the same depth (the number of free throws still to be played out). They have had the same number
// of throws of each kind, so the same rows are possible in all of them, and the same splits are legal.
// Every throw marks a fifth die or uses up depth, so a layer leads only to layers of one more throw.

const dieFaces = 6

type layerKey struct {
	faces     express.Faces
	marksLeft int
	depth     int
}

type layer struct {
	layerKey
	options *nextthrow.Options
	// throws is the number of throws since the solver's roots.
	throws int
	// freeRows are the rows that a free throw, now or later, might mark.
	freeRows rowSet
	// added counts the marks that the layer's sheets have on top of the solver's base.
	added  addedMarks
	fifths []*fifthState
	layout *layout
}

// addedMarks counts marks, those that fell on a full row included.
type addedMarks struct {
	total int
	// mostUnfree is the most of them that can be outside the free rows.
	mostUnfree int
}

// fifthState is the sheets of a layer that have the same marks on each fifth die.
type fifthState struct {
	layer *layer
	// after holds the state that a split leads to, by its fifth die. It is nil if the split
	// ends the game, or is a free throw past the depth.
	after [dieFaces + 1]*fifthState
	// futures holds valueOffset plus the future value of each sheet, in the order of the layer's layout.
	futures []int64
}

// fifthKey names a fifthState. It is one word long, which a map looks up fastest.
type fifthKey struct {
	marks [dieFaces]uint8
	depth int16
}

func fifthKeyOf(sheet *express.Sheet, depth int) fifthKey {
	key := fifthKey{depth: int16(depth)}
	for i := range key.marks {
		key.marks[i] = uint8(sheet.Fifth(i + 1))
	}
	return key
}

// sheets returns the number of values that the layer holds. It must have its layout.
func (l *layer) sheets() int64 { return int64(l.layout.size) * int64(len(l.fifths)) }

// throwsThatCanMark returns the most throws that can still mark a row.
func (l *layer) throwsThatCanMark(row int) int {
	if l.freeRows[row] {
		return l.marksLeft + l.depth
	}
	return l.marksLeft
}

// mostMarksIn returns the most marks that the layer's sheets can have added to a half.
func (l *layer) mostMarksIn(h *half) int {
	for _, row := range h.rows {
		if l.freeRows[row] {
			return l.added.total
		}
	}
	return l.added.mostUnfree
}

// addFifthState returns the state of a sheet's fifth dice. The first call makes it, and all that it leads to.
func (s *solver) addFifthState(sheet *express.Sheet, depth int) *fifthState {
	key := fifthKeyOf(sheet, depth)
	if state, known := s.fifths[key]; known {
		return state
	}
	state := &fifthState{layer: s.addLayer(sheet, depth)}
	state.layer.fifths = append(state.layer.fifths, state)
	s.fifths[key] = state

	var tried [dieFaces + 1]bool
	for _, split := range state.layer.options.Splits {
		if !tried[split.Fifth()] {
			tried[split.Fifth()] = true
			state.after[split.Fifth()] = s.addFifthStateAfter(*sheet, split, depth)
		}
	}
	return state
}

func (s *solver) addFifthStateAfter(sheet express.Sheet, split express.Split, depth int) *fifthState {
	s.rules.Play(&sheet, split)
	if split.Fifth() == 0 {
		depth--
	}
	if sheet.Over() || depth < 0 {
		return nil
	}
	return s.addFifthState(&sheet, depth)
}

// addLayer returns a sheet's layer, and makes it if it is new.
func (s *solver) addLayer(sheet *express.Sheet, depth int) *layer {
	key := layerKey{faces: sheet.InUse(), marksLeft: s.rules.MarksLeft(sheet), depth: depth}
	for _, l := range s.layers {
		if l.layerKey == key {
			return l
		}
	}
	markingThrows := s.rules.MarksLeft(&s.roots[0]) - key.marksLeft
	freeThrows := s.depth - depth
	l := &layer{layerKey: key, options: s.options.For(sheet), throws: markingThrows + freeThrows}
	l.freeRows = freeRowsOf(l.options)
	l.added = s.addedByRoots(&l.freeRows)
	l.added.total += marksPerThrow * l.throws
	l.added.mostUnfree += marksPerThrow * markingThrows
	s.layers = append(s.layers, l)
	return l
}

// addedByRoots counts the most marks that a root has on top of the base.
func (s *solver) addedByRoots(freeRows *rowSet) (most addedMarks) {
	for i := range s.roots {
		var added addedMarks
		for row, marks := range marksOf(&s.roots[i]) {
			added.total += marks - s.base[row]
			if !freeRows[row] {
				added.mostUnfree += marks - s.base[row]
			}
		}
		most.total = max(most.total, added.total)
		most.mostUnfree = max(most.mostUnfree, added.mostUnfree)
	}
	// The layer of a root with fewer than three faces holds every way to add those marks, and leads to the others.
	hasOpenFace := func(root express.Sheet) bool { return root.InUse().Len() < express.FifthFaces }
	if slices.ContainsFunc(s.roots, hasOpenFace) {
		most.mostUnfree = most.total
	}
	return most
}

// freeRowsOf returns the rows that a free throw, now or later, might mark.
func freeRowsOf(options *nextthrow.Options) (rows rowSet) {
	splits := options.Splits[:options.FreeSplits]
	if len(splits) == 0 {
		splits = anySums // Fewer than three faces are in use, so it is open which throws will be free.
	}
	for _, split := range splits {
		rows[split.Low()-lowestSum] = true
		rows[split.High()-lowestSum] = true
	}
	return rows
}
