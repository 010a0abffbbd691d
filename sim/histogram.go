package sim

import (
	"encoding/json"
	"errors"
	"iter"
	"math/big"
	"slices"
)

// maxScore bounds the absolute value of a score. Every game's house rules stay below it.
const maxScore = 1 << 20

// histogram holds a count for each score. It grows to fit the scores that it is given.
// The zero histogram is empty.
type histogram struct {
	low    int32   // the score of counts[0]
	counts []int64 // There may be zeros at both ends.
}

// cover widens the histogram to include the scores from low through high.
func (h *histogram) cover(low, high int32) {
	if len(h.counts) == 0 {
		h.low = low
	}
	start := h.low
	end := h.low + int32(len(h.counts))
	if low >= start && high < end {
		return
	}
	// Room to spare, in proportion to the size, keeps growth rare.
	const leastSpare = 16
	spare := int32(len(h.counts)/4 + leastSpare)
	if low < start {
		start = low - spare
	}
	if high >= end {
		end = high + 1 + spare
	}
	wider := make([]int64, end-start)
	copy(wider[h.low-start:], h.counts)
	h.low = start
	h.counts = wider
}

// add adds to the count of one score.
func (h *histogram) add(score int32, count int64) {
	// A negative index becomes a huge one, so that one comparison checks both ends.
	if uint(score-h.low) >= uint(len(h.counts)) {
		h.cover(score, score)
	}
	h.counts[score-h.low] += count
}

// addEach counts each of the scores once. There must be at least one.
func (h *histogram) addEach(scores []int32) {
	h.cover(slices.Min(scores), slices.Max(scores))
	for _, score := range scores {
		h.counts[score-h.low]++
	}
}

func (h *histogram) merge(other *histogram) {
	for i, count := range other.counts {
		if count != 0 {
			h.add(other.low+int32(i), count)
		}
	}
}

// reset zeroes the counts and keeps their memory.
func (h *histogram) reset() { clear(h.counts) }

// bounds returns a range that holds every counted score: low <= score < end.
func (h *histogram) bounds() (low, end int) { return int(h.low), int(h.low) + len(h.counts) }

// count returns the count of any score.
func (h *histogram) count(score int) int64 {
	low, end := h.bounds()
	if score < low || score >= end {
		return 0
	}
	return h.counts[score-low]
}

// all yields the scores that occurred, ascending, with their counts.
func (h *histogram) all() iter.Seq2[int, int64] {
	return func(yield func(int, int64) bool) {
		for i, count := range h.counts {
			if count != 0 && !yield(int(h.low)+i, count) {
				return
			}
		}
	}
}

// total returns the sum of the counts.
func (h *histogram) total() *big.Int { return h.sumOfPowers(0) }

// sum returns the sum of the counted scores.
func (h *histogram) sum() *big.Int { return h.sumOfPowers(1) }

// sumOfSquares returns the sum of the squares of the counted scores.
func (h *histogram) sumOfSquares() *big.Int { return h.sumOfPowers(2) }

// sumOfPowers returns the exact sum of count * score^power.
func (h *histogram) sumOfPowers(power int) *big.Int {
	var sum, term big.Int
	for score, count := range h.all() {
		term.SetInt64(count)
		for range power {
			term.Mul(&term, big.NewInt(int64(score)))
		}
		sum.Add(&sum, &term)
	}
	return &sum
}

// rows pairs each score that occurred, ascending, with its count. It is never nil.
func (h *histogram) rows() [][2]int64 {
	rows := [][2]int64{}
	for score, count := range h.all() {
		rows = append(rows, [2]int64{int64(score), count})
	}
	return rows
}

// MarshalJSON writes the rows, which do not depend on how the histogram grew.
func (h *histogram) MarshalJSON() ([]byte, error) { return json.Marshal(h.rows()) }

// UnmarshalJSON adds the rows that MarshalJSON wrote.
func (h *histogram) UnmarshalJSON(data []byte) error {
	var rows [][2]int64
	if err := json.Unmarshal(data, &rows); err != nil {
		return err
	}
	previous := int64(-maxScore - 1)
	for _, row := range rows {
		score, count := row[0], row[1]
		if score <= previous || score > maxScore || count <= 0 {
			return errors.New("a histogram needs ascending scores with positive counts")
		}
		h.add(int32(score), count)
		previous = score
	}
	return nil
}
