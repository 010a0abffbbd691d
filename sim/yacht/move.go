package yacht

import (
	"cmp"
	"slices"

	"fivedice/sim"
	"fivedice/sim/dice"
)

const (
	diceCount = 5
	dieFaces  = 6
)

// Moves are numbered in the order that breaks ties. Move b fills Box b, which is
// what keeping all five dice means. From FirstKeep on come the hand's distinct
// rerolls: keeping more dice first, then higher faces.
const (
	// FirstKeep is the lowest move that rerolls.
	FirstKeep sim.Move = 16
	// Fills is the set of all moves that fill a box.
	Fills sim.Moves = 1<<FirstKeep - 1
)

// Keep returns the faces, from low to high, that a move keeps of a hand, or nil if the move
// is not among the hand's [Rerolls]. The hand must be less than dice.Hands.
func Keep(hand dice.Hand, m sim.Move) []int {
	if !Rerolls(hand).Has(m) {
		return nil
	}
	return slices.Clone(rerolls.keptFaces(hand, m))
}

// Rerolls returns the moves that reroll some of a hand, which must be less than dice.Hands.
func Rerolls(hand dice.Hand) sim.Moves { return rerolls.moves[hand] }

// distinctKeeps returns each different set of at most four of a hand's dice, in the order of the moves.
func distinctKeeps(hand dice.Hand) [][]int {
	const allFive = 1<<diceCount - 1
	var keeps [][]int
	for subset := range allFive {
		faces := []int{}
		for i, face := range hand.Faces() {
			if subset&(1<<i) != 0 {
				faces = append(faces, face)
			}
		}
		keeps = append(keeps, faces)
	}
	slices.SortFunc(keeps, compareKeeps)
	return slices.CompactFunc(keeps, slices.Equal)
}

// compareKeeps puts more dice first, and then higher faces, compared from the highest down.
// Both lists must be sorted from low to high.
func compareKeeps(a, b []int) int {
	if len(a) != len(b) {
		return cmp.Compare(len(b), len(a))
	}
	for i := len(a) - 1; i >= 0; i-- {
		if a[i] != b[i] {
			return cmp.Compare(b[i], a[i])
		}
	}
	return 0
}
