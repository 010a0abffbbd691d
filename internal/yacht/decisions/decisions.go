// Package decisions says how a game of Yacht reads a decision table directly.
package decisions

// Table is the game's fast path: a player whose moves stand in an array, the decision
// table. Looking a move up takes so little time that most of a game would go on building turns and
// waiting for memory. So the game reads the array itself, and calls Choose only for the sheets that
// the table lacks.
//
// The game does so exactly when the player that it is given implements Table and is alone
// at its table. The runner plays each strategy that does not watch its opponents in that way,
// unless some other strategy of the experiment watches. In every other case the game calls Choose.
//
// The game checks nothing on this path, so an implementation must guarantee that:
//   - each entry's move is legal there;
//   - that move, and the habits that the entry names, are those that Choose would make and note;
//   - the entries do not change during a run, and several workers can call its methods at once.
type Table[Sheet any] interface {
	// Locate sets starts[i] to the index at which the entries of sheets[i] begin, or to [NotInTable].
	// starts is at least as long as sheets, and every sheet has an open box.
	Locate(sheets []Sheet, starts []int)
	// Layout returns the array, and how to read it.
	Layout() Layout
}

// Layout describes the array of a [Table].
//
// A sheet has an entry for every number of rerolls left and every hand. The entry begins at
//
//	Entries[start + (rerollsLeft*dice.Hands + hand) * EntryBytes]
//
// where start is what Locate gives for the sheet. An entry is a little-endian number, which holds the
// move in its lowest [MoveBits] bits. Bit MoveBits+h is set if habit h changed that move.
type Layout struct {
	// Entries is the array.
	Entries []byte
	// Habits is how many habits the entries keep track of.
	Habits int
	// EntryBytes is the size of an entry: from 1 to 8, and enough for MoveBits+Habits bits.
	EntryBytes int
	// Partial must be set if Locate can give NotInTable. The entries from that start must then all be 0.
	Partial bool
}

const (
	// MoveBits is how many of the lowest bits of a [Table]'s entry hold the move.
	MoveBits = 6
	// NotInTable is the start of a sheet that a partial [Table] lacks.
	NotInTable = 0
)
