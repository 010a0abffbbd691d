package express

import "fivedice/internal/hot"

// Play marks a split on a sheet. It does not check that a throw allows the split. The sheet must
// be from these rules and not over, and the split's fifth die must be 0 on a free throw.
// A split with a number out of range, such as the zero Split, marks nothing.
func (r *Rules) Play(s *Sheet, split Split) {
	if !split.inRange() {
		return
	}
	lowMarks := s.markRow(split.low)
	s.score += r.gain(split.low, lowMarks)
	highMarks := s.markRow(split.high)
	s.score += r.gain(split.high, highMarks)
	fifthMarks := s.markFifth(split.fifth)
	s.over = fifthMarks == r.Track
}

// ScoreAfter returns the score that a sheet would show after [Rules.Play], whose
// preconditions it shares. It leaves the sheet as it is.
func (r *Rules) ScoreAfter(s *Sheet, split Split) int {
	if !split.inRange() {
		return s.Score()
	}
	lowMarks := s.rows[split.low-lowestSum]
	// With equal sums, the second mark goes on top of the first.
	highMarks := s.rows[split.high-lowestSum] + hot.OneIf[uint8](split.low == split.high)
	return int(s.score + r.gain(split.low, lowMarks) + r.gain(split.high, highMarks))
}

// gain returns what one more mark adds to the score of a row that has so many.
func (r *Rules) gain(sum, marks uint8) int32 {
	return int32(r.rowScore(int(sum), int(marks)+1) - r.rowScore(int(sum), int(marks)))
}

// gainSlots is more than any sum or number of marks, and a power of two. An index
// modulo gainSlots then costs one AND, and needs no bounds check.
const gainSlots = 16

// gainLookup holds Rules.gain by sum and marks, since a turn needs it for every move that it weighs.
type gainLookup [gainSlots][gainSlots]int32

func newGainLookup(r *Rules) gainLookup {
	var gains gainLookup
	for sum := uint8(lowestSum); sum < lowestSum+Rows; sum++ {
		for marks := range uint8(FullRow) { // A full row gains nothing.
			gains[sum][marks] = r.gain(sum, marks)
		}
	}
	return gains
}
