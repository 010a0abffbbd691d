package dice

import "math/bits"

// Luck is the randomness of one decision. It is independent of the dice, and it is a plain
// value that use does not change, so no choice can shift a later throw or a later choice.
// For several independent choices in one decision, give each a [Luck.Branch].
type Luck uint64

// Branch returns the n-th of many unrelated values that follow from l.
func (l Luck) Branch(n int) Luck { return Luck(mix(uint64(l) + goldenGamma*uint64(n+1))) }

// Pick returns the index of a uniformly chosen bit of a set, which must not be empty.
//
// Each bit draws a random number of its own, and the highest wins. So taking any other bit
// out of the set never changes the pick. Two strategies that choose at random among similar
// moves therefore make the same move whenever they can, which sharpens their comparison.
func (l Luck) Pick(set uint64) int {
	pick := bits.TrailingZeros64(set)
	if set&(set-1) == 0 { // The set has just that bit.
		return pick
	}
	var highest Luck
	for ; set != 0; set &= set - 1 {
		bit := bits.TrailingZeros64(set)
		drawn := l.Branch(bit)
		if drawn > highest {
			highest = drawn
			pick = bit
		}
	}
	return pick
}

// Stream returns a stream of as many random numbers as a decision needs.
// Each call starts the same stream again.
func (l Luck) Stream() Stream { return newStream(uint64(l), 0, 0) }
