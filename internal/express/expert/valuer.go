package expert

import "fivedice/sim/express"

// Point is one point of score, in the values that a Valuer gives.
const Point = point

// Valuer values splits for another player that builds on the expert. It is for one goroutine at a time.
type Valuer struct{ evaluator *evaluator }

// NewValuer returns a Valuer. The model must play for the mean.
func (m *Model) NewValuer() Valuer { return Valuer{evaluator: m.newEvaluator()} }

// Queue has values set, by the next Flush, to the expected final score, times Point, after each of
// a turn's moves that play on. They are in the order of the moves, with no gaps.
func (v Valuer) Queue(turn *express.Turn, values *[express.Stop]int64) {
	v.evaluator.queueTurn(turn, (*splitValues)(values))
}

// Flush sets the values of all that has been queued.
func (v Valuer) Flush() { v.evaluator.flush() }

// Unit returns about the most points by which one throw changes a score, under the model's rules.
func (m *Model) Unit() int { return m.outputUnit }
