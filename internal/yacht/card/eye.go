package card

import (
	"slices"
	"sync"

	"fivedice/internal/yacht/solver"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// Eye makes the choices of the player by_eye.
type Eye struct {
	rules   *yacht.Rules
	weights solver.BoxWeights
	// boxes lists the boxes for each hand, the best first. They do not hold for a joker.
	boxes [dice.Hands][yacht.FirstKeep]sim.Move
	// keeps lists each hand's rerolls, the most wanted first.
	keeps *[dice.Hands][]sim.Move
}

// NewEye returns the player with some pars.
func NewEye(rules *yacht.Rules, weights solver.BoxWeights) *Eye {
	e := &Eye{rules: rules, weights: weights, keeps: orderedKeeps()}
	for hand := range dice.Hand(dice.Hands) {
		e.boxes[hand] = e.orderBoxes(rules.Boxes(), hand)
	}
	return e
}

// orderedKeeps puts first the keeps with most of the commonest face, then those with the fewest other dice,
// and then those with the higher faces.
var orderedKeeps = sync.OnceValue(func() *[dice.Hands][]sim.Move {
	keeps := new([dice.Hands][]sim.Move)
	for hand := range dice.Hand(dice.Hands) {
		commonest := CommonestFace(hand, yacht.Upper)
		rank := func(move sim.Move) int {
			const outweighsOthers = 5
			rank := 0
			for _, face := range yacht.Keep(hand, move) {
				if face == commonest {
					rank -= outweighsOthers
				} else {
					rank++
				}
			}
			return rank
		}
		keeps[hand] = slices.SortedStableFunc(yacht.Rerolls(hand).All(), func(a, b sim.Move) int { return rank(a) - rank(b) })
	}
	return keeps
})

// CommonestFace returns the commonest of the faces of some upper boxes, the higher on a tie. It returns 0 if
// the hand shows none of them.
func CommonestFace(hand dice.Hand, boxes yacht.Boxes) int {
	commonest := 0
	for face := 6; face >= 1; face-- {
		if boxes.Has(yacht.Ones+yacht.Box(face-1)) && hand.Count(face) > hand.Count(commonest) {
			commonest = face
		}
	}
	return commonest
}

// orderBoxes lists the open boxes by their points over par, and in the order of the sheet on a tie.
func (e *Eye) orderBoxes(open yacht.Boxes, hand dice.Hand) (order [yacht.FirstKeep]sim.Move) {
	// Worths that are equal on paper tie despite rounding.
	const tolerance = 1e-9
	var worths [yacht.FirstKeep]float64
	listed := 0
	for box := range open.All() {
		points := float64(e.rules.Points(open, hand, box))
		if yacht.Upper.Has(box) {
			points = float64(points * e.weights.Upper)
		}
		worths[box] = points - e.weights.Pars[box]
		place := listed
		for ; place > 0 && worths[box] > worths[order[place-1]]+tolerance; place-- {
			order[place] = order[place-1]
		}
		order[place] = sim.Move(box)
		listed++
	}
	return order
}

// Choose returns one of some moves. It rerolls while it may, unless it has five alike and may fill a box.
func (e *Eye) Choose(open yacht.Boxes, hand dice.Hand, among sim.Moves) sim.Move {
	isFiveAlike := hand.Ways() == 1
	switch {
	case among&yacht.Fills == 0, among&^yacht.Fills != 0 && !isFiveAlike:
		return firstAmong(e.keeps[hand], among)
	case isFiveAlike && e.rules.Joker != yacht.NoJoker && !open.Has(yacht.Yacht):
		order := e.orderBoxes(open, hand)
		return firstAmong(order[:], among)
	}
	return firstAmong(e.boxes[hand][:], among)
}

func firstAmong(order []sim.Move, among sim.Moves) sim.Move {
	place := 0
	for !among.Has(order[place]) {
		place++
	}
	return order[place]
}
