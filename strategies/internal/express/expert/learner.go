package expert

import (
	"math"
	"math/rand/v2"
	"unsafe"

	"fivedice/sim/express"
	"fivedice/strategies/internal/kernel"
)

const (
	wide      = kernel.Wide
	narrow    = kernel.Narrow
	batchSize = 512
)

// weightSet is the network in floats, or one number for each of its weights.
type weightSet struct {
	middle [wide * narrow]float32
	bias   [narrow]float32
	out    [narrow]float32
	direct [mostMarks][rowInputs]float32
	shares [kernel.MaxInputs]kernel.Floats
}

// flat returns the weights in use, which end with the last input's share.
func (w *weightSet) flat() []float32 {
	size := unsafe.Offsetof(w.shares) + numInputs*unsafe.Sizeof(w.shares[0])
	return unsafe.Slice(&w.middle[0], size/4)
}

// lesson is a sheet and what it is worth: in units, or as a chance.
type lesson struct {
	sheet express.Sheet
	worth float32
}

// learner fits the network to lessons by Adam.
type learner struct {
	*view
	weights, gradient, momentum, energy weightSet
	steps                               int

	inputs     [batchSize][]uint16
	room       [batchSize][express.Rows + 7]uint16
	first      [batchSize]kernel.Floats
	firstError [batchSize]kernel.Floats
	second     [batchSize * narrow]float32
	transposed [narrow * wide]float32
}

func newLearner(v *view, random *rand.Rand) *learner {
	l := &learner{view: v}
	for i := range numInputs {
		for j := range wide {
			l.weights.shares[i][j] = float32(random.NormFloat64() * 0.02)
		}
	}
	for i := range l.weights.middle {
		l.weights.middle[i] = float32(random.NormFloat64() * 0.08)
	}
	for k := range narrow {
		l.weights.out[k], l.weights.bias[k] = 0.4*float32(k%2)-0.2, 0.1
	}
	return l
}

func floats(rows *[batchSize]kernel.Floats) []float32 {
	return unsafe.Slice(&rows[0][0], batchSize*wide)
}

// learn takes one step towards a batch of lessons.
func (l *learner) learn(batch *[batchSize]lesson, rate float64) {
	w, g := &l.weights, &l.gradient
	for i := range batch {
		l.inputs[i] = l.view.inputs(&batch[i].sheet, &l.room[i])
		kernel.Activate(&l.first[i], &w.shares, l.inputs[i])
		copy(l.second[i*narrow:], w.bias[:])
	}
	kernel.MulAdd(l.second[:], kernel.Matrix{Data: floats(&l.first), RowStep: wide, ColumnStep: 1}, w.middle[:], batchSize, narrow, wide)
	for i := range batch {
		l.learnOutput(&batch[i], l.inputs[i][:express.Rows], (*[narrow]float32)(l.second[i*narrow:]))
	}

	kernel.MulAdd(g.middle[:], kernel.Matrix{Data: floats(&l.first), RowStep: 1, ColumnStep: wide}, l.second[:], wide, narrow, batchSize)
	for i, x := range &w.middle {
		l.transposed[i%narrow*wide+i/narrow] = x
	}
	clear(l.firstError[:])
	kernel.MulAdd(floats(&l.firstError), kernel.Matrix{Data: l.second[:], RowStep: narrow, ColumnStep: 1}, l.transposed[:], batchSize, wide, narrow)
	for i := range batch {
		kernel.Spread(&g.shares, l.inputs[i], &l.firstError[i], &l.first[i])
	}
	l.step(rate)
}

// learnOutput finishes one lesson's forward pass, and replaces its second layer
// with that layer's share of the error.
func (l *learner) learnOutput(one *lesson, rows []uint16, second *[narrow]float32) {
	w, g, marks := &l.weights, &l.gradient, one.sheet.FifthMarks()
	var active [narrow]uint32 // all ones or none, since a jump here would be a coin toss
	var output float32
	for k, x := range second {
		active[k] = ^uint32(int32(math.Float32bits(x)) >> 31)
		second[k] = math.Float32frombits(math.Float32bits(x) & active[k])
		output += second[k] * w.out[k]
	}
	for _, input := range rows {
		output += w.direct[marks][input]
	}
	if l.objective.Chance {
		output = float32(1 / (1 + math.Exp(-float64(output))))
	}
	// Clipping keeps rare, odd sheets from drowning the common ones.
	const clip = 0.03
	miss := min(max(output-one.worth, -clip), clip)
	for _, input := range rows {
		g.direct[marks][input] += miss
	}
	for k, x := range second {
		g.out[k] += miss * x
		second[k] = math.Float32frombits(math.Float32bits(miss*w.out[k]) & active[k])
		g.bias[k] += second[k]
	}
}

// step is Adam, but weights that the batch did not touch are left wholly alone.
func (l *learner) step(rate float64) {
	const keepMomentum, keepEnergy = 0.9, 0.995
	l.steps++
	size := float32(rate * math.Sqrt(1-math.Pow(keepEnergy, float64(l.steps))))
	gradient := l.gradient.flat()
	n := len(gradient)
	weights, momentum, energy := l.weights.flat()[:n], l.momentum.flat()[:n], l.energy.flat()[:n]
	for i, g := range gradient {
		if g == 0 {
			continue
		}
		m := keepMomentum*momentum[i] + (1-keepMomentum)*g
		e := keepEnergy*energy[i] + (1-keepEnergy)*g*g
		weights[i] -= size * m / float32(math.Sqrt(float64(e+1e-8)))
		momentum[i], energy[i], gradient[i] = m, e, 0
	}
}
