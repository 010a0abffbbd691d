package yacht

import (
	"math/rand/v2"
	"slices"
	"testing"

	"fivedice/internal/yacht/decisions"
	"fivedice/sim"
	"fivedice/sim/dice"
)

func TestTheRollsAgreeWithTheirPlainGoVersions(t *testing.T) {
	t.Parallel()
	const rolls, entryBytes, games = 3, 2, dice.Throws
	random := rand.New(rand.NewPCG(1, 1))
	entries := make([]byte, rolls*dice.Hands*entryBytes)
	for i := range rolls * dice.Hands {
		moves := Rerolls(dice.Hand(i%dice.Hands)) | sim.Moves(Upper)
		habitBits := random.IntN(4) << decisions.MoveBits
		entries[i*entryBytes] = byte(dice.Luck(i).Pick(uint64(moves)) | habitBits)
	}

	indexes, wantIndexes := make([]int, games), make([]int, games)
	hands, wantHands := make([]dice.Hand, games), make([]dice.Hand, games)
	throws := make([]dice.Throw, games)
	for roll := range rolls {
		for i, throw := range random.Perm(games) {
			throws[i] = dice.Throw(throw)
		}
		if roll == 0 {
			firstRoll(entries, indexes, hands, throws, rolls-1, entryBytes)
			firstRollGo(entries, wantIndexes, wantHands, throws, rolls-1, entryBytes)
		} else {
			keeps := make([]uint16, games)
			readKeeps(entries, indexes, hands, keeps)
			reroll(entries, indexes, hands, keeps, throws, entryBytes)
			rerollGo(entries, wantIndexes, wantHands, keeps, throws, entryBytes)
		}
		if !slices.Equal(indexes, wantIndexes) || !slices.Equal(hands, wantHands) {
			t.Fatalf("they differ at roll %d", roll)
		}
	}
}
