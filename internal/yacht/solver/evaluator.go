package solver

import (
	"fivedice/internal/kernel"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// Working a turn backwards.
//
// Given the value of each outcome, a hand with no rerolls left is worth its best box. From there, each
// reroll is undone in two passes, both of which move one die at a time:
//
//   - A keep is worth the mean over all the ways in which the other dice can fall. Rolling them together
//     is the same as rolling them one by one, so that is the mean of the six sets with one more die.
//   - A hand is worth the best of its boxes and of all its subsets as keeps. Every smaller subset of a set
//     lies within a set with one die less, so each set needs a maximum over at most six values.
//
// This takes 1,260 terms for a reroll's means, where summing over every way to complete every keep
// takes 4,116. The turn itself is worth what keeping no dice is, before the first roll.
//
// Nothing here depends on what the values mean. They are expected points for a Solution, and chances
// for a Target; they only must not be negative.

// evaluator works a node's turn backwards, for eight sets of outcome values at once. It is scratch
// memory for one goroutine. Call setNode, fill outcomeValues, and call run or turnValue.
type evaluator struct {
	space *stateSpace

	// key is the current node. Its zero value is a finished game, which is never evaluated.
	key      nodeKey
	outcomes outcomeList
	// bestBoxes has a step for each hand, whose sources are the hand's outcomes in the fillable boxes.
	bestBoxes kernel.Steps
	boxLabels []uint64 // the move for each of those sources

	values []kernel.Vec // laid out as plan.go says
	picks
	// terms is where a Solution keeps, for the current node, how to look up the outcomes' values.
	terms []kernel.Term
	// masks is by rerolls left, and empty unless habits are planned around. It has a step for each hand whose
	// moves they narrow, from the moves that they leave.
	masks []kernel.Steps
}

func (s *stateSpace) newEvaluator() *evaluator {
	vectors := keepsAt + s.rules.Rolls*keepCount
	e := &evaluator{space: s, values: kernel.NewVecs(vectors), picks: newPicks(vectors)}
	e.values[forbiddenAt] = forbidden
	return e
}

// forbidden is below every value.
var forbidden = kernel.Vec{-1, -1, -1, -1, -1, -1, -1, -1}

// picks is room for the best moves of a turn. Like the values, boxMoves is indexed from bestBoxAt and bestMoves from
// bestMoveAt. fallbackMoves is boxMoves shifted, so as to be indexed from bestMoveAt too.
type picks struct{ boxMoves, bestMoves, fallbackMoves []uint64 }

func newPicks(vectors int) picks {
	const shift = bestMoveAt - bestBoxAt
	fallbackMoves := make([]uint64, shift+vectors)
	return picks{boxMoves: fallbackMoves[shift:], bestMoves: make([]uint64, vectors), fallbackMoves: fallbackMoves}
}

// pickBoxes returns each hand's best box, once the steps have found their maxima.
func (p *picks) pickBoxes(bestBoxes *kernel.Steps, labels []uint64, values []kernel.Vec) []uint64 {
	bestBoxes.Pick(values, tieTolerance, labels, p.boxMoves, p.boxMoves)
	return p.boxMoves[bestBoxAt:][:dice.Hands]
}

// pickMoves returns each hand's best move before a reroll, once the boxes are picked and the plan has found its maxima.
func (p *picks) pickMoves(plan *rerollPlan, values []kernel.Vec) []uint64 {
	for i := range plan.picks {
		plan.picks[i].Pick(values, tieTolerance, choiceLabels, p.fallbackMoves, p.bestMoves)
	}
	return p.bestMoves[bestMoveAt:][:dice.Hands]
}

// setNode prepares the evaluator for a node's turn. It costs nothing if that is the current node.
func (e *evaluator) setNode(key nodeKey) {
	if e.key == key {
		return
	}
	e.key = key
	e.outcomes.load(e.space, key)

	open := key.open()
	fillable := e.space.fillable(open)
	e.boxLabels = e.boxLabels[:0]
	e.bestBoxes.Resize(dice.Hands, fillable.Len())
	e.bestBoxes.SetColumn(0, bestBoxAt, handNumbers[:])
	for box := range fillable.All() {
		e.boxLabels = append(e.boxLabels, kernel.Broadcast(uint8(box)))
		column := len(e.boxLabels)
		e.bestBoxes.SetColumn(column, outcomesAt+e.outcomes.firstOfBox[box], e.space.scoring.pointsIndex[box][:])
		for i, hand := range &fiveAlikeHands {
			source := outcomesAt + e.outcomes.ofFiveAlike[i][box]
			if !e.space.rules.Fillable(open, hand).Has(box) {
				source = forbiddenAt
			}
			e.bestBoxes.Set(int(hand), column, source)
		}
	}
}

// handNumbers counts from 0 to the last hand.
var handNumbers = func() (numbers [dice.Hands]uint8) {
	for hand := range numbers {
		numbers[hand] = uint8(hand)
	}
	return numbers
}()

// outcomeValues returns a vector for each of the node's outcomes, for the caller to fill before run.
func (e *evaluator) outcomeValues() []kernel.Vec {
	return e.values[outcomesAt:forbiddenAt:forbiddenAt][:len(e.outcomes.all)]
}

// moveSink receives the best moves for one number of rerolls left: a word for each hand, with each
// lane's move in a byte. The slice is valid only during the call.
type moveSink func(rerollsLeft int, moves []uint64)

// run returns the value of the turn, and leaves those of the keeps at keepAt. If sink is not nil, run
// also picks the best moves and passes them to it. Masks change the values, but the picks are among all moves.
func (e *evaluator) run(sink moveSink) *kernel.Vec {
	e.bestBoxes.Max(e.values)
	if sink != nil {
		sink(0, e.pickBoxes(&e.bestBoxes, e.boxLabels, e.values))
	}
	e.applyMask(0)
	rolls := e.space.rules.Rolls
	for rerollsLeft := 1; rerollsLeft < rolls; rerollsLeft++ {
		plan := e.space.plans[rerollsLeft]
		plan.means.Mean(e.values)
		if rerollsLeft == 1 && len(e.masks) > 0 {
			e.bestBoxes.Max(e.values) // The last roll's mask has overwritten them.
		}
		plan.findMaxima(e.values)
		if sink != nil {
			sink(rerollsLeft, e.pickMoves(plan, e.values))
		}
		e.applyMask(rerollsLeft)
	}
	e.space.plans[rolls].means.Mean(e.values)
	return &e.values[keepAt(rolls, keepNone)]
}

// applyMask lowers each hand's value to that of the best move that the habits leave it.
func (e *evaluator) applyMask(rerollsLeft int) {
	if len(e.masks) > 0 {
		e.masks[rerollsLeft].Max(e.values)
	}
}

// turnValue returns what run does, more quickly, but leaves no other values behind.
func (e *evaluator) turnValue() *kernel.Vec {
	plan := e.space.inPlace
	e.bestBoxes.Max(e.values)
	for range e.space.rules.Rolls - 1 {
		plan.means.Mean(e.values)
		plan.findMaxima(e.values)
	}
	plan.means.Mean(e.values)
	return &e.values[bestSubsetAt+keepNone]
}

// placeOfMove returns the index of a move's vector, in an evaluator that has run for the turn's node.
func (e *evaluator) placeOfMove(turn *yacht.Turn, move sim.Move) int {
	if move < yacht.FirstKeep {
		return outcomesAt + e.outcomes.indexOf(&e.space.scoring, turn.Hand(), yacht.Box(move))
	}
	return keepAt(turn.Rerolls(), keptBy(turn.Hand(), move))
}
