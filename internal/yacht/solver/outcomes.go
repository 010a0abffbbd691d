package solver

import (
	"slices"

	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// There are 252 hands, but a box takes only a few different numbers of points, and hands that score
// alike in a box lead to the same state. So the solver works with a turn's distinct outcomes. An
// ordinary hand scores the same at every node. Five alike are listed node by node, since under a joker
// rule their points and their extra bonus depend on the sheet.

// outcome is one way for a turn to end.
type outcome struct {
	box        yacht.Box
	points     int // written in the box
	extraBonus int // for another yacht
	next       nodeKey
}

// gain returns what the outcome adds to the score, the upper bonus apart.
func (o *outcome) gain() int { return o.points + o.extraBonus }

// upperGain returns what the outcome adds to the upper total.
func (o *outcome) upperGain() int { return upperGain(o.box, o.points) }

// upperGain returns what some points in a box add to the upper total.
func upperGain(box yacht.Box, points int) int {
	if box <= yacht.Sixes {
		return points
	}
	return 0
}

// leadsToOneState reports whether the state after filling a box is the same whatever it scores.
func leadsToOneState(box yacht.Box) bool { return box > yacht.Sixes && box != yacht.Yacht }

// scoring is what the ordinary hands, all but five alike, score in each box.
type scoring struct {
	points      [boxSlots][]int             // by box: its distinct numbers of points
	pointsIndex [boxSlots][dice.Hands]uint8 // by box and hand: which of those the hand scores
}

func (s *scoring) load(rules *yacht.Rules) {
	for box := range rules.Boxes().All() {
		for hand := range dice.Hand(dice.Hands) {
			if isFiveAlike(hand) {
				continue
			}
			points := rules.Points(noBoxes, hand, box)
			if !slices.Contains(s.points[box], points) {
				s.points[box] = append(s.points[box], points)
			}
			s.pointsIndex[box][hand] = uint8(slices.Index(s.points[box], points))
		}
	}
}

const noBoxes yacht.Boxes = 0

func isFiveAlike(hand dice.Hand) bool { return hand.Ways() == 1 }

// extraBonusFor returns what a hand earns, whatever box it fills, for being another yacht.
func (s *stateSpace) extraBonusFor(key nodeKey, hand dice.Hand) int {
	if key.yachtMade() && isFiveAlike(hand) {
		return s.rules.ExtraYachtPoints
	}
	return 0
}

// fiveAlikeHands goes from five ones to five sixes.
// fiveAlikeFace has the face of each of those hands, and 0 for every other hand.
var fiveAlikeHands, fiveAlikeFace = findFiveAlike()

func findFiveAlike() (hands [dieFaces]dice.Hand, faces [dice.Hands]uint8) {
	for hand := range dice.Hand(dice.Hands) {
		if isFiveAlike(hand) {
			face := hand.Faces()[0]
			hands[face-1] = hand
			faces[hand] = uint8(face)
		}
	}
	return hands, faces
}

// outcomeList is the distinct outcomes of a turn at one node.
type outcomeList struct {
	// all goes box by box. Within a box, the ordinary hands' outcomes come first, in the order of
	// scoring.points.
	all []outcome
	// These are indexes in all: of each box's first outcome, and of five alike in each box.
	firstOfBox  [boxSlots]int
	ofFiveAlike [dieFaces][boxSlots]int
}

// load lists a node's outcomes, reusing the list's memory.
func (l *outcomeList) load(s *stateSpace, key nodeKey) {
	open := key.open()
	l.all = l.all[:0]
	for box := range s.fillable(open).All() {
		l.firstOfBox[box] = len(l.all)
		next := key &^ (1 << box)
		for _, points := range s.scoring.points[box] {
			l.all = append(l.all, outcome{box: box, points: points, next: next})
		}
		if box == yacht.Yacht {
			next |= s.yachtBit // Five alike in this box make the yacht.
		}
		for i, hand := range &fiveAlikeHands {
			l.ofFiveAlike[i][box] = l.findOrAdd(outcome{
				box:        box,
				points:     s.rules.Points(open, hand, box),
				extraBonus: s.extraBonusFor(key, hand),
				next:       next,
			})
		}
	}
}

// findOrAdd returns the index of an outcome of the box that is being listed.
func (l *outcomeList) findOrAdd(o outcome) int {
	for i := l.firstOfBox[o.box]; i < len(l.all); i++ {
		if l.all[i] == o {
			return i
		}
	}
	l.all = append(l.all, o)
	return len(l.all) - 1
}

// indexOf returns the index of the outcome of filling a fillable box with a hand.
func (l *outcomeList) indexOf(s *scoring, hand dice.Hand, box yacht.Box) int {
	box %= boxSlots
	if face := fiveAlikeFace[hand]; face != 0 {
		return l.ofFiveAlike[face-1][box]
	}
	return l.firstOfBox[box] + int(s.pointsIndex[box][hand])
}

// ordinaryHand is a hand other than five alike. All those may go in the same boxes.
var ordinaryHand = dice.Hand(slices.Index(fiveAlikeFace[:], 0))
