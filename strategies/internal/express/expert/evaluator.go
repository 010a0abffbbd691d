package expert

import (
	"math"

	"fivedice/sim/dice"
	"fivedice/sim/express"
	"fivedice/strategies/internal/express/nextthrow"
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
	// bases holds the share of each of fifths, and after those the rows of queued sheets.
	bases     *kernel.Bases
	basesUsed int
	fifths    [1 << fifthsLog]fifthDice

	batches uint32
	count   int
	jobs    [maxJobs + kernel.JobsAtOnce]kernel.Job
	out     [maxJobs + kernel.JobsAtOnce]int32
	target  [maxJobs]*int64 // holds the direct part until the flush

	ahead nextthrow.Values
	batch [32]turnValues
	memo  memo
}

const (
	maxJobs   = 512
	fifthsLog = 10
)

// fifthDice is a state of the fifth dice whose share of the first layer is at hand.
type fifthDice struct {
	marks          uint64 // a byte for each face, and a bit above them so that it is never 0
	mirrored, made uint8
	batch          uint32 // the last that used it
}

func (m *Model) newEvaluator() *evaluator {
	return &evaluator{Model: m, bases: kernel.NewBases(), basesUsed: 1 << fifthsLog}
}

// reading is a sheet's rows as the network sees them, plain or mirrored.
type reading struct {
	// inputs has the score's input, and at each sum that of its row.
	inputs [16]uint16
	base   uint16
	// direct is the rows' direct part when so many fifth-die marks are made.
	made   uint8
	direct int64
}

// queue has values[i] set, by the next flush, to the value of playing on after
// splits[i]. Splits with the same fifth die should be adjacent.
func (e *evaluator) queue(sheet *express.Sheet, splits []express.Split, values []int64) {
	if e.count+len(splits) > maxJobs || e.basesUsed+len(splits)+7 > kernel.MaxBases {
		e.flush()
	}
	var readings [2]reading
	marks := 1<<48 | uint64(sheet.Fifth(1)) | uint64(sheet.Fifth(2))<<8 | uint64(sheet.Fifth(3))<<16 |
		uint64(sheet.Fifth(4))<<24 | uint64(sheet.Fifth(5))<<32 | uint64(sheet.Fifth(6))<<40
	for i := 0; i < len(splits); {
		face := splits[i].Fifth()
		after := marks + 1<<(8*face&63)>>8
		if face != 0 && sheet.Fifth(face)+1 == e.rules.Track {
			values[i] = e.final(e.rules.ScoreAfter(sheet, splits[i]))
			i++
			continue
		}
		slot := after * 0x9e3779b97f4a7c15 >> (64 - fifthsLog)
		fifth := &e.fifths[slot]
		if fifth.marks != after {
			e.replaceFifth(slot, after, sheet, face)
		}
		fifth.batch = e.batches
		r, steps := &readings[fifth.mirrored&1], &e.directSteps[fifth.made]
		if r.base == 0 || r.made != fifth.made {
			e.read(r, sheet, fifth)
		}
		count := e.count
		for ; i < len(splits) && splits[i].Fifth() == face; i, count = i+1, count+1 {
			low, high := r.inputs[splits[i].Low()%16], r.inputs[splits[i].High()%16]
			if second := uint16(afterMark[high%128]); low == high {
				high = second
			}
			values[i] = r.direct + int64(steps[low%128]) + int64(steps[high%128])
			job := &e.jobs[count%maxJobs]
			job[0], job[1], job[2], job[3] = r.base, uint16(slot), stepsAt+low, stepsAt+high
			e.target[count%maxJobs] = &values[i]
			if e.objective.Chance {
				r.inputs[1] = e.scoreInput(e.rules.ScoreAfter(sheet, splits[i]))
				job[0] = e.addBase(r)
			}
		}
		e.count = count
	}
}

// replaceFifth works out the share of a sheet's fifth dice after a mark on a face.
// If queued jobs need the one that it replaces, they are done first.
func (e *evaluator) replaceFifth(slot, marks uint64, sheet *express.Sheet, face int) {
	if used := e.basesUsed; e.fifths[slot].batch == e.batches {
		e.flush()
		e.basesUsed = used
	}
	inUse, made := sheet.InUse(), sheet.FifthMarks()
	if face != 0 {
		inUse, made = inUse|1<<(face-1), made+1
	}
	var room [6]uint16
	e.fifths[slot] = fifthDice{marks: marks, mirrored: e.mirrored[inUse], made: uint8(made)}
	kernel.SumUnits(&e.bases[slot], e.shares, fifthInputs(room[:0], sheet, face, inUse, e.mirrored[inUse]))
}

func (e *evaluator) read(r *reading, sheet *express.Sheet, fifth *fifthDice) {
	rows := (*[express.Rows]uint16)(r.inputs[2:])
	rowInputsOf(sheet, fifth.mirrored, rows)
	direct, sum := &e.direct[fifth.made], int64(0)
	for _, input := range rows {
		sum += int64(direct[input])
	}
	r.inputs[1] = scoreAt
	r.base, r.made, r.direct = e.addBase(r), fifth.made, sum
}

func (e *evaluator) addBase(r *reading) uint16 {
	kernel.SumUnits(&e.bases[e.basesUsed], e.shares, r.inputs[1:2+express.Rows])
	e.basesUsed++
	return uint16(e.basesUsed - 1)
}

func (e *evaluator) flush() {
	kernel.Evaluate(e.out[:], e.jobs[:e.count], e.bases, e.shares, e.head)
	shift, unit := e.shift%32, int64(e.unit)
	for i, value := range e.target[:e.count] {
		*value = (*value + int64(e.out[i])<<shift) * unit
	}
	e.count, e.basesUsed, e.batches = 0, 1<<fifthsLog, e.batches+1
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
	marking, free := o.Sum(&e.ahead)
	return (marking + free) / dice.Throws
}
