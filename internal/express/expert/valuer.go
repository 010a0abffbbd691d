package expert

import "fivedice/sim/express"

// Point is one point of score, in the values that a Valuer gives.
const Point = point

// Valuer values splits for another player that builds on the expert. It is for one goroutine at a time.
type Valuer struct{ evaluator *evaluator }

// NewValuer returns a Valuer. The model must play for the mean.
func (m *Model) NewValuer() Valuer { return Valuer{evaluator: m.newEvaluator()} }

// Queue has values[i] set, by the next Flush, to the expected final score of playing on after
// splits[i], times Point. Splits with the same fifth die must be adjacent, as they are in a turn.
func (v Valuer) Queue(sheet *express.Sheet, splits []express.Split, values []int64) {
	v.evaluator.queue(sheet, splits, values)
}

// Flush sets the values of all that has been queued.
func (v Valuer) Flush() { v.evaluator.flush() }

// Unit returns about the most points by which one throw changes a score, under the model's rules.
func (m *Model) Unit() int { return m.outputUnit }
