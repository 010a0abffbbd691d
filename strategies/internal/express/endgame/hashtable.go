package endgame

import (
	"math/bits"

	"fivedice/strategies/internal/kernel"
)

const (
	// minEntries is a hash table's first size. Every size is a power of two.
	minEntries = 64
	// fibonacciMultiplier is 2^64 over the golden ratio. The top bits of a product with it
	// depend on all the bits of a key.
	fibonacciMultiplier = 0x9e3779b97f4a7c15
	wordBits            = 64
)

// hashTable maps rows to a value, by open addressing with linear probing. The solver spends
// most of its time looking values up, and this needs one cache line where a Go map needs two.
// The zero hashTable is empty.
type hashTable struct {
	entries []entry // at most half of them are used
	used    int
	// shift drops all of a hash but the top bits, which index entries.
	shift uint
}

type entry struct {
	// key is the complement of the rows. Rows never fill the word, so 0 means an empty entry.
	key   packedRows
	value int64
}

func (t *hashTable) get(rows packedRows) (value int64, known bool) {
	if t.used == 0 {
		return 0, false
	}
	e := t.find(rows)
	return e.value, e.key != 0
}

// put adds rows that are not in the hash table yet.
func (t *hashTable) put(rows packedRows, value int64) {
	if 2*t.used >= len(t.entries) {
		t.grow()
	}
	*t.find(rows) = entry{key: ^rows, value: value}
	t.used++
}

// prefetch loads the entries of many rows at once, so that their cache misses overlap. Go has
// no prefetch instruction, so the caller must keep the meaningless result.
func (t *hashTable) prefetch(all []packedRows) (sink packedRows) {
	if t.used == 0 {
		return 0
	}
	for _, rows := range all {
		sink += t.entries[t.firstProbe(rows)].key
	}
	return sink
}

func (t *hashTable) firstProbe(rows packedRows) int {
	// The modulo changes nothing, but spares the compiler's check for an oversized shift.
	return int(uint64(rows) * fibonacciMultiplier >> (t.shift % wordBits))
}

// find returns the entry that holds rows, or else the empty one where they belong.
func (t *hashTable) find(rows packedRows) *entry {
	for i := t.firstProbe(rows); ; i = (i + 1) & (len(t.entries) - 1) {
		e := &t.entries[i]
		if e.key == ^rows || e.key == 0 {
			return e
		}
	}
}

func (t *hashTable) grow() {
	old := t.entries
	size := max(minEntries, 2*len(old))
	t.entries = kernel.NewTable[entry](size)
	t.shift = uint(wordBits - bits.TrailingZeros(uint(size)))
	for _, e := range old {
		if e.key != 0 {
			*t.find(^e.key) = e
		}
	}
}
