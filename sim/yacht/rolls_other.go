//go:build !amd64 || purego

package yacht

import "fivedice/sim/dice"

func firstRoll(entries []byte, indexes []int, hands []dice.Hand, throws []dice.Throw, rerollsLeft, entryBytes int) {
	firstRollGo(entries, indexes, hands, throws, rerollsLeft, entryBytes)
}

func reroll(entries []byte, indexes []int, hands []dice.Hand, keeps []uint16, throws []dice.Throw, entryBytes int) {
	rerollGo(entries, indexes, hands, keeps, throws, entryBytes)
}
