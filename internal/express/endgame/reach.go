package endgame

import (
	"errors"
	"fmt"
	"math"

	"fivedice/internal/browser"
	"fivedice/internal/express/nextthrow"
	"fivedice/sim/express"
)

// Each further mark makes about three times as many sheets to value. With MaxMarksLeft marks left, three
// faces in use and a preset's points, there are up to about 350 million, which fit in maxValues. Other
// positions may not fit: a face that is yet to be chosen multiplies the sheets by the number of choices,
// and higher points or penalties call for a greater depth. So past SureMarksLeft, the sheets are counted
// before any is valued.

const (
	// MaxMarksLeft is the furthest from the end, in fifth-die marks, that a sheet can be solved.
	MaxMarksLeft = 8
	// SureMarksLeft is the furthest from the end that any sheet can be solved, under any rules.
	SureMarksLeft = 5

	// maxValues is the most values that a solver holds at once. They take 8 bytes each,
	// which leaves room for the rest of a run in maxGigabytes.
	maxValues    = 440_000_000
	maxGigabytes = 4
)

// valuesThatFit is maxValues, or fewer in a browser.
func valuesThatFit() int64 {
	const valueBytes = 8
	if browser.Running {
		return browser.MostTableBytes / valueBytes
	}
	return maxValues
}

// errTooLarge says that a problem does not fit in memory.
var errTooLarge = errors.New("too many positions")

// Check says why a sheet cannot be solved, if it cannot. That can take some tenths of a second.
func Check(rules *express.Rules, sheet *express.Sheet) error {
	if rules.MarksLeft(sheet) <= SureMarksLeft {
		return nil
	}
	_, _, err := prepareSheet(rules, sheet)
	return err
}

// prepareSheet returns a solver for the best play from a sheet that is not over, and its error bound.
func prepareSheet(rules *express.Rules, sheet *express.Sheet) (s *solver, errorBound float64, err error) {
	left := rules.MarksLeft(sheet)
	depth, errorBound := chooseDepth(rules, left)
	s, err = prepare(problem{
		rules:    rules,
		options:  nextthrow.NewCache(*rules),
		roots:    []express.Sheet{*sheet},
		depth:    depth,
		keepsAll: true,
	}, left)
	return s, errorBound, err
}

// prepare returns a solver for a problem that arises on a sheet with so many marks left, or a *ReachError.
func prepare(p problem, marksLeft int) (*solver, error) {
	if marksLeft > MaxMarksLeft {
		return nil, &ReachError{marksLeft: marksLeft}
	}
	mostValues := valuesThatFit()
	if p.rules.MarksLeft(&p.roots[0]) <= SureMarksLeft {
		mostValues = math.MaxInt64
	}
	s, err := newSolver(p, mostValues)
	if err != nil {
		return nil, &ReachError{marksLeft: marksLeft}
	}
	return s, nil
}

// ReachError says that a position is too far from the end to be solved.
type ReachError struct{ marksLeft int }

// Error says why, and what to do.
func (e *ReachError) Error() string {
	if e.marksLeft > MaxMarksLeft {
		return fmt.Sprintf("optimal solves Express from at most %d marks left, and this position has %d "+
			"(a whole game has over a trillion positions): use expert, or a later start", MaxMarksLeft, e.marksLeft)
	}
	return fmt.Sprintf("optimal would need over %d GB for this position with %d marks left, because of its "+
		"house rules or a fifth die that is yet to be chosen: use expert, or a later start "+
		"(%d marks left always fit)", maxGigabytes, e.marksLeft, SureMarksLeft)
}
