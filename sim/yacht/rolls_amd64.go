//go:build !purego

package yacht

import (
	"fivedice/sim"
	"fivedice/sim/dice"
)

func firstRoll(entries []byte, indexes []int, hands []dice.Hand, throws []dice.Throw, rerollsLeft, entryBytes int) {
	// A first roll is a reroll that keeps no dice, whose outcomes are those of every throw.
	handOfThrow := (*[dice.Throws]dice.Hand)(rerolls.outcomes[keepNoDice.start:])
	games := len(indexes)
	firstRollAMD64(entries, indexes, hands[:games], throws[:games], entryBytes, handOfThrow, rerollsLeft*dice.Hands)
}

// keepNoDice is the last of a hand's rerolls, and the same for every hand.
var keepNoDice = rerolls.keepOf(0, FirstKeep+sim.Move(Rerolls(0).Len()-1))

func reroll(entries []byte, indexes []int, hands []dice.Hand, keeps []uint16, throws []dice.Throw, entryBytes int) {
	games := len(indexes)
	rerollAMD64(entries, indexes, hands[:games], throws[:games], entryBytes, rerolls, keeps[:games])
}

//go:noescape
func firstRollAMD64(
	entries []byte, indexes []int, hands []dice.Hand, throws []dice.Throw, entryBytes int,
	handOfThrow *[dice.Throws]dice.Hand, skipped int,
)

//go:noescape
func rerollAMD64(
	entries []byte, indexes []int, hands []dice.Hand, throws []dice.Throw, entryBytes int, lookup *rerollLookup, keeps []uint16,
)
