package endgame

// This file and the others named goal*.go solve the endgame for a goal instead of the mean.
//
// A sheet's chance is the mean, over the next throw, of the best chance that a split leaves. When the game
// ends, it is the share of a win that the score brings. That is the mean solver's recurrence with no gain
// along the way, over the same layers. But the score so far matters too, so no two sheets are merged.
// Bounds make up for that: most sheets have opened so many rows that the goal is out of reach, and
// those are not valued at all.
//
//   - goal.go: what callers use, the reach and the error bound.
//   - goalsolver.go: laying out the sheets, and reading a chance afterwards.
//   - goalbounds.go: the lowest and highest score that some rows can still come to.
//   - goalworker.go: the recurrence, applied to a block of sheets.

import (
	"context"
	"errors"

	"fivedice/internal/express/nextthrow"
	"fivedice/sim/express"
)

// Threshold is a final score to reach. A higher score wins outright, and a lower one loses.
type Threshold struct {
	// Score is the lowest score that takes any share of the win.
	Score int
	// Rivals is how many others share the win at exactly that score, from 0 to 3. A target has none.
	Rivals int
}

// wholeWin is a chance of 1 in fixed point. It can be split evenly among up to four players.
const wholeWin = 12 << 36

// share returns the share of a win that a final score brings, in fixed point.
func (g Threshold) share(score int) int64 {
	switch {
	case score < g.Score:
		return 0
	case score == g.Score:
		return wholeWin / int64(1+g.Rivals)
	}
	return wholeWin
}

// Share returns the share of a win, from 0 to 1, that a final score brings.
func (g Threshold) Share(score int) float64 { return float64(g.share(score)) / wholeWin }

// Reach limits the work of solving for a goal.
type Reach struct {
	// MarksLeft is the furthest from the end that a sheet may be, in fifth-die marks.
	MarksLeft int
	// Sheets is the most sheets that the solver may have to value. They take 8 bytes each, though not all at once.
	Sheets int64
}

// ErrOutOfReach says that solving for a goal would take more than its Reach.
var ErrOutOfReach = errors.New("the position is too far from the end to solve")

// Chance returns the best chance of a goal from a sheet that is not over, before its next throw,
// and the most by which that can be off. Its error is ErrOutOfReach or the context's.
func Chance(
	ctx context.Context, rules *express.Rules, sheet *express.Sheet, goal Threshold, reach Reach,
) (chance, errorBound float64, err error) {
	chances, errorBound, err := chancesOfPlayingOn(ctx, rules, []express.Sheet{*sheet}, goal, reach)
	if err != nil {
		return 0, 0, err
	}
	return chances[0], errorBound, nil
}

// TurnChances sets the best chance of a goal after each move of a turn, and returns their error bound.
// The reach applies to the sheets that the moves leave. Its error is ErrOutOfReach or the context's.
func TurnChances(
	ctx context.Context, turn *express.Turn, goal Threshold, reach Reach, chances *MoveValues,
) (errorBound float64, err error) {
	var roots []express.Sheet
	for move := range turn.Moves().All() {
		if after := turn.After(move); !after.Over() {
			roots = append(roots, after)
		}
	}
	ofRoots, errorBound, err := chancesOfPlayingOn(ctx, turn.Rules(), roots, goal, reach)
	if err != nil {
		return 0, err
	}
	for move := range turn.Moves().All() {
		after := turn.After(move)
		if after.Over() {
			chances[move] = goal.Share(after.Score())
			continue
		}
		chances[move] = ofRoots[0]
		ofRoots = ofRoots[1:]
	}
	return errorBound, nil
}

// chancesOfPlayingOn returns the best chance from each of some sheets, before its next throw. The sheets must
// be fit to be the roots of one problem. One whose score is sure to win, or to lose, is not solved.
func chancesOfPlayingOn(
	ctx context.Context, rules *express.Rules, sheets []express.Sheet, goal Threshold, reach Reach,
) (chances []float64, errorBound float64, err error) {
	if len(sheets) == 0 {
		return nil, 0, nil
	}
	marksLeft := rules.MarksLeft(&sheets[0])
	depth, errorBound := chooseGoalDepth(marksLeft)

	chances = make([]float64, len(sheets))
	p := problem{rules: rules, options: nextthrow.NewCache(*rules), depth: depth}
	var indexOfRoot []int
	for i := range sheets {
		lowest, highest := finalScoreRange(rules, &sheets[i], marksPerThrow*(marksLeft+depth))
		if goal.share(lowest) == goal.share(highest) {
			chances[i] = goal.Share(lowest)
			continue
		}
		p.roots = append(p.roots, sheets[i])
		indexOfRoot = append(indexOfRoot, i)
	}
	if len(p.roots) == 0 {
		return chances, errorBound, nil
	}
	if marksLeft > reach.MarksLeft {
		return nil, 0, ErrOutOfReach
	}

	s, err := newGoalSolver(p, goal, min(reach.Sheets, valuesThatFit()))
	if err != nil {
		return nil, 0, err
	}
	if err := s.solve(ctx); err != nil {
		return nil, 0, err
	}
	for root, i := range indexOfRoot {
		chances[i] = s.chanceOfRoot(root)
	}
	return chances, errorBound, nil
}

const (
	// maxChanceError is what the error bound of a chance is kept under.
	maxChanceError = 1e-4
	// chanceRoundingError allows for the integer divisions, which lose under 1/wholeWin at each throw.
	chanceRoundingError = 1e-9
)

// chooseGoalDepth returns the least depth that keeps a chance's error under maxChanceError, and the bound.
// The depth is the number of free throws that the solver plays out.
//
// The real game and the shortened one are alike until a free throw comes past the depth, and no chance
// can be off by more than 1. So the error is at most the chance of so many free throws.
func chooseGoalDepth(marksLeft int) (depth int, errorBound float64) {
	for depth = 0; ; depth++ {
		// Each game with more free throws than the depth counts once more in the first term than in the second.
		chanceOfMore := freeThrowsPast(depth, marksLeft) - freeThrowsPast(depth+1, marksLeft)
		errorBound = chanceOfMore + chanceRoundingError
		if errorBound < maxChanceError {
			return depth, errorBound
		}
	}
}
