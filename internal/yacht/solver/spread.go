package solver

import (
	"context"
	"math"

	"fivedice/internal/hot"
	"fivedice/internal/kernel"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// The spread of the optimal player's score.
//
// A variance is the mean of the squares less the square of the mean. A Solution has the means, and the
// mean square of the points to come is worked out backwards along with them. An outcome's is its
// value squared, plus the variance of the state to which it leads. A keep's is the mean over the ways in
// which the other dice can fall, just as its value is. Only a hand differs: it takes the mean square of the
// move with the best value, and not the highest mean square. So each turn is evaluated for its moves, and
// the mean squares follow those moves in a second set of vectors.

// Spread holds the variance of the points still to come in each state, for a player that plays as a
// Solution does. It is safe for concurrent use.
type Spread struct {
	solution  *Solution
	variances []float64 // laid out as the solution's stateValues
}

// SolveSpread is Solve for the WholeGame, with the variances worked out in the same pass.
func SolveSpread(ctx context.Context, rules yacht.Rules, start yacht.Sheet) (*Spread, error) {
	solution := newSolution(newStateSpace(rules, start, WholeGame.detail()), WholeGame, maxCachedTurns)
	solution.valueFinishedGames()
	s := &Spread{solution: solution, variances: kernel.NewTable[float64](len(solution.stateValues))}
	if err := workBackwards(ctx, solution.stateSpace, "solving Yacht", s.newWorker, (*spreadWorker).solveNode); err != nil {
		return nil, err
	}
	solution.table = solution.growingTable()
	return s, nil
}

// Solution returns the solution whose spread this is.
func (s *Spread) Solution() *Solution { return s.solution }

// MoveSDs sets the standard deviation of the final score after each of a turn's moves. The turn's sheet
// must be one that can follow the start.
func (s *Spread) MoveSDs(turn *yacht.Turn, sds *MoveValues) {
	key := s.solution.keyOf(turn.Sheet())
	state := s.solution.nodes[key].stateOf(turn.Sheet().Upper())
	w := s.newWorker()
	w.evaluateGroup(key, state/kernel.Lanes, turn.Rerolls())
	lane := state % kernel.Lanes
	for move := range turn.Moves().All() {
		places := &w.afterReroll
		if move < yacht.FirstKeep {
			places = &w.afterFill
		}
		mean := w.means.values[w.means.placeOfMove(turn, move)][lane]
		sds[move] = math.Sqrt(varianceOf(mean, w.squares[places[turn.Hand()][move]][lane]))
	}
}

// varianceOf returns exactly 0 for a score that is certain, where the subtraction leaves only rounding.
func varianceOf(mean, meanSquare float64) float64 {
	const relativeRounding = 1e-13
	variance := meanSquare - float64(mean*mean)
	if variance <= relativeRounding*meanSquare {
		return 0
	}
	return variance
}

// spreadWorker is scratch memory for one goroutine.
type spreadWorker struct {
	*Spread
	means *evaluator
	// squares has the mean squares, laid out for the in-place plan. Each reroll overwrites those of the one before.
	squares []kernel.Vec
	// afterFill and afterReroll say where a move's mean square is, in the last roll and in the others. A hand that
	// fills a box with rerolls left does so with fewer too, so its mean square is then in place already.
	afterFill, afterReroll movePlaces
	// key is the node for which afterFill is set.
	key nodeKey
	// copies has a step for each hand, from a single source.
	copies kernel.Steps
}

// movePlaces is by hand and move.
type movePlaces [dice.Hands][moveSlots]uint16

func (s *Spread) newWorker() *spreadWorker {
	w := &spreadWorker{Spread: s, means: s.solution.newEvaluator(), squares: kernel.NewVecs(forbiddenAt)}
	w.copies.Resize(dice.Hands, 1)
	w.copies.SetColumn(0, bestBoxAt, handNumbers[:])
	for hand := range dice.Hand(dice.Hands) {
		for box := range yacht.FirstKeep {
			w.afterReroll[hand][box] = uint16(bestBoxAt + int(hand))
		}
		for move := range yacht.Rerolls(hand).All() {
			w.afterReroll[hand][move] = uint16(bestSubsetAt + keptBy(hand, move))
		}
	}
	return w
}

// solveNode fills a node's rows of values and of variances. The level below must be solved.
func (w *spreadWorker) solveNode(key nodeKey) {
	n := &w.solution.nodes[key]
	values := w.solution.row(key)
	variances := w.variances[w.solution.rowStart(key):][:len(values)]
	for group := range n.groupCount() {
		means := w.evaluateGroup(key, group, w.solution.rules.Rolls)
		squares := &w.squares[bestSubsetAt+keepNone]
		firstUpper := n.upperOf(group * kernel.Lanes)
		for lane, mean := range means {
			values[firstUpper+lane] = mean
			variances[firstUpper+lane] = varianceOf(mean, squares[lane])
		}
	}
	n.repeatEnds(values)
	n.repeatEnds(variances)
}

// evaluateGroup works out the turn for one group of a node's states, and returns their values. It takes the mean
// squares back to the keeps with so many rerolls left, the turn's first roll counted as one.
func (w *spreadWorker) evaluateGroup(key nodeKey, group, rerolls int) *kernel.Vec {
	return w.solution.evaluateGroup(w.means, key, group, func(rerollsLeft int, moves []uint64) {
		places := &w.afterReroll
		if rerollsLeft == 0 {
			w.placeBoxes(key)
			w.squareOutcomes(w.solution.nodes[key].upperOf(group * kernel.Lanes))
			places = &w.afterFill
		}
		if rerollsLeft < rerolls {
			w.followMoves(moves, places)
			w.solution.inPlace.means.Mean(w.squares)
		}
	})
}

// placeBoxes sets afterFill, once the evaluator has the node's outcomes.
func (w *spreadWorker) placeBoxes(key nodeKey) {
	if w.key == key {
		return
	}
	w.key = key
	places, outcomes := &w.afterFill, &w.means.outcomes
	for box := range w.solution.fillable(key.open()).All() {
		box %= boxSlots
		first := uint16(outcomesAt + outcomes.firstOfBox[box])
		for hand, index := range &w.solution.scoring.pointsIndex[box] {
			places[hand][box] = first + uint16(index)
		}
		for i, hand := range &fiveAlikeHands {
			places[hand][box] = uint16(outcomesAt + outcomes.ofFiveAlike[i][box])
		}
	}
}

// squareOutcomes sets the mean square of each outcome, from its value.
func (w *spreadWorker) squareOutcomes(firstUpper int) {
	values := w.means.outcomeValues()
	for i, term := range w.means.terms {
		squares := &w.squares[outcomesAt+i]
		variances := (*kernel.Vec)(w.variances[firstUpper+term.Offset:])
		for lane, value := range &values[i] {
			squares[lane] = float64(value*value) + variances[lane]
		}
	}
}

// followMoves gives each hand the mean square of its move. Most hands have one move in all lanes, and are copied
// whole. The others cannot be predicted, so they are listed without a jump, and then done lane by lane.
func (w *spreadWorker) followMoves(moves []uint64, places *movePlaces) {
	var mixed [math.MaxUint8 + 1]uint8
	var count uint8
	for hand, word := range (*[dice.Hands]uint64)(moves) {
		isSame := hot.OneIf[uint8](isSameInEveryLane(word))
		mixed[count] = uint8(hand)
		count += 1 - isSame
		// A mixed hand counts as filling the first box here, which leaves in place what it may still need.
		w.copies.Set(hand, 1, int(places[hand][uint8(word)*isSame%moveSlots]))
	}
	squares := w.squares
	w.copies.Max(squares)
	for _, hand := range mixed[:count] {
		target, ofHand, word := &squares[bestBoxAt+int(hand)], &places[hand], moves[hand]
		for lane := range target {
			target[lane] = squares[ofHand[word%moveSlots]][lane]
			word >>= bitsPerByte
		}
	}
}

// isSameInEveryLane is usually true of a hand's moves, and one copy then serves all its lanes.
func isSameInEveryLane(word uint64) bool { return word == kernel.Broadcast(uint8(word)) }
