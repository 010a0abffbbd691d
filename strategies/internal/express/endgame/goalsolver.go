package endgame

import (
	"context"
	"slices"

	"fivedice/sim/express"
	"fivedice/strategies/internal/kernel"
	"fivedice/strategies/internal/parallel"
	"fivedice/strategies/internal/progress"
)

// goalSolver values the roots of a problem by their chance of a goal.
//
// Its layers' futures hold valueOffset plus a chance, or else 0 for no chance at all. So the memory of
// sheets that cannot reach the goal is never written. Where the player may stop, they hold the better of
// stopping and playing on, except at the roots.
type goalSolver struct {
	// sheets has the layers and the halves. Its own methods would solve for the mean.
	sheets       *solver
	goal         Goal
	outer, inner *scoredHalf
	// shares holds valueOffset plus the goal's share for each final score, from the lowest that can occur.
	shares []int64
}

// newGoalSolver lays out a problem's sheets. It returns ErrOutOfReach if there are more than mostSheets.
func newGoalSolver(p problem, goal Goal, mostSheets int64) (*goalSolver, error) {
	sheets := &solver{problem: p, base: marksOf(&p.roots[0]), fifths: map[fifthKey]*fifthState{}}
	for i := range p.roots {
		for row, marks := range marksOf(&p.roots[i]) {
			sheets.base[row] = min(sheets.base[row], marks)
		}
	}
	for i := range p.roots {
		sheets.addFifthState(&p.roots[i], p.depth)
	}
	slices.SortStableFunc(sheets.layers, func(a, b *layer) int { return b.throws - a.throws })
	sheets.cutIntoHalves()

	var count int64
	mostMarks := 0
	for _, l := range sheets.layers {
		l.layout = newLayout(l, neverMerged(sheets.outer), neverMerged(sheets.inner))
		count += l.sheets()
		if count > mostSheets {
			return nil, ErrOutOfReach
		}
		mostMarks = max(mostMarks, l.added.total+marksPerThrow*(l.marksLeft+l.depth))
	}

	s := &goalSolver{
		sheets: sheets,
		goal:   goal,
		outer:  newScoredHalf(p.rules, sheets.outer, mostMarks),
		inner:  newScoredHalf(p.rules, sheets.inner, mostMarks),
	}
	scores := s.outer.whole.joinedWith(s.inner.whole)
	for score := scores.lowest; score <= scores.highest; score++ {
		s.shares = append(s.shares, valueOffset+goal.share(int(score)))
	}
	return s, nil
}

// neverMerged returns a copy of a half for newLayout, which merges the counts of a row that gain alike.
// In the copy no two do.
func neverMerged(h *half) *half {
	distinct := *h
	for slot := range distinct.gains {
		for marks := range distinct.gains[slot] {
			distinct.gains[slot][marks] = int64(marks)
		}
	}
	return &distinct
}

// withoutGains returns a copy of a half for the recurrence, to which a mark adds nothing at once.
func withoutGains(h *half) *half {
	gainless := *h
	gainless.gains = [slots]rowGains{}
	return &gainless
}

// solve values the layers on all cores, the latest first. Its only error is the context's.
func (s *goalSolver) solve(ctx context.Context) error {
	sheets := s.sheets
	task := progress.Start(ctx, "solving the endgame for the best chance", countSheets(sheets.layers))
	workers := parallel.NewWorkers(func() *goalWorker { return &goalWorker{solver: s} })
	for throws := sheets.layers[0].throws; throws >= 0; throws-- {
		for _, l := range sheets.layersAt(throws) {
			if err := s.solveLayer(ctx, l, workers, task); err != nil {
				return err
			}
		}
		dropValues(sheets.layersAt(throws + 1))
	}
	return nil
}

func (s *goalSolver) solveLayer(
	ctx context.Context, l *layer, workers parallel.Workers[*goalWorker], task *progress.Task,
) error {
	size := l.layout.size
	futures := kernel.NewTable[int64](size * len(l.fifths))
	for i, state := range l.fifths {
		state.futures = futures[i*size : (i+1)*size]
	}
	r := newRecurrence(l, withoutGains(s.outer.half), withoutGains(s.inner.half))
	blocks := l.layout.blocks()
	return workers.Each(ctx, len(blocks), func(w *goalWorker, i int) {
		w.solve(r, blocks[i])
		task.Add(int64(blocks[i].size() * len(l.fifths)))
	})
}

// chanceOfRoot returns the best chance from one of the roots, by its index, once the solver has run.
func (s *goalSolver) chanceOfRoot(index int) float64 {
	root := &s.sheets.roots[index]
	state := s.sheets.fifths[fifthKeyOf(root, s.sheets.depth)]
	marks := marksOf(root)
	// A solver holds its roots, so all three are found.
	outer, _ := s.outer.find(&marks, express.Rows*express.FullRow)
	inner, _ := s.inner.find(&marks, express.Rows*express.FullRow)
	entry, _ := state.layer.layout.entry(outer, inner)
	return float64(max(state.futures[entry], valueOffset)-valueOffset) / wholeWin
}
