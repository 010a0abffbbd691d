// Package endgame solves the end of Can't Stop Express by dynamic programming.
//
// Free throws mark no fifth die, so the tree has no end. The solver plays out a
// fixed number of them, its depth, and throws any further ones again. A player in
// either game can copy one in the other, since the legal moves do not depend on the
// rows; so the two values differ by at most the expected number of free throws past
// the depth, times the most that two marks can change a score.
package endgame

import (
	"context"
	"fmt"
	"math"

	"fivedice/sim/express"
	"fivedice/strategies/internal/express/nextthrow"
)

const (
	// MaxMarksLeft is the furthest from the end that a position can be solved.
	MaxMarksLeft = 5
	// maxError is what the error bound is kept under, in points.
	maxError = 0.01
	// point is one point in the solver's units. Integers make ties exact on every processor.
	point = 1 << 24
)

// Check says why a sheet cannot be solved, if it cannot.
func Check(rules *express.Rules, sheet *express.Sheet) error {
	if left := rules.MarksLeft(sheet); left > MaxMarksLeft {
		return fmt.Errorf("optimal solves Express from %d marks left, and this position has %d "+
			"(a whole game has over a trillion positions): use expert, or a later start", MaxMarksLeft, left)
	}
	return nil
}

type solver struct {
	rules    *express.Rules
	outlooks *nextthrow.Book
	gains    [express.Rows][express.FullRow + 2]int64
	// floor is the least that is to come after a move: 0 if the player may stop.
	floor  int64
	layers map[layerKey]*layer

	ctx    context.Context //nolint:containedctx // It lives for one deep recursion.
	err    error
	solved int
	// touched keeps the compiler from dropping loads that only warm the cache.
	touched rows
}

func newSolver(ctx context.Context, rules *express.Rules, outlooks *nextthrow.Book) *solver {
	s := &solver{rules: rules, outlooks: outlooks, floor: math.MinInt64, layers: map[layerKey]*layer{}, ctx: ctx}
	if rules.MayStop {
		s.floor = 0
	}
	for row := range express.Rows {
		for marks := range express.FullRow {
			s.gains[row][marks] = int64(rules.RowScore(row+2, marks+1)-rules.RowScore(row+2, marks)) * point
		}
	}
	return s
}

// value returns a sheet's expected final score, solving what is not known yet.
func (s *solver) value(sheet *express.Sheet, depth int) int64 {
	score := int64(sheet.Score()) * point
	if sheet.Over() {
		return score
	}
	l := s.layerOf(sheet, depth)
	r := l.merge(rowsOf(sheet))
	toCome, known := l.toCome.get(r)
	if !known {
		toCome = s.solve(l, r)
	}
	return score + toCome
}

// depthFor returns the least depth that keeps the error under maxError, and the bound.
func depthFor(rules *express.Rules, marksLeft int) (depth int, bound float64) {
	swing := rules.Penalty
	for _, points := range rules.Points {
		swing = max(swing, points)
	}
	// No throw is free until three faces have a mark each.
	exposed := min(marksLeft, express.FifthFaces*(rules.Track-2)+1)
	const rounding = 2e-6
	for ; ; depth++ {
		if bound = float64(2*float64(swing)*freeThrowsPast(depth, exposed)) + rounding; bound < maxError {
			return depth, bound
		}
	}
}

// freeThrowsPast returns the expected number of free throws beyond depth before so many
// marks are made. Their count is negative binomial: a throw is free once in 32.
func freeThrowsPast(depth, marks int) (expected float64) {
	if marks <= 0 {
		return 0
	}
	chance := 1.0
	for range marks {
		chance *= 31.0 / 32
	}
	for free := 1; free < depth+40; free++ {
		chance *= float64(free+marks-1) / float64(32*free)
		expected += float64(chance * float64(max(0, free-depth)))
	}
	return expected
}
