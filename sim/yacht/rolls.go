package yacht

// This file holds the two loops of decisiontable.go that throw dice. On amd64 they are in assembly, which
// can prefetch each game's next entry as soon as it has the index. The processor can have only so many
// prefetches under way, and stalls on a burst of them.

import (
	"fivedice/internal/kernel"
	"fivedice/sim/dice"
)

// firstRollGo takes each game's new hand, moves its index from the sheet's first entry to that hand's,
// and prefetches that entry.
func firstRollGo(entries []byte, indexes []int, hands []dice.Hand, throws []dice.Throw, rerollsLeft, entryBytes int) {
	// With equal lengths, the loop needs no bounds checks.
	hands = hands[:len(indexes)]
	throws = throws[:len(indexes)]
	skipped := rerollsLeft * dice.Hands // the entries with fewer rerolls left
	for i, index := range indexes {
		hand := throws[i].Hand()
		hands[i] = hand
		indexes[i] = index + (skipped+int(hand))*entryBytes
	}
	kernel.Prefetch(entries, indexes)
}

// rerollGo throws the dice that each game does not keep, moves its index to the new hand's entry,
// and prefetches that entry. A game that has chosen a box stays where it is.
func rerollGo(entries []byte, indexes []int, hands []dice.Hand, keeps []uint16, throws []dice.Throw, entryBytes int) {
	hands = hands[:len(indexes)]
	throws = throws[:len(indexes)]
	keeps = keeps[:len(indexes)]
	lookup := rerolls // A local copy of the pointer stays in a register.
	for i, index := range indexes {
		before := hands[i]
		keep := &lookup.keeps[keeps[i]%keepSlots]
		hand := lookup.handAfter(keep, throws[i])
		hands[i] = hand
		indexes[i] = index + (int(hand)-int(before)-int(keep.entriesBack))*entryBytes
	}
	kernel.Prefetch(entries, indexes)
}
