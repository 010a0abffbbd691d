package sim

import (
	"encoding/json"
	"errors"
	"iter"
	"math/big"
	"slices"
)

// maxScore bounds a score's size; every game's house rules stay below it.
const maxScore = 1 << 20

// histogram holds a count for each score in the range that it has seen.
type histogram struct {
	low    int32
	counts []int64
}

// cover widens the histogram to include low through high.
func (h *histogram) cover(low, high int32) {
	if len(h.counts) == 0 {
		h.low = low
	}
	end := h.low + int32(len(h.counts))
	if low >= h.low && high < end {
		return
	}
	// Room to spare keeps growth rare.
	spare := int32(len(h.counts)/4 + 16)
	start := h.low
	if low < h.low {
		start = low - spare
	}
	if high >= end {
		end = high + 1 + spare
	}
	wider := make([]int64, end-start)
	copy(wider[h.low-start:], h.counts)
	h.low, h.counts = start, wider
}

func (h *histogram) add(score int32, count int64) {
	if uint(score-h.low) >= uint(len(h.counts)) {
		h.cover(score, score)
	}
	h.counts[score-h.low] += count
}

func (h *histogram) addAll(scores []int32) {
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

func (h *histogram) at(score int) int64 {
	if i := score - int(h.low); i >= 0 && i < len(h.counts) {
		return h.counts[i]
	}
	return 0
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

// moment returns the exact sum of count * score^power.
func (h *histogram) moment(power int) *big.Int {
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

func (h *histogram) rows() [][2]int64 {
	rows := [][2]int64{}
	for score, count := range h.all() {
		rows = append(rows, [2]int64{int64(score), count})
	}
	return rows
}

func (h *histogram) MarshalJSON() ([]byte, error) { return json.Marshal(h.rows()) }

func (h *histogram) UnmarshalJSON(data []byte) error {
	var rows [][2]int64
	if err := json.Unmarshal(data, &rows); err != nil {
		return err
	}
	for i, row := range rows {
		if row[0] < -maxScore || row[0] > maxScore || row[1] <= 0 || i > 0 && row[0] <= rows[i-1][0] {
			return errors.New("a histogram needs ascending scores with positive counts")
		}
		h.add(int32(row[0]), row[1])
	}
	return nil
}
