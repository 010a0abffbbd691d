package endgame

import (
	"context"
	"runtime/debug"
	"slices"

	"fivedice/internal/express/nextthrow"
	"fivedice/internal/kernel"
	"fivedice/internal/parallel"
	"fivedice/internal/progress"
	"fivedice/sim/express"
)

const (
	// point is one point in the solver's fixed-point values. Integers make ties exact on
	// every processor.
	point = 1 << 24
	// valueOffset is added to stored values, to bring them into the range that the kernels compare.
	// No rules give a value anywhere near as far from 0 as kernel.MinOrdered.
	valueOffset = 2 * kernel.MinOrdered
	// marksPerThrow is the number of marks that a throw makes in the rows.
	marksPerThrow = 2
)

// problem is what a solver is asked.
type problem struct {
	rules   *express.Rules
	options *nextthrow.Cache
	// roots are the sheets to value: one sheet, or some that the moves of one turn leave. None is over.
	roots []express.Sheet
	// depth is the number of free throws to play out after a root.
	depth int
	// keepsAll is true if the sheets that the roots lead to will be read too. If not, they are
	// dropped as soon as they have served, but for the few that isKept names.
	keepsAll bool
}

// solver values the roots of a problem, and all the sheets that they lead to.
type solver struct {
	problem
	// base holds the marks that all the roots have.
	base         rowMarks
	outer, inner *half
	layers       []*layer
	fifths       map[fifthKey]*fifthState
}

// newSolver lays out a problem's sheets, which takes a small share of the time of solving them.
// It returns errTooLarge if it would have to hold more than so many values at once.
func newSolver(p problem, mostValues int64) (*solver, error) {
	s := listLayers(p)
	var held int64
	for throws := s.layers[0].throws; throws >= 0; throws-- {
		for _, l := range s.layersAt(throws) {
			l.layout = newLayout(l, s.outer, s.inner)
			held += l.sheets()
			if held > mostValues {
				return nil, errTooLarge
			}
		}
		if !s.keepsAll {
			held -= countSheets(s.layersAt(throws + 1))
		}
	}
	return s, nil
}

// listLayers returns a solver that has its layers, the latest first, and its halves, but no layouts yet.
func listLayers(p problem) *solver {
	s := &solver{problem: p, base: marksOf(&p.roots[0]), fifths: map[fifthKey]*fifthState{}}
	for i := range p.roots {
		for row, marks := range marksOf(&p.roots[i]) {
			s.base[row] = min(s.base[row], marks)
		}
	}
	for i := range p.roots {
		s.addFifthState(&p.roots[i], p.depth)
	}
	slices.SortStableFunc(s.layers, func(a, b *layer) int { return b.throws - a.throws })
	s.cutIntoHalves()
	return s
}

// cutIntoHalves chooses the halves, and lists their parts. Any cut gives the same values. If all layers
// have the same three faces, their free rows (five or six) make the best inner half: it then has the most
// parts to fill vectors with, and both halves have the fewest spans.
func (s *solver) cutIntoHalves() {
	faces := s.layers[0].faces
	hasOtherFaces := func(l *layer) bool { return l.faces != faces }
	isInner := s.layers[0].freeRows
	if faces.Len() < express.FifthFaces || slices.ContainsFunc(s.layers, hasOtherFaces) {
		for row := range isInner {
			isInner[row] = row < maxHalfRows
		}
	}
	var outerRows, innerRows []int
	for row := range express.Rows {
		if isInner[row] {
			innerRows = append(innerRows, row)
		} else {
			outerRows = append(outerRows, row)
		}
	}
	s.outer = newHalf(s.rules, outerRows, &s.base, s.roots)
	s.inner = newHalf(s.rules, innerRows, &s.base, s.roots)
	for _, h := range []*half{s.outer, s.inner} {
		mostMarks := 0
		for _, l := range s.layers {
			mostMarks = max(mostMarks, l.mostMarksIn(h))
		}
		h.listParts(mostMarks)
	}
}

// layersAt returns the layers that are so many throws from the roots.
func (s *solver) layersAt(throws int) (layers []*layer) {
	for _, l := range s.layers {
		if l.throws == throws {
			layers = append(layers, l)
		}
	}
	return layers
}

func countSheets(layers []*layer) (sheets int64) {
	for _, l := range layers {
		sheets += l.sheets()
	}
	return sheets
}

// solve values the layers for the mean. Its only error is the context's.
func (s *solver) solve(ctx context.Context) error {
	floor := int64(kernel.MinOrdered)
	if s.rules.MayStop {
		floor = valueOffset
	}
	newWorker := func() blockSolver { return &worker{floor: floor} }
	return s.solveLayers(ctx, "solving the endgame", s.outer, s.inner, newWorker)
}

// blockSolver fills the entries of one block after another, on one core.
type blockSolver interface{ solve(r *recurrence, b block) }

// solveLayers values the layers on all cores, the latest first, with the gains of the given halves.
func (s *solver) solveLayers(ctx context.Context, title string, outer, inner *half, newWorker func() blockSolver) error {
	task := progress.Start(ctx, title, countSheets(s.layers))
	workers := parallel.NewWorkers(newWorker)
	for throws := s.layers[0].throws; throws >= 0; throws-- {
		for _, l := range s.layersAt(throws) {
			if err := solveLayer(ctx, newRecurrence(l, outer, inner), workers, task); err != nil {
				return err
			}
		}
		dropValues(slices.DeleteFunc(s.layersAt(throws+1), s.isKept))
	}
	return nil
}

func solveLayer(ctx context.Context, r *recurrence, workers parallel.Workers[blockSolver], task *progress.Task) error {
	l := r.layer
	size := l.layout.size
	futures := kernel.NewTable[int64](size * len(l.fifths))
	for i, state := range l.fifths {
		state.futures = futures[i*size : (i+1)*size]
	}
	blocks := l.layout.blocks()
	return workers.Each(ctx, len(blocks), func(w blockSolver, i int) {
		w.solve(r, blocks[i])
		task.Add(int64(blocks[i].size() * len(l.fifths)))
	})
}

// isKept reports whether a layer's values stay once they have served. The next throws of a game are valued at
// the roots' own depth, and the layers for that are under a hundredth of a large problem.
func (s *solver) isKept(l *layer) bool {
	const keptThrows = 4
	return s.keepsAll || l.depth == s.depth && l.throws <= keptThrows
}

// dropValues frees the values of some layers. Left to itself, the garbage collector would wait
// until the heap had doubled, so it is called if they are many.
func dropValues(layers []*layer) {
	const manyValues = 4 << 20
	for _, l := range layers {
		for _, state := range l.fifths {
			state.futures = nil
		}
	}
	if countSheets(layers) >= manyValues {
		debug.FreeOSMemory()
	}
}

// expectedScore returns a sheet's expected final score in points, with depth free throws still to be
// played out, if the solver holds it: the roots, and the kept layers.
func (s *solver) expectedScore(sheet *express.Sheet, depth int) (score float64, found bool) {
	state := s.fifths[fifthKeyOf(sheet, depth)]
	if state == nil || state.futures == nil {
		return 0, false
	}
	l := state.layer
	marks := marksOf(sheet)
	outer, hasOuter := s.outer.find(&marks, l.mostMarksIn(s.outer))
	inner, hasInner := s.inner.find(&marks, l.mostMarksIn(s.inner))
	if !hasOuter || !hasInner {
		return 0, false
	}
	entry, found := l.layout.entry(outer, inner)
	if !found {
		return 0, false
	}
	future := state.futures[entry] - valueOffset
	return float64(int64(sheet.Score())*point+future) / point, true
}
