package yacht

import (
	"cmp"
	"slices"

	"fivedice/sim"
	"fivedice/sim/dice"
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

// Keep returns the faces, from low to high, that a rerolling move keeps of a hand.
func Keep(hand dice.Hand, m sim.Move) []int {
	return slices.Clone(rerolls.keeps[rerolls.keepOf[hand][m%64]].faces)
}

// Rerolls returns the moves that reroll some of a hand.
func Rerolls(hand dice.Hand) sim.Moves { return rerolls.movesOf[hand] }

type keep struct {
	faces []int
	// A throw's first dice complete the hand: it is at start + throw*outcomes/Throws.
	start, outcomes uint32
}

type rerollTable struct {
	// Keep 0 stands for the moves that fill a box. It has one outcome, never used.
	keeps   [256]keep
	keepOf  [dice.Hands][64]uint8
	movesOf [dice.Hands]sim.Moves
	hands   []dice.Hand
}

var rerolls = newRerollTable()

// after returns the hand that a move and the next throw make.
func (t *rerollTable) after(hand dice.Hand, m sim.Move, throw dice.Throw) dice.Hand {
	k := &t.keeps[t.keepOf[hand][m%64]]
	return t.hands[k.start+uint32(throw)*k.outcomes/dice.Throws]
}

func newRerollTable() *rerollTable {
	t := &rerollTable{hands: make([]dice.Hand, 1)}
	numbers := map[[4]int]uint8{}
	for hand := range dice.Hand(dice.Hands) {
		for i, faces := range distinctKeeps(hand) {
			var key [4]int
			copy(key[:], faces)
			if numbers[key] == 0 {
				numbers[key] = uint8(len(numbers) + 1)
				t.add(numbers[key], faces)
			}
			m := FirstKeep + sim.Move(i)
			t.keepOf[hand][m] = numbers[key]
			t.movesOf[hand] |= 1 << m
		}
	}
	return t
}

func (t *rerollTable) add(number uint8, faces []int) {
	kept, outcomes := 0, dice.Throws
	for _, face := range faces {
		kept, outcomes = kept*6+face-1, outcomes/6
	}
	t.keeps[number] = keep{faces, uint32(len(t.hands)), uint32(outcomes)}
	for thrown := range outcomes {
		t.hands = append(t.hands, dice.Throw(kept*outcomes+thrown).Hand())
	}
}

func distinctKeeps(hand dice.Hand) (keeps [][]int) {
	const allFive = 1<<5 - 1
	for subset := range allFive {
		faces := []int{}
		for i, face := range hand.Faces() {
			if subset>>i&1 != 0 {
				faces = append(faces, face)
			}
		}
		keeps = append(keeps, faces)
	}
	slices.SortFunc(keeps, func(a, b []int) int {
		order := len(b) - len(a)
		for i := len(a) - 1; order == 0 && i >= 0; i-- {
			order = cmp.Compare(b[i], a[i])
		}
		return order
	})
	return slices.CompactFunc(keeps, slices.Equal)
}
