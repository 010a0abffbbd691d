package solver

import (
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
	"fivedice/strategies/internal/kernel"
)

// tolerance is how close two values must be to tie. Equal values are common, and
// their rounding must not decide between them.
const tolerance = 1e-9

// outcome is one way for a turn to end.
type outcome struct {
	box    yacht.Box
	points int // written in the box
	extra  int // for another yacht
	next   nodeKey
}

// upperStep returns what the outcome adds to the upper total.
func (o *outcome) upperStep() int {
	if o.box <= yacht.Sixes {
		return o.points
	}
	return 0
}

// outcomes lists the ways in which a node's turn can end, box by box.
type outcomes struct {
	list []outcome
	// Which of them a hand leads to: first[box] + space.scores, or for five alike its own.
	first     [16]int
	fiveAlike [6][16]int
}

func (o *outcomes) load(s *space, key nodeKey) {
	open := key.open()
	o.list = o.list[:0]
	for box := range open.All() {
		o.first[box] = len(o.list)
		next := key &^ (1 << box)
		for _, points := range s.points[box] {
			o.list = append(o.list, outcome{box: box, points: points, next: next})
		}
		if box == yacht.Yacht {
			next |= s.yachtBit
		}
		for face, hand := range fiveAlikeHands {
			own := outcome{box, s.rules.Points(open, hand, box), s.rules.ExtraBonus(open, key&madeYacht != 0, hand), next}
			i := o.first[box]
			for i < len(o.list) && o.list[i] != own {
				i++
			}
			if o.fiveAlike[face][box] = i; i == len(o.list) {
				o.list = append(o.list, own)
			}
		}
	}
}

var fiveAlikeHands, faceOfFiveAlike = func() (hands []dice.Hand, faces [dice.Hands]uint8) {
	for hand := range dice.Hand(dice.Hands) {
		if isFiveAlike(hand) {
			hands = append(hands, hand)
			faces[hand] = uint8(len(hands))
		}
	}
	return hands, faces
}()

// of returns the outcome of filling a box with a hand.
func (o *outcomes) of(s *space, hand dice.Hand, box yacht.Box) int {
	if face := faceOfFiveAlike[hand]; face != 0 {
		return o.fiveAlike[face-1][box%16]
	}
	return o.first[box%16] + int(s.scores[box%16][hand])
}

// evaluator works one turn backwards, for eight states of a node at once: from the
// value of each outcome to the value of every keep, hand and the turn itself.
type evaluator struct {
	*space
	outcomes
	key    nodeKey
	v      []kernel.Vec
	fills  kernel.Rows
	labels []uint64
	picks  []uint64
	terms  []kernel.Term
}

func (s *space) newEvaluator() *evaluator {
	vectors := keepAt(s.rules.Rolls+1, 0)
	return &evaluator{space: s, v: kernel.NewVecs(vectors), picks: make([]uint64, vectors+handAt)}
}

// turnTo prepares the evaluator for a node.
func (e *evaluator) turnTo(key nodeKey) {
	if e.key == key {
		return
	}
	e.key = key
	e.load(e.space, key)
	open := key.open()
	e.labels = e.labels[:0]
	e.fills.Resize(dice.Hands, open.Len())
	e.fills.SetColumn(0, fillAt, handNumbers[:])
	for box := range open.All() {
		e.labels = append(e.labels, kernel.Broadcast(uint8(box)))
		e.fills.SetColumn(len(e.labels), outcomeAt+e.first[box], e.scores[box][:])
		for face, hand := range fiveAlikeHands {
			source := outcomeAt + e.fiveAlike[face][box]
			if !e.rules.Fillable(open, hand).Has(box) {
				source = forbiddenAt
			}
			e.fills.Set(int(hand), len(e.labels), source)
		}
	}
}

var handNumbers = func() (numbers [dice.Hands]uint8) {
	for hand := range numbers {
		numbers[hand] = uint8(hand)
	}
	return numbers
}()

// forbiddenAt is a vector below every value.
const forbiddenAt = keepsAt - 1

// outcomeValues is for the caller to fill before run.
func (e *evaluator) outcomeValues() []kernel.Vec { return e.v[outcomeAt : outcomeAt+len(e.list)] }

// run returns the value of the turn. Unless emit is nil, it gets the best move for
// every hand with each number of rerolls left: a word by hand, a byte by lane.
func (e *evaluator) run(emit func(rerollsLeft int, moves []uint64)) *kernel.Vec {
	e.v[forbiddenAt] = kernel.Vec{-1, -1, -1, -1, -1, -1, -1, -1}
	// The boxes are written handAt further on, where the rerolling stages defer to them.
	boxPicks := e.picks[handAt:]
	e.fills.Max(e.v)
	if emit != nil {
		e.fills.Pick(e.v, tolerance, e.labels, boxPicks, boxPicks)
		emit(0, boxPicks[fillAt:fillAt+dice.Hands])
	}
	for left := 1; ; left++ {
		stage := e.stages[left]
		stage.means.Mean(e.v)
		if left == e.rules.Rolls {
			return &e.v[keepAt(left, 0)]
		}
		for i := range stage.bests {
			stage.bests[i].Max(e.v)
		}
		if emit != nil {
			for i := range stage.picks {
				stage.picks[i].Pick(e.v, tolerance, rerollLabels, e.picks, boxPicks)
			}
			emit(left, boxPicks[handAt:handAt+dice.Hands])
		}
	}
}
