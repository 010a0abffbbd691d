package endgame

import "fivedice/sim/express"

// A free throw marks two rows but no fifth die, so a game has no longest length. The solver
// plays out a fixed number of free throws, its depth, and treats any further one as if it
// were thrown again.
//
// The error of that is bounded. The legal moves do not depend on the rows, so a player of the
// real game can copy a player of the shortened one, and the other way round. Their sheets then
// differ only by the two marks of each free throw past the depth. So the two games' values
// differ by at most the expected number of such throws, times the most that two marks can
// change a score.

const (
	// maxError is what the error bound is kept under, in points.
	maxError = 0.01
	// roundingError allows for the solver's integer divisions, in points.
	roundingError = 2e-6
	// freeThrowOneIn is how rare a free throw is once three faces are in use: each of the
	// five dice misses those faces half the time.
	freeThrowOneIn = 32
)

// chooseDepth returns the least depth that keeps the error under maxError, and the error bound.
func chooseDepth(rules *express.Rules, marksLeft int) (depth int, errorBound float64) {
	mostPerThrow := 2 * float64(largestChangeOfAMark(rules))
	// No throw is free until three faces have a mark each, and then at most this many are left.
	leftWithAllFaces := express.FifthFaces*(rules.Track-2) + 1
	marksAtRisk := min(marksLeft, leftWithAllFaces)
	for depth = 0; ; depth++ {
		errorBound = float64(mostPerThrow*freeThrowsPast(depth, marksAtRisk)) + roundingError
		if errorBound < maxError {
			return depth, errorBound
		}
	}
}

// largestChangeOfAMark returns the most that one mark can raise or lower a score.
func largestChangeOfAMark(rules *express.Rules) int {
	largest := 0
	for row := range express.Rows {
		for marks := range express.FullRow {
			change := rules.RowScore(lowestSum+row, marks+1) - rules.RowScore(lowestSum+row, marks)
			largest = max(largest, change, -change)
		}
	}
	return largest
}

// freeThrowsPast returns the expected number of free throws, beyond the first depth of them,
// that come before so many fifth-die marks are made. The number of free throws has a negative
// binomial distribution.
func freeThrowsPast(depth, marks int) (expected float64) {
	if marks <= 0 {
		return 0
	}
	// chance is that of exactly so many free throws, starting from none.
	chance := 1.0
	for range marks {
		chance *= 1 - 1.0/freeThrowOneIn
	}
	const terms = 40 // Later terms are too small to change a float64.
	for free := 1; free < depth+terms; free++ {
		chance *= float64(free+marks-1) / float64(freeThrowOneIn*free)
		expected += float64(chance * float64(max(0, free-depth)))
	}
	return expected
}
