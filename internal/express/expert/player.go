package expert

import (
	"context"
	"math"

	"fivedice/sim"
	"fivedice/sim/express"
)

// turnsPerFlush is how many turns are evaluated together. All their splits fit in the queue.
const turnsPerFlush = maxQueued / int(express.Stop)

// splitValues holds the value of playing on after each split that a turn allows. They are in
// the order of the moves, with no gaps.
type splitValues [express.Stop]int64

// pendingTurn is a turn whose splits are in the evaluator's queue.
type pendingTurn struct {
	values splitValues
	// index is the turn's place among those that Choose was given.
	index int
	// cached is where its choice is to be kept.
	cached *choice
}

// borrowEvaluator returns an evaluator, which the caller puts back in m.evaluators.
func (m *Model) borrowEvaluator() *evaluator {
	if e, ok := m.evaluators.Get().(*evaluator); ok {
		return e
	}
	return m.newEvaluator()
}

// Choose plays the move of the highest value, the first of them on a tie. It never fails.
func (m *Model) Choose(_ context.Context, turns []express.Turn, moves []sim.Move) error {
	e := m.borrowEvaluator()
	defer m.evaluators.Put(e)
	count := 0
	for i := range turns {
		turn := &turns[i]
		if withoutFirst(turn.Moves()) == 0 {
			moves[i] = turn.Moves().First()
			continue
		}
		cached := e.choices.entryFor(turn)
		if cached.holdsFor(turn) {
			moves[i] = cached.move
			continue
		}
		pending := &e.pending[count]
		pending.index = i
		pending.cached = cached
		e.queueTurn(turn, &pending.values)
		count++
		if count == turnsPerFlush {
			e.decide(e.pending[:], turns, moves)
			count = 0
		}
	}
	e.decide(e.pending[:count], turns, moves)
	return nil
}

// decide evaluates the queue, and sets and caches the move of each pending turn.
func (e *evaluator) decide(pending []pendingTurn, turns []express.Turn, moves []sim.Move) {
	e.flush()
	for i := range pending {
		p := &pending[i]
		turn := &turns[p.index]
		move := e.bestMove(turn, &p.values)
		moves[p.index] = move
		p.cached.set(turn, move)
	}
}

// withoutFirst returns a set of moves without its first. The hot loops step through sets with it.
func withoutFirst(moves sim.Moves) sim.Moves { return moves & (moves - 1) }

// queueTurn has values set by the next flush.
func (e *evaluator) queueTurn(turn *express.Turn, values *splitValues) {
	var splits [express.Stop]express.Split
	count := 0
	for rest := turn.Moves() & express.PlayOn; rest != 0; rest = withoutFirst(rest) {
		splits[count] = turn.Split(rest.First())
		count++
	}
	e.queue(turn.Sheet(), splits[:count], values[:count])
}

// rankedMove is a value with a move packed below it, such that the greater of two has the higher
// value or, on a tie, the earlier move. A maximum then finds the best move without a branch,
// which the processor could not predict.
type rankedMove int64

// moveCount is the number of Express's moves: each split, with and without stopping.
const moveCount = 2 * express.Stop

const lastMove = moveCount - 1

func rank(value int64, move sim.Move) rankedMove {
	return rankedMove(value*int64(moveCount) + int64(lastMove) - int64(move))
}

func (r rankedMove) move() sim.Move { return lastMove - sim.Move(r)%moveCount }

func (m *Model) bestMove(turn *express.Turn, values *splitValues) sim.Move {
	best := rankedMove(math.MinInt64)
	var i uint
	for rest := turn.Moves() & express.PlayOn; rest != 0; rest = withoutFirst(rest) {
		value := values[i%uint(len(values))] // The modulo only spares a bounds check.
		best = max(best, rank(value, rest.First()))
		i++
	}
	stopping := turn.Moves() &^ express.PlayOn
	for move := range stopping.All() {
		best = max(best, rank(m.finalValue(turn.ScoreAfter(move)), move))
	}
	return best.move()
}

// Values sets values[move] to the expected final score of each of the turn's moves, as the
// player sees it. The model must play for the mean.
func (m *Model) Values(turn *express.Turn, values *[64]float64) {
	e := m.borrowEvaluator()
	defer m.evaluators.Put(e)
	playingOn := &e.pending[0].values
	e.queueTurn(turn, playingOn)
	e.flush()
	i := 0
	for move := range turn.Moves().All() {
		if move < express.Stop {
			values[move] = float64(playingOn[i]) / point
			i++
		} else {
			values[move] = float64(turn.ScoreAfter(move))
		}
	}
}

// LookAhead returns a better estimate of a sheet's expected final score than the network's
// own, by averaging that over the next throw. The model must play for the mean.
func (m *Model) LookAhead(sheet *express.Sheet) float64 {
	if sheet.Over() {
		return float64(sheet.Score())
	}
	e := m.borrowEvaluator()
	defer m.evaluators.Put(e)
	return float64(e.lookAhead(sheet)) / point
}
