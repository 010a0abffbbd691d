package yacht

// DecisionTable is the game's fast path: a [Player] whose moves all stand in an array, the
// decision table. Looking a move up takes so little time that most of a game would go on building
// turns and waiting for memory. So the game reads the array itself, and does not call Choose.
//
// The game does so exactly when the player that it is given implements DecisionTable and is alone
// at its table. The runner plays each strategy that does not watch its opponents in that way,
// unless some other strategy of the experiment watches. In every other case the game calls Choose.
//
// The game checks nothing on this path, so an implementation must guarantee that:
//   - every position that its own play can reach has an entry, whose move is legal there;
//   - that move, and the habits that the entry names, are those that Choose would make and note;
//   - the entries do not change during a run, and several workers can call both methods at once.
//
// # Layout
//
// Each sheet has an entry for every number of rerolls left and every hand. The entry begins at
//
//	entries[start + (rerollsLeft*dice.Hands + hand) * planes * planeStep]
//
// where start is what Locate gives for the sheet. An entry has one byte in each of its planes, and
// those bytes are planeStep apart, so that the entries of several sheets can be interleaved. Read as
// a little-endian number, they hold the move in the lowest [MoveBits] bits. Bit MoveBits+h is set if
// habit h changed that move.
type DecisionTable interface {
	// Locate sets starts[i] to the index at which the entries of sheets[i] begin.
	// starts is at least as long as sheets, and every sheet has an open box.
	Locate(sheets []Sheet, starts []int)
	// Entries returns the decision table, the number of habits that it tracks, and its layout.
	// planes must be from 1 to 8, and enough for MoveBits+habits bits.
	Entries() (entries []byte, habits, planes, planeStep int)
}

// MoveBits is how many of the lowest bits of a [DecisionTable]'s entry hold the move.
const MoveBits = 6
