package expert

import (
	"math"

	"fivedice/sim/express"
	"fivedice/strategies/internal/kernel"
)

// quantize turns the floats into a model. Each unit gets the finest scale at which
// no sheet can overflow it.
func (w *weightSet) quantize(m *Model) {
	var firstScale, firstHigh [wide]float64
	for j := range wide {
		low, high := w.firstLayerRange(j, m.rules.Track)
		const roundingRoom = 16 // half a unit for each input, and some
		firstScale[j], firstHigh[j] = (math.MaxInt16-roundingRoom)/max(-low, high, 1e-3), max(0, high)
		for i := range numInputs {
			m.shares[i][j] = int16(round(float64(w.shares[i][j]) * firstScale[j]))
		}
	}

	var outWeight [narrow]float64
	var outRange, outLargest float64
	for k := range narrow {
		low, high, largest := float64(w.bias[k]), float64(w.bias[k]), 1e-12
		for j := range wide {
			weight := float64(w.middle[j*narrow+k])
			low, high = low+min(0, weight)*firstHigh[j], high+max(0, weight)*firstHigh[j]
			largest = max(largest, math.Abs(weight)/firstScale[j])
		}
		scale := min(0.99*math.MaxInt32/max(-low, high, 1e-3), math.MaxInt16/largest)
		for j := range wide {
			m.head.Weights[j/2][k][j%2] = int16(round(float64(w.middle[j*narrow+k]) / firstScale[j] * scale))
		}
		// The extra half makes the kernel's shift round to nearest.
		m.head.Bias[k] = int32(round(float64(w.bias[k])*scale) + 1<<(kernel.NarrowShift-1))
		outWeight[k] = float64(w.out[k]) / scale * (1 << kernel.NarrowShift) * Point
		outRange += math.Abs(float64(w.out[k])) * max(0, high) * Point
		outLargest = max(outLargest, math.Abs(outWeight[k]))
	}
	for m.shift = 0; outRange > 0.99*math.MaxInt32 || outLargest > math.MaxInt16; m.shift++ {
		outRange, outLargest = outRange/2, outLargest/2
	}
	for k, weight := range outWeight {
		m.head.Out[k][0] = int16(round(math.Ldexp(weight, -int(m.shift))))
	}
	for marks := range w.direct {
		for i, weight := range w.direct[marks] {
			m.direct[marks][i] = int32(round(float64(weight) * Point))
		}
	}
	m.deriveSteps()
}

func round(x float64) int64 { return int64(math.RoundToEven(x)) }

// firstLayerRange bounds one unit over all sheets: each group of inputs gives one share at most.
func (w *weightSet) firstLayerRange(unit, track int) (low, high float64) {
	group := func(first, count int, mayBeAbsent bool) {
		least, most := w.shares[first][unit], w.shares[first][unit]
		for i := range count {
			least, most = min(least, w.shares[first+i][unit]), max(most, w.shares[first+i][unit])
		}
		if mayBeAbsent {
			least, most = min(least, 0), max(most, 0)
		}
		low, high = low+float64(least), high+float64(most)
	}
	for row := range express.Rows {
		group(rowsAt+row*rowStates, rowStates, false)
	}
	for face := range 6 {
		group(fifthAt+face*longestRun, track, true)
	}
	group(inUseAt, 64, false)
	group(marksAt, express.FifthFaces*track, false)
	group(leaderAt, track, false)
	group(scoreAt, scoreStates, false)
	return low, high
}
