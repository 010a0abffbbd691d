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
	return slices.Clone(rerolls.faces[rerolls.keepOf[hand][m%64]])
}

// Rerolls returns the moves that reroll some of a hand.
func Rerolls(hand dice.Hand) sim.Moves { return rerolls.movesOf[hand] }

// completion says how a throw's first dice complete a keep: the hand is at start + throw*scale>>scaleBits.
type completion struct {
	scale uint32
	start uint16
	rolls int16 // all ones, or none for a move that fills a box
}

// scaleBits is enough for a product to divide any throw by a power of 6 exactly.
const scaleBits = 30

type rerollTable struct {
	// Keeps are numbered from 256 on. Those below are the hands, kept whole by a move that fills a box.
	keepOf      [256][64]uint16
	completions [512]completion
	hands       [1 << 15]dice.Hand
	movesOf     [dice.Hands]sim.Moves
	faces       [512][]int
}

var rerolls = newRerollTable()

// after returns the hand that a move and the next throw make.
func (t *rerollTable) after(hand dice.Hand, m sim.Move, throw dice.Throw) dice.Hand {
	return t.complete(&t.completions[t.keepOf[hand][m%64]%512], throw)
}

func (t *rerollTable) complete(c *completion, throw dice.Throw) dice.Hand {
	return t.hands[(uint64(c.start)+uint64(throw)*uint64(c.scale)>>scaleBits)%uint64(len(t.hands))]
}

func newRerollTable() *rerollTable {
	t, used := new(rerollTable), 256
	numbers := map[[4]int]uint16{}
	for hand := range dice.Hand(dice.Hands) {
		t.hands[hand], t.completions[hand].start = hand, uint16(hand)
		for m := range FirstKeep {
			t.keepOf[hand][m] = uint16(hand)
		}
		for i, faces := range distinctKeeps(hand) {
			var key [4]int
			copy(key[:], faces)
			if numbers[key] == 0 {
				numbers[key] = uint16(256 + len(numbers))
				used += t.add(numbers[key], faces, used)
			}
			m := FirstKeep + sim.Move(i)
			t.keepOf[hand][m] = numbers[key]
			t.movesOf[hand] |= 1 << m
		}
	}
	return t
}

func (t *rerollTable) add(number uint16, faces []int, start int) (outcomes int) {
	kept, outcomes := 0, dice.Throws
	for _, face := range faces {
		kept, outcomes = kept*6+face-1, outcomes/6
	}
	t.faces[number], t.completions[number] = faces, completion{uint32(1<<scaleBits/(dice.Throws/outcomes) + 1), uint16(start), -1}
	for thrown := range outcomes {
		t.hands[start+thrown] = dice.Throw(kept*outcomes + thrown).Hand()
	}
	return outcomes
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
