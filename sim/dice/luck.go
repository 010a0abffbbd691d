package dice

import "math/bits"

// Luck is the randomness of one decision. It is apart from the dice, and using
// it consumes nothing, so no choice can move a later throw or a later choice.
type Luck uint64

// Branch returns the n-th of many unrelated lucks that follow from l.
func (l Luck) Branch(n int) Luck { return Luck(mix(uint64(l) + golden*uint64(n+1))) }

// Pick returns the index of a uniformly chosen bit of a non-empty set.
//
// Each bit draws a lot and the highest wins, so taking a loser out of the set
// never changes the pick. Two strategies then part ways only where they must.
func (l Luck) Pick(set uint64) int {
	pick := bits.TrailingZeros64(set)
	if set&(set-1) == 0 {
		return pick
	}
	var highest Luck
	for ; set != 0; set &= set - 1 {
		bit := bits.TrailingZeros64(set)
		if lot := l.Branch(bit); lot > highest {
			highest, pick = lot, bit
		}
	}
	return pick
}

// Stream returns a stream of as many random numbers as a decision needs.
func (l Luck) Stream() Stream { return newStream(uint64(l), 0, 0) }
