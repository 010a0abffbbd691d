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
	if !Rerolls(hand).Has(m) {
		return nil
	}
	return slices.Clone(rerolls.kept[hand][m-FirstKeep])
}

// Rerolls returns the moves that reroll some of a hand.
func Rerolls(hand dice.Hand) sim.Moves { return rerolls.movesOf[hand] }

// completion says how a throw's first dice complete a keep. From the lowest bits up, it has a
// scale (32) and a start (16), so that the hand is at start + throw*scale>>scaleBits; and then
// the hand before, plus dice.Hands for a move that rerolls.
type completion uint64

// scaleBits is enough for a product to divide any throw by a power of 6 exactly.
const scaleBits = 30

type rerollTable struct {
	// completions is by hand and move. A move that fills a box keeps the hand whole.
	completions [256 * 64]completion
	hands       [1 << 16]dice.Hand
	movesOf     [dice.Hands]sim.Moves
	kept        [dice.Hands][][]int // by hand and move, from FirstKeep
}

var rerolls = newRerollTable()

func (t *rerollTable) completion(hand dice.Hand, m sim.Move) completion {
	return t.completions[uint(hand)*64+uint(m)%64]
}

func (t *rerollTable) complete(c completion, throw dice.Throw) dice.Hand {
	return t.hands[uint16(uint64(c>>32)+uint64(throw)*uint64(uint32(c))>>scaleBits)]
}

func newRerollTable() *rerollTable {
	t, used := new(rerollTable), dice.Hands
	known := map[[4]int]completion{}
	for hand := range dice.Hand(dice.Hands) {
		t.hands[hand], t.kept[hand] = hand, distinctKeeps(hand)
		row := t.completions[int(hand)*64:]
		for m := range FirstKeep {
			row[m] = completion(hand)<<32 | completion(hand)<<48
		}
		for i, faces := range t.kept[hand] {
			var key [4]int
			if copy(key[:], faces); known[key] == 0 {
				known[key], used = t.add(faces, used)
			}
			m := FirstKeep + sim.Move(i)
			row[m] = known[key] | (completion(hand)+dice.Hands)<<48
			t.movesOf[hand] |= 1 << m
		}
	}
	return t
}

// add lists, from start to end, the hands that a keep can become.
func (t *rerollTable) add(faces []int, start int) (c completion, end int) {
	kept, outcomes := 0, dice.Throws
	for _, face := range faces {
		kept, outcomes = kept*6+face-1, outcomes/6
	}
	for thrown := range outcomes {
		t.hands[start+thrown] = dice.Throw(kept*outcomes + thrown).Hand()
	}
	return completion(start)<<32 | completion(1<<scaleBits/(dice.Throws/outcomes)+1), start + outcomes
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
