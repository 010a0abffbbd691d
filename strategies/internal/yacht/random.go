package yacht

import (
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// Random is uniform over the distinct keeps, keeping all five among them, and
// then over the boxes.
func Random(among sim.Moves, luck dice.Luck) sim.Move {
	const keepAll = 63 // a bit that no move has
	keeps, fills := among&^yacht.Fills, among&yacht.Fills
	if fills != 0 {
		keeps |= 1 << keepAll
	}
	if keep := luck.Pick(uint64(keeps)); keep != keepAll {
		return sim.Move(keep)
	}
	return sim.Move(luck.Pick(uint64(fills)))
}
