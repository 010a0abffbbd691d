package endgame

import "fivedice/sim/express"

// scoreRange is the lowest and the highest score that some rows can come to.
type scoreRange struct{ lowest, highest int32 }

// joinedWith returns the range of two separate sets of rows together.
func (r scoreRange) joinedWith(other scoreRange) scoreRange {
	return scoreRange{lowest: r.lowest + other.lowest, highest: r.highest + other.highest}
}

// widenedBy returns the least range that includes both.
func (r scoreRange) widenedBy(other scoreRange) scoreRange {
	return scoreRange{lowest: min(r.lowest, other.lowest), highest: max(r.highest, other.highest)}
}

// rangesByMarks holds at index n the range of some rows after at most n more marks. So index 0 has their score.
type rangesByMarks []scoreRange

// addRow makes the ranges those of one more row, which has so many marks already.
func (ranges rangesByMarks) addRow(rules *express.Rules, row, marks int) {
	var afterMore [express.FullRow + 1]scoreRange
	room := express.FullRow - marks
	for more := range room + 1 {
		score := int32(rules.RowScore(row+lowestSum, marks+more))
		afterMore[more] = scoreRange{lowest: score, highest: score}
	}
	// Going downwards, the lower indexes still hold the ranges without this row.
	for n := len(ranges) - 1; n >= 0; n-- {
		widest := ranges[n].joinedWith(afterMore[0])
		for more := 1; more <= min(room, n); more++ {
			widest = widest.widenedBy(ranges[n-more].joinedWith(afterMore[more]))
		}
		ranges[n] = widest
	}
}

// finalScoreRange bounds a sheet's score after at most so many more marks.
func finalScoreRange(rules *express.Rules, sheet *express.Sheet, moreMarks int) (lowest, highest int) {
	ranges := make(rangesByMarks, moreMarks+1)
	for row, marks := range marksOf(sheet) {
		ranges.addRow(rules, row, marks)
	}
	return int(ranges[moreMarks].lowest), int(ranges[moreMarks].highest)
}

// scoredHalf is a half, with what each of its parts scores now and can still come to.
type scoredHalf struct {
	*half
	// ranges is indexed by part. Each goes as far as the marks that can follow its part.
	ranges []rangesByMarks
	// whole is the range of the half after any number of marks.
	whole scoreRange
}

// newScoredHalf scores the parts of a half. No game adds more than mostMarks marks to the base.
func newScoredHalf(rules *express.Rules, h *half, mostMarks int) *scoredHalf {
	scored := &scoredHalf{half: h, ranges: make([]rangesByMarks, len(h.parts))}
	added := 0 // the marks that a part adds to the base, by which the parts are sorted
	for id := range h.parts {
		for id >= h.partsUpTo[added] {
			added++
		}
		ranges := make(rangesByMarks, mostMarks-added+1)
		for slot, row := range h.rows {
			ranges.addRow(rules, row, int(h.parts[id].marks[slot]))
		}
		scored.ranges[id] = ranges
	}
	scored.whole = scored.ranges[0][mostMarks]
	return scored
}

// score returns what a part's rows score.
func (h *scoredHalf) score(id partID) int { return int(h.ranges[id][0].lowest) }

// indexAfter returns the half's score after a step, counted from the lowest that it can have.
// The two halves' indexes add up to an index in goalSolver.shares.
func (h *scoredHalf) indexAfter(id partID, s step) uint32 {
	return uint32(h.score(id) + int(h.gain(id, s)/point) - int(h.whole.lowest))
}

// marksToCome returns the most marks that a layer's sheets can still take in the half.
func (h *scoredHalf) marksToCome(l *layer) int {
	throws := 0
	for _, row := range h.rows {
		throws = max(throws, l.throwsThatCanMark(row))
	}
	return marksPerThrow * throws
}
