package yacht

// This file finds the hand after a reroll with two loads and a multiplication.
//
// Every roll has a throw of five dice, and a reroll of n dice takes the first n of them. A
// dice.Throw is a number in base 6 with the first die highest, so those n dice are the throw
// divided by 6^(5-n). For each set of faces that can be kept, a list holds the hand that each of
// the 6^n outcomes gives. The new hand is then
//
//	hands[start of the list + throw / 6^(5-n)]
//
// A division is slow, so it is done as a multiplication by a scaled reciprocal. A move that fills a
// box is treated as keeping all five dice, with a list of one hand and a reciprocal of 0. The loops
// that reroll therefore need no branch on the kind of move, which the processor could not predict.

import (
	"fivedice/internal/yacht/decisions"
	"fivedice/sim"
	"fivedice/sim/dice"
)

const (
	// reciprocalBits is the scale of a reciprocal. It is enough for the product to give the
	// exact quotient of any throw by any power of 6.
	reciprocalBits = 30

	// The lookup's arrays have room for every value of their index's type, or of its lowest bits,
	// so that no index needs a bounds check.
	handSlots    = 1 << 8
	moveSlots    = 1 << decisions.MoveBits
	keepSlots    = 1 << 9
	outcomeSlots = 1 << 16
)

// keep is a set of dice that a move can keep.
type keep struct {
	// reciprocal is 2^reciprocalBits / 6^(dice kept), rounded up; or 0 if all five are kept.
	reciprocal uint32
	// start is where the list of outcomes begins in rerollLookup.outcomes.
	start uint16
	// entriesBack serves a decisions.Table: it is how far the entries for this decision lie past those
	// for the next. That is dice.Hands if a reroll is spent, and otherwise 0.
	entriesBack uint16
}

// rerollLookup holds the rerolls of every hand. They are the same under all rules.
type rerollLookup struct {
	// keepNumbers has, by hand and move, an index into keeps. The two together take far less of the
	// cache than a keep for each hand and move would.
	keepNumbers [handSlots][moveSlots]uint16
	keeps       [keepSlots]keep
	outcomes    [outcomeSlots]dice.Hand
	moves       [dice.Hands]sim.Moves // the moves that reroll
	faces       [dice.Hands][][]int   // what those keep, by move from FirstKeep on
}

var rerolls = newRerollLookup()

// keepOf returns what a move keeps of a hand. It ignores the move's bits above decisions.MoveBits.
func (l *rerollLookup) keepOf(hand dice.Hand, m sim.Move) *keep {
	return &l.keeps[l.keepNumbers[hand][m%moveSlots]%keepSlots]
}

// handAfter returns the hand that the kept dice make with the first dice of a throw.
func (l *rerollLookup) handAfter(k *keep, throw dice.Throw) dice.Hand {
	outcome := uint64(throw) * uint64(k.reciprocal) >> reciprocalBits
	return l.outcomes[k.start+uint16(outcome)]
}

// keptFaces returns the faces that one of a hand's rerolls keeps. They must not be changed.
func (l *rerollLookup) keptFaces(hand dice.Hand, m sim.Move) []int {
	return l.faces[hand][m-FirstKeep]
}

func newRerollLookup() *rerollLookup {
	l := new(rerollLookup)
	outcomes := l.outcomes[:0] // Appending to this fills the array.

	// The lists of one hand come first, for the moves that fill a box.
	for hand := range dice.Hand(dice.Hands) {
		for m := range FirstKeep {
			l.keepNumbers[hand][m] = uint16(hand)
		}
		l.keeps[hand] = keep{start: uint16(len(outcomes))}
		outcomes = append(outcomes, hand)
	}

	// Hands that keep the same faces share a list.
	type keptDice [diceCount]int // padded with zeros
	numbers := map[keptDice]uint16{}
	for hand := range dice.Hand(dice.Hands) {
		l.faces[hand] = distinctKeeps(hand)
		for i, faces := range l.faces[hand] {
			var kept keptDice
			copy(kept[:], faces)
			if _, listed := numbers[kept]; !listed {
				numbers[kept] = uint16(dice.Hands + len(numbers))
				l.keeps[numbers[kept]] = keep{
					reciprocal:  uint32(1<<reciprocalBits/waysToThrow(len(faces)) + 1),
					start:       uint16(len(outcomes)),
					entriesBack: dice.Hands,
				}
				outcomes = appendOutcomes(outcomes, faces)
			}
			m := FirstKeep + sim.Move(i)
			l.moves[hand] |= 1 << m
			l.keepNumbers[hand][m] = numbers[kept]
		}
	}
	return l
}

// appendOutcomes appends the hand that the kept faces make with each way to throw the other dice.
func appendOutcomes(outcomes []dice.Hand, kept []int) []dice.Hand {
	keptDigits := 0 // the kept dice as the highest digits of a throw
	for _, face := range kept {
		keptDigits = keptDigits*dieFaces + face - 1
	}
	ways := waysToThrow(diceCount - len(kept))
	for thrown := range ways {
		outcomes = append(outcomes, dice.Throw(keptDigits*ways+thrown).Hand())
	}
	return outcomes
}

// waysToThrow returns 6 to the power of count.
func waysToThrow(count int) int {
	ways := 1
	for range count {
		ways *= dieFaces
	}
	return ways
}
