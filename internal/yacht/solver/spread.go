package solver

import (
	"context"
	"math"

	"fivedice/internal/kernel"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// The spread of the optimal player's score.
//
// A variance is the mean of the squares less the square of the mean. A Solution has the means, so what is
// missing is the mean square of the points to come. That is worked out backwards too. An outcome's is its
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

// SolveSpread works out the variances of a solution, whose goal must be WholeGame. The only error is
// the context's.
func SolveSpread(ctx context.Context, solution *Solution) (*Spread, error) {
	s := &Spread{solution: solution, variances: kernel.NewTable[float64](len(solution.stateValues))}
	const title = "working out the standard deviations"
	if err := workBackwards(ctx, solution.stateSpace, title, s.newWorker, (*spreadWorker).solveNode); err != nil {
		return nil, err
	}
	return s, nil
}

// SD returns the standard deviation of the final score from a sheet that can follow the start.
func (s *Spread) SD(sheet yacht.Sheet) float64 {
	rowStart := s.solution.rowStart(s.solution.keyOf(sheet))
	return math.Sqrt(s.variances[rowStart+min(sheet.Upper(), s.solution.bonusAt)])
}

// MoveSDs sets the standard deviation of the final score after each of a turn's moves. The turn's sheet
// must be one that can follow the start.
func (s *Spread) MoveSDs(turn *yacht.Turn, sds *MoveValues) {
	key := s.solution.keyOf(turn.Sheet())
	state := s.solution.nodes[key].stateOf(turn.Sheet().Upper())
	w := s.newWorker()
	w.evaluateGroup(key, state/kernel.Lanes)
	lane := state % kernel.Lanes
	for move := range turn.Moves().All() {
		at := w.means.placeOfMove(turn, move)
		sds[move] = math.Sqrt(varianceOf(w.means.values[at][lane], w.squares[at][lane]))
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
	graph *diceGraph
	means *evaluator
	// squares has the mean square that goes with each of the evaluator's values, at the same index.
	squares []kernel.Vec
}

func (s *Spread) newWorker() *spreadWorker {
	means := s.solution.newEvaluator()
	return &spreadWorker{
		Spread:  s,
		graph:   sharedDiceGraph(),
		means:   means,
		squares: kernel.NewVecs(len(means.values)),
	}
}

// solveNode fills a node's row of variances. The level below must be solved.
func (w *spreadWorker) solveNode(key nodeKey) {
	n := &w.solution.nodes[key]
	row := w.variances[w.solution.rowStart(key):][:w.solution.rowLength]
	for group := range n.groupCount() {
		means, squares := w.evaluateGroup(key, group)
		for lane := range kernel.Lanes {
			row[n.upperOf(group*kernel.Lanes+lane)] = varianceOf(means[lane], squares[lane])
		}
	}
	for upper := range row {
		row[upper] = row[n.representative(upper)]
	}
}

// evaluateGroup works out the turn for one group of a node's states, and returns their values and
// mean squares.
func (w *spreadWorker) evaluateGroup(key nodeKey, group int) (means, squares *kernel.Vec) {
	plans := w.solution.plans
	means = w.solution.evaluateGroup(w.means, key, group, func(rerollsLeft int, moves []uint64) {
		if rerollsLeft == 0 {
			w.squareOutcomes(w.solution.nodes[key].upperOf(group * kernel.Lanes))
			w.followMoves(bestBoxAt, moves, w.placeOfBox)
			return
		}
		plans[rerollsLeft].means.Mean(w.squares)
		w.followMoves(bestMoveAt, moves, func(hand int, move uint8) int {
			if sim.Move(move) < yacht.FirstKeep {
				return bestBoxAt + hand
			}
			return keepAt(rerollsLeft, int(w.graph.keptBy[hand][move%moveSlots]))
		})
	})
	rolls := w.solution.rules.Rolls
	plans[rolls].means.Mean(w.squares)
	return means, &w.squares[keepAt(rolls, keepNone)]
}

// squareOutcomes sets the mean square of each outcome, from its value.
func (w *spreadWorker) squareOutcomes(firstUpper int) {
	values := w.means.outcomeValues()
	for i, term := range w.means.terms {
		variances := w.variances[firstUpper+term.Offset:][:kernel.Lanes]
		for lane, value := range &values[i] {
			w.squares[outcomesAt+i][lane] = float64(value*value) + variances[lane]
		}
	}
}

func (w *spreadWorker) placeOfBox(hand int, box uint8) int {
	return outcomesAt + w.means.outcomes.indexOf(&w.solution.scoring, dice.Hand(hand), yacht.Box(box))
}

// followMoves gives each hand, from the index handsAt on, the mean square of its move, which is at placeOf.
func (w *spreadWorker) followMoves(handsAt int, moves []uint64, placeOf func(hand int, move uint8) int) {
	for hand, word := range moves {
		if isSameInEveryLane(word) {
			w.squares[handsAt+hand] = w.squares[placeOf(hand, uint8(word))]
			continue
		}
		for lane := range kernel.Lanes {
			w.squares[handsAt+hand][lane] = w.squares[placeOf(hand, moveInLane(word, lane))][lane]
		}
	}
}

// moveInLane returns one lane's move from a word of a moveSink.
func moveInLane(word uint64, lane int) uint8 {
	return uint8(word >> (bitsPerByte * lane))
}

// isSameInEveryLane is usually true of a hand's moves, and one copy then serves all its lanes.
func isSameInEveryLane(word uint64) bool { return word == kernel.Broadcast(uint8(word)) }
