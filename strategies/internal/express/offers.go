package express

import (
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

// offer sorts the moves of one throw by what they mark, so that a habit can judge all
// of them at once, as sets.
type offer struct {
	// byRows holds, for each set of the rows 2 to 5, 6 to 9 and 10 to 12, the splits whose lower
	// sum is in it, and 16 bits up those whose higher sum is.
	byRows  [3][16]uint32
	byFaces [64]uint16
	doubles sim.Moves
}

var offers = listOffers()

func forEverySplit(visit func(hand int, m sim.Move, split express.Split)) {
	rules, _ := express.Preset("standard") // It is built in, and allows every split.
	turn := rules.Turn(express.Sheet{}, 0)
	for hand := range dice.Hands {
		turn = turn.At(express.Sheet{}, dice.Hand(hand))
		for m := range turn.Moves().All() {
			visit(hand, m, turn.Split(m))
		}
	}
}

func listOffers() (all [256]offer) {
	forEverySplit(func(hand int, m sim.Move, split express.Split) {
		o := &all[hand]
		for half, row := range []int{split.Low() - 2, split.High() - 2} {
			for set := range 16 {
				o.byRows[row/4][set] |= uint32(set>>(row%4)&1) << (16*half + int(m))
			}
		}
		for faces := range express.Faces(64) {
			o.byFaces[faces] |= uint16(one(faces.Has(split.Fifth()))) << m
		}
		o.doubles |= sim.Moves(one(split.Low() == split.High())) << m
	})
	return all
}

// marking returns the splits whose lower and whose higher sum is among some rows.
func (o *offer) marking(rows uint16) (low, high sim.Moves) {
	both := o.byRows[0][rows>>2&15] | o.byRows[1][rows>>6&15] | o.byRows[2][rows>>10&15]
	return sim.Moves(uint16(both)), sim.Moves(both >> 16)
}

// aside returns the splits that set one of some faces aside.
func (o *offer) aside(faces express.Faces) sim.Moves { return sim.Moves(o.byFaces[faces%64]) }
