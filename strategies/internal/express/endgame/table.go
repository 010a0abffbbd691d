package endgame

import (
	"math/bits"

	"fivedice/strategies/internal/kernel"
)

// table is an open-addressed map from rows to a value. The solver spends most of
// its time looking things up, and this needs one cache line where a Go map needs two.
type table struct {
	entries []entry
	used    int
	shift   int
}

// entry holds the complement of its rows, so that zero means empty.
type entry struct {
	key   rows
	value int64
}

func (t *table) home(r rows) int { return int(uint64(r) * 0x9e3779b97f4a7c15 >> (t.shift & 63)) }

// touch loads the entries of many rows at once, so that their cache misses overlap.
func (t *table) touch(all []rows) (sum rows) {
	if t.used > 0 {
		for _, r := range all {
			sum += t.entries[t.home(r)].key
		}
	}
	return sum
}

func (t *table) slot(r rows) *entry {
	for i := t.home(r); ; i = (i + 1) & (len(t.entries) - 1) {
		if e := &t.entries[i]; e.key == ^r || e.key == 0 {
			return e
		}
	}
}

func (t *table) get(r rows) (value int64, known bool) {
	if t.used == 0 {
		return 0, false
	}
	e := t.slot(r)
	return e.value, e.key != 0
}

func (t *table) put(r rows, value int64) {
	if 2*t.used >= len(t.entries) {
		old := t.entries
		t.entries = kernel.NewTable[entry](max(64, 2*len(old)))
		t.shift = bits.LeadingZeros64(uint64(len(t.entries))) + 1
		for _, e := range old {
			if e.key != 0 {
				*t.slot(^e.key) = e
			}
		}
	}
	*t.slot(r) = entry{^r, value}
	t.used++
}
