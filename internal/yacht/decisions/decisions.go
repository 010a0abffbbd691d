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
//   - each entry's move is legal there, and the entry names no habit if that move is the only one;
//   - that move, and the habits that the entry names, are those that Choose would make and note;
//   - a sheet's entries do not change once it has any, and several workers can call its methods at once.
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
// where start is what Locate gives for the sheet, and a multiple of the size of a sheet's entries. An entry is a
// little-endian number, which holds the move in its lowest [MoveBits] bits. Bit MoveBits+h is set if
// habit h changed that move.
type Layout struct {
	// Entries is the array.
	Entries []byte
	// Habits is how many habits the entries keep track of.
	Habits int
	// EntryBytes is the size of an entry: from 1 to 8, and enough for MoveBits+Habits bits.
	EntryBytes int
}

const (
	// MoveBits is how many of the lowest bits of a [Table]'s entry hold the move.
	MoveBits = 6
	// NotInTable is the start of a sheet that a [Table] lacks. The entries from there are all 0.
	NotInTable = 0
)
