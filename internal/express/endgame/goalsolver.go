package endgame

import (
	"context"

	"fivedice/sim/express"
)

// goalSolver values the roots of a problem by their chance of a goal.
//
// It uses the layers of the solver for the mean, but their futures hold valueOffset plus a chance. An entry
// that is still 0 counts as a chance of 0, so the memory of sheets that cannot reach the goal is never written.
// Where the player may stop, an entry holds the better of stopping and playing on, except at the roots.
type goalSolver struct {
	// meanSolver has the layers, the halves and the order of the work.
	meanSolver   *solver
	goal         Threshold
	outer, inner *scoredHalf
	// shares holds valueOffset plus the goal's share for each final score, from the lowest that can occur.
	shares []int64
}

// newGoalSolver lays out a problem's sheets. It returns ErrOutOfReach if there are more than mostSheets.
func newGoalSolver(p problem, goal Threshold, mostSheets int64) (*goalSolver, error) {
	meanSolver := listLayers(p)
	var count int64
	mostMarks := 0
	for _, l := range meanSolver.layers {
		l.layout = newLayout(l, neverMerged(meanSolver.outer), neverMerged(meanSolver.inner))
		count += l.sheets()
		if count > mostSheets {
			return nil, ErrOutOfReach
		}
		mostMarks = max(mostMarks, l.added.total+marksPerThrow*(l.marksLeft+l.depth))
	}

	s := &goalSolver{
		meanSolver: meanSolver,
		goal:       goal,
		outer:      newScoredHalf(p.rules, meanSolver.outer, mostMarks),
		inner:      newScoredHalf(p.rules, meanSolver.inner, mostMarks),
	}
	scores := s.outer.whole.joinedWith(s.inner.whole)
	for score := scores.lowest; score <= scores.highest; score++ {
		s.shares = append(s.shares, valueOffset+goal.share(int(score)))
	}
	return s, nil
}

// neverMerged returns a copy of a half in which every count of a row has a different gain. newLayout merges
// the counts that gain alike, which is right for the mean but not for a goal, where the score so far matters.
func neverMerged(h *half) *half {
	distinct := *h
	for slot := range distinct.gains {
		for marks := range distinct.gains[slot] {
			distinct.gains[slot][marks] = int64(marks)
		}
	}
	return &distinct
}

// withoutGains returns a copy of a half in which no mark gains anything. The recurrence adds a split's gain to
// the value that follows it, and a chance has nothing to add: the score counts only when the game ends.
func withoutGains(h *half) *half {
	gainless := *h
	gainless.gains = [slots]rowGains{}
	return &gainless
}

// solve values the layers for the goal. Its only error is the context's.
func (s *goalSolver) solve(ctx context.Context) error {
	outer, inner := withoutGains(s.outer.half), withoutGains(s.inner.half)
	newWorker := func() blockSolver { return &goalWorker{solver: s} }
	return s.meanSolver.solveLayers(ctx, "solving the endgame for the best chance", outer, inner, newWorker)
}

// chanceOfRoot returns the best chance from one of the roots, by its index, once the solver has run.
func (s *goalSolver) chanceOfRoot(index int) float64 {
	root := &s.meanSolver.roots[index]
	state := s.meanSolver.fifths[fifthKeyOf(root, s.meanSolver.depth)]
	marks := marksOf(root)
	// A solver holds its roots, so all three are found.
	const anyNumberOfMarks = express.Rows * express.FullRow
	outer, _ := s.outer.find(&marks, anyNumberOfMarks)
	inner, _ := s.inner.find(&marks, anyNumberOfMarks)
	entry, _ := state.layer.layout.entry(outer, inner)
	return float64(max(state.futures[entry], valueOffset)-valueOffset) / wholeWin
}
