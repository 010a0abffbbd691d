package sim

import (
	"cmp"
	"encoding/json"
	"errors"
	"iter"
	"math/big"
	"math/bits"
	"slices"
)

// maxScore bounds the absolute value of a score. Every game's house rules stay below it.
const maxScore = 1 << 20

// histogram holds a positive count for each score that occurred. The zero histogram is empty.
//
// House rules can spread a few hundred scores over a range of a million, so it is a hash table
// and not an array. A Go map would be several times slower, in a loop that runs for every game.
type histogram struct {
	// cells has a power of two for its length, and is at most half full. A score lies in
	// the first cell, from that of its hash on, that no other score has taken.
	cells []scoreCount
	used  int
	shift uint8 // what is left of a 32-bit hash after this shift is an index into cells
}

// scoreCount is a score and its count. A count of 0 marks a free cell.
type scoreCount struct {
	score int32
	count int64
}

// goldenRatio is 2³² over the golden ratio. Multiplying by it spreads evenly spaced scores evenly.
const goldenRatio = 0x9e3779b9

// cellOf returns the cell that holds a score, or else the free one where it belongs.
// There must be some cells.
func (h *histogram) cellOf(score int32) *scoreCount {
	index := int(uint32(score) * goldenRatio >> (h.shift % 32))
	for {
		cell := &h.cells[index]
		if cell.score == score || cell.count == 0 {
			return cell
		}
		index = (index + 1) & (len(h.cells) - 1)
	}
}

// reserve makes room for the given number of different scores.
func (h *histogram) reserve(scores int) {
	if 2*scores <= len(h.cells) {
		return
	}
	const leastIndexBits = 4
	indexBits := max(leastIndexBits, bits.Len(uint(2*scores-1)))
	old := h.cells
	h.cells = make([]scoreCount, 1<<indexBits)
	h.shift = uint8(32 - indexBits)
	for _, cell := range old {
		if cell.count != 0 {
			*h.cellOf(cell.score) = cell
		}
	}
}

// add adds a positive number to the count of one score.
func (h *histogram) add(score int32, count int64) {
	if h.used > 0 {
		if cell := h.cellOf(score); cell.count != 0 {
			cell.count += count
			return
		}
	}
	h.used++
	h.reserve(h.used)
	*h.cellOf(score) = scoreCount{score: score, count: count}
}

// addEach counts each of the scores once.
func (h *histogram) addEach(scores []int32) {
	h.reserve(1)
	for _, score := range scores {
		if cell := h.cellOf(score); cell.count != 0 {
			cell.count++
		} else {
			h.add(score, 1)
		}
	}
}

func (h *histogram) merge(other *histogram) {
	// The other's scores come in the order of their hashes, and would crowd into one end of
	// a table that had yet to grow.
	h.reserve(h.used + other.used)
	for _, cell := range other.cells {
		if cell.count != 0 {
			h.add(cell.score, cell.count)
		}
	}
}

// reset empties the histogram and keeps its memory.
func (h *histogram) reset() {
	clear(h.cells)
	h.used = 0
}

// count returns the count of any score.
func (h *histogram) count(score int) int64 {
	if h.used == 0 {
		return 0
	}
	return h.cellOf(int32(score)).count
}

// ascending returns the scores that occurred, with their counts.
func (h *histogram) ascending() []scoreCount {
	occurred := make([]scoreCount, 0, h.used)
	for _, cell := range h.cells {
		if cell.count != 0 {
			occurred = append(occurred, cell)
		}
	}
	slices.SortFunc(occurred, func(a, b scoreCount) int { return cmp.Compare(a.score, b.score) })
	return occurred
}

// all yields the scores that occurred, ascending, with their counts.
func (h *histogram) all() iter.Seq2[int, int64] {
	return func(yield func(int, int64) bool) {
		for _, cell := range h.ascending() {
			if !yield(int(cell.score), cell.count) {
				return
			}
		}
	}
}

// scoresInAny returns the scores that occurred in any of the histograms, ascending.
func scoresInAny(histograms []*histogram) []int {
	var union histogram
	for _, h := range histograms {
		union.merge(h)
	}
	scores := make([]int, 0, union.used)
	for score := range union.all() {
		scores = append(scores, score)
	}
	return scores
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
	for _, cell := range h.cells {
		if cell.count == 0 {
			continue
		}
		term.SetInt64(cell.count)
		for range power {
			term.Mul(&term, big.NewInt(int64(cell.score)))
		}
		sum.Add(&sum, &term)
	}
	return &sum
}

// rows pairs each score that occurred, ascending, with its count. It is never nil.
func (h *histogram) rows() [][2]int64 {
	rows := make([][2]int64, 0, h.used)
	for score, count := range h.all() {
		rows = append(rows, [2]int64{int64(score), count})
	}
	return rows
}

// MarshalJSON writes the rows, which do not depend on how the histogram grew.
func (h *histogram) MarshalJSON() ([]byte, error) { return json.Marshal(h.rows()) }

// UnmarshalJSON reads the rows that MarshalJSON wrote.
func (h *histogram) UnmarshalJSON(data []byte) error {
	var rows [][2]int64
	if err := json.Unmarshal(data, &rows); err != nil {
		return err
	}
	h.reset()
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
