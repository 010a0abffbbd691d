package endgame

import (
	"testing"

	"pgregory.net/rapid"

	"fivedice/sim/express"
)

func TestTheHashTableAgreesWithAGoMap(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		const highestKey = 1<<(bitsPerRow*express.Rows) - 1
		// Enough keys to make the hash table grow, and small ones (0 too) that repeat.
		keys := rapid.SliceOfN(rapid.Uint64Range(0, highestKey), 4*minEntries, 8*minEntries).Draw(t, "keys")
		var table hashTable
		reference := map[packedRows]int64{}
		check := func(rows packedRows) (known bool) {
			got, known := table.get(rows)
			want, wantKnown := reference[rows]
			if got != want || known != wantKnown {
				t.Fatalf("rows %x: got %d, %t, want %d, %t", rows, got, known, want, wantKnown)
			}
			return known
		}
		for i, key := range keys {
			rows := packedRows(key)
			if !check(rows) {
				table.put(rows, int64(-i))
				reference[rows] = int64(-i)
			}
		}
		for _, key := range keys {
			check(packedRows(key))
			check(packedRows(key ^ 1))
		}
	})
}
