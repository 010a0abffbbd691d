package seat

import (
	"math"

	"fivedice/internal/hot"
	"fivedice/sim/dice"
)

const (
	// firstMistakeBranch leaves the lower branches of a turn's luck to the draws between moves.
	firstMistakeBranch = 64
	// drawBits is how many bits of the luck a float64 can hold exactly.
	drawBits = 53
)

// MistakeShare is the share of a strategy's moves that are made at random, in units of 2^-drawBits.
type MistakeShare uint64

// NewMistakeShare takes a share from 0 to 1.
func NewMistakeShare(share float64) MistakeShare {
	return MistakeShare(math.Ceil(share * (1 << drawBits)))
}

// At reports whether the move at a spot is made at random, and returns the luck with which to draw it.
func (m MistakeShare) At(spot Spot) (luck dice.Luck, isMistake bool) {
	luck = spot.Luck().Branch(firstMistakeBranch + spot.MistakeStream())
	return luck, m.includes(luck)
}

// Among lists, in the memory of room, the games for which At reports a mistake at a step. It is given each game's
// Deal.Luck, and their MistakeStream.
func (m MistakeShare) Among(room []int, games []dice.Luck, step, stream int) []int {
	list := hot.Resized(room, len(games))
	count := 0
	for i, luck := range games {
		// Mistakes cannot be predicted, so the loop does not branch on them.
		list[count] = i
		count += hot.OneIf[int](m.includes(luck.Branch(step).Branch(firstMistakeBranch + stream)))
	}
	return list[:count]
}

func (m MistakeShare) includes(luck dice.Luck) bool { return MistakeShare(luck>>(64-drawBits)) < m }
