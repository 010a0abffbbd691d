package expert

import (
	"math"

	"fivedice/sim/dice"
	"fivedice/sim/express"
	"fivedice/strategies/internal/kernel"
)

// A value is the expected final score in 1/Point points or, when playing for a
// target, the log odds of reaching it, in the same units as view.unit points.

// certain is the value of a target reached, beyond anything that the network gives.
const certain = 1 << 48

// final returns the value of a game that ends with a score.
func (v *view) final(score int) int64 {
	value := int64(score) * Point
	switch {
	case !v.objective.Chance:
		return value
	case score >= v.objective.Target:
		return value + certain
	}
	return value - certain
}

// worth turns a value into what can be averaged: points, or the chance, in 1/Point.
func (v *view) worth(value int64) int64 {
	if !v.objective.Chance {
		return value
	}
	return int64(Point / (1 + math.Exp(-float64(value)/float64(v.unit*Point))))
}

// evaluator values the sheets that splits lead to. It queues them, because the
// kernel is at its best on many at a time.
type evaluator struct {
	*Model
	bases     *kernel.Bases
	basesUsed int

	count  int
	jobs   [maxJobs + kernel.JobsAtOnce]kernel.Job
	out    [maxJobs + kernel.JobsAtOnce]int32
	target [maxJobs]*int64 // holds the direct part until the flush

	ahead [6 * 66]int64
	batch [32]turnValues
	memo  memo
}

const (
	maxJobs = 512
	// One sheet needs its rows read both ways, and a base for each fifth die or none.
	basesPerSheet = 2 + 7
)

var noUnits kernel.Units

func (m *Model) newEvaluator() *evaluator { return &evaluator{Model: m, bases: kernel.NewBases()} }

// queue has values[i] set, by the next flush, to the value of playing on after
// splits[i]. Splits with the same fifth die should be adjacent.
func (e *evaluator) queue(sheet *express.Sheet, splits []express.Split, values []int64) {
	if e.count+len(splits) > maxJobs || e.basesUsed+basesPerSheet > kernel.MaxBases {
		e.flush()
	}
	var rows [2][express.Rows]uint16
	rowBase := [2]int{-1, -1}
	made := sheet.FifthMarks()
	for i := 0; i < len(splits); {
		face, inUse, marks := splits[i].Fifth(), sheet.InUse(), made
		if face != 0 {
			if sheet.Fifth(face)+1 == e.rules.Track {
				values[i] = e.final(e.rules.ScoreAfter(sheet, splits[i]))
				i++
				continue
			}
			inUse, marks = inUse|1<<(face-1), made+1
		}
		mirrored := e.mirrored[inUse%64] & 1
		if rowBase[mirrored] < 0 {
			rowInputsOf(sheet, mirrored, &rows[mirrored])
			rowBase[mirrored] = e.addBase(&noUnits, rows[mirrored][:])
		}
		var room [6]uint16
		base := uint16(e.addBase(&e.bases[rowBase[mirrored]], fifthInputs(room[:0], sheet, face, inUse, mirrored)))
		direct, first, sum := &e.direct[marks], &firstOfRow[mirrored], int64(0)
		for _, input := range &rows[mirrored] {
			sum += int64(direct[input])
		}
		for ; i < len(splits) && splits[i].Fifth() == face; i++ {
			low, high := splits[i].Low(), splits[i].High()
			lowMarks, highMarks := uint16(sheet.Marks(low)), uint16(sheet.Marks(high))
			lowAfter := min(lowMarks+1, express.FullRow)
			if low == high {
				highMarks = lowAfter
			}
			lowRow, highRow, score := first[low%16], first[high%16], uint16(scoreAt)
			if e.objective.Chance {
				score = e.scoreInput(e.rules.ScoreAfter(sheet, splits[i]))
			}
			values[i] = sum + int64(direct[lowRow+lowAfter]) - int64(direct[lowRow+lowMarks]) +
				int64(direct[highRow+min(highMarks+1, express.FullRow)]) - int64(direct[highRow+highMarks])
			job := &e.jobs[e.count]
			job[0], job[1], job[2], job[3] = base, stepsAt+lowRow+lowMarks, stepsAt+highRow+highMarks, score
			e.target[e.count] = &values[i]
			e.count++
		}
	}
}

func (e *evaluator) addBase(from *kernel.Units, inputs []uint16) int {
	kernel.SumUnits(&e.bases[e.basesUsed], from, e.shares, inputs)
	e.basesUsed++
	return e.basesUsed - 1
}

func (e *evaluator) flush() {
	kernel.Evaluate(e.out[:], e.jobs[:e.count], e.bases, e.shares, e.head)
	for i, value := range e.target[:e.count] {
		*value = (*value + int64(e.out[i])<<(e.shift%32)) * int64(e.unit)
	}
	e.count, e.basesUsed = 0, 0
}

// lookAhead returns the worth of playing on from a sheet: the best move's, averaged
// exactly over the next throw.
func (e *evaluator) lookAhead(sheet *express.Sheet) int64 {
	o := e.outlooks.Of(sheet)
	values := e.ahead[:len(o.Splits)]
	e.queue(sheet, o.Splits, values)
	e.flush()
	if e.rules.MayStop || e.objective.Chance {
		for i, split := range o.Splits {
			if e.rules.MayStop {
				values[i] = max(values[i], e.final(e.rules.ScoreAfter(sheet, split)))
			}
			values[i] = e.worth(values[i])
		}
	}
	marking, free := o.Sum(values)
	return (marking + free) / dice.Throws
}
