package expert

import (
	"math"

	"fivedice/sim/express"
	"fivedice/strategies/internal/kernel"
)

// Quantizing turns the network's floats into the integers that play. A rectified unit can be
// scaled up by any factor if the weights that leave it are scaled down by the same. So each unit
// gets a scale of its own: the largest, and so the most precise, at which no sheet can overflow
// it. That takes a bound on the unit's sum, which is worked out layer by layer from the weights.

const (
	// firstLayerLimit leaves room for each input's embedding to be rounded by a half.
	firstLayerLimit = math.MaxInt16 - 16
	// int32Limit leaves room for the rounding of the later layers' weights.
	int32Limit = 0.99 * math.MaxInt32
	// minBound and minWeight keep a scale finite when all of a unit's weights are 0.
	minBound  = 1e-3
	minWeight = 1e-12
)

// quantizedUnit is what the next layer needs to know of a unit.
type quantizedUnit struct {
	// scale is the integer that stands for a sum of 1.
	scale float64
	// maxActivation bounds the unit's activation over all sheets, before scaling.
	maxActivation float64
}

// quantize sets a model's weights from the floats.
func (p *parameters) quantize(m *Model) {
	first := p.quantizeFirstLayer(m)
	second := p.quantizeSecondLayer(m, first)
	p.quantizeOutput(m, second)
	for fifthMarks := range p.skip {
		for input, weight := range p.skip[fifthMarks] {
			m.skip[fifthMarks][input] = int32(round(float64(weight) * point))
		}
	}
	m.deriveMarkDeltas()
}

func (p *parameters) quantizeFirstLayer(m *Model) []quantizedUnit {
	units := make([]quantizedUnit, firstSize)
	for j := range units {
		low, high := p.firstLayerBounds(j, m.rules.Track)
		scale := firstLayerLimit / max(-low, high, minBound)
		for input := range numInputs {
			m.embeddings[input][j] = int16(round(float64(p.embeddings[input][j]) * scale))
		}
		units[j] = quantizedUnit{scale: scale, maxActivation: max(0, high)}
	}
	return units
}

func (p *parameters) quantizeSecondLayer(m *Model, first []quantizedUnit) []quantizedUnit {
	units := make([]quantizedUnit, secondSize)
	for k := range units {
		bias := float64(p.secondBias[k])
		low, high := bias, bias
		largestWeight := minWeight
		for j, from := range first {
			weight := float64(p.second[j*secondSize+k])
			low += min(0, weight) * from.maxActivation
			high += max(0, weight) * from.maxActivation
			largestWeight = max(largestWeight, math.Abs(weight)/from.scale)
		}
		// The sum must fit in 32 bits, and each weight in 16.
		scale := min(int32Limit/max(-low, high, minBound), math.MaxInt16/largestWeight)
		for j, from := range first {
			weight := float64(p.second[j*secondSize+k])
			m.head.Weights[j/2][k][j%2] = int16(round(weight / from.scale * scale))
		}
		// Adding a half makes the kernel's shift round to the nearest.
		const half = 1 << (kernel.SecondLayerShift - 1)
		m.head.Bias[k] = int32(round(bias*scale) + half)
		units[k] = quantizedUnit{scale: scale, maxActivation: max(0, high)}
	}
	return units
}

// quantizeOutput scales the output to 1/point of an output unit, and then halves it as often as
// it takes for the sum to fit in 32 bits and each weight in 16. The evaluator shifts it back.
func (p *parameters) quantizeOutput(m *Model, second []quantizedUnit) {
	var weights [secondSize]float64
	var outputBound, largestWeight float64
	for k, from := range second {
		weight := float64(p.output[k])
		weights[k] = weight / from.scale * (1 << kernel.SecondLayerShift) * point
		outputBound += math.Abs(weight) * from.maxActivation * point
		largestWeight = max(largestWeight, math.Abs(weights[k]))
	}
	m.outputShift = 0
	for outputBound > int32Limit || largestWeight > math.MaxInt16 {
		outputBound /= 2
		largestWeight /= 2
		m.outputShift++
	}
	for k, weight := range weights {
		m.head.Output[k][0] = int16(round(math.Ldexp(weight, -int(m.outputShift))))
	}
}

// firstLayerBounds bounds one unit's sum over all sheets. A sheet turns on at most one input of
// each group, so the bounds are the sums of each group's least and greatest weight.
func (p *parameters) firstLayerBounds(unit, track int) (low, high float64) {
	for _, group := range inputGroups(track) {
		least := p.embeddings[group.start][unit]
		greatest := least
		for input := group.start; input < group.start+group.size; input++ {
			least = min(least, p.embeddings[input][unit])
			greatest = max(greatest, p.embeddings[input][unit])
		}
		if group.optional {
			least = min(least, 0)
			greatest = max(greatest, 0)
		}
		low += float64(least)
		high += float64(greatest)
	}
	return low, high
}

// inputGroup is a run of inputs of which a sheet turns on exactly one or, if optional, at most one.
type inputGroup struct {
	start, size int
	optional    bool
}

// inputGroups lists the inputs that a sheet can turn on, with a track of some length.
func inputGroups(track int) []inputGroup {
	var groups []inputGroup
	for row := range express.Rows {
		groups = append(groups, inputGroup{start: rowsStart + row*rowStates, size: rowStates})
	}
	for i := range dieFaces {
		groups = append(groups, inputGroup{start: faceMarksStart + i*maxTrack, size: track, optional: true})
	}
	return append(groups,
		inputGroup{start: facesInUseStart, size: faceSets},
		inputGroup{start: totalMarksStart, size: express.FifthFaces * track},
		inputGroup{start: mostMarksStart, size: track},
		inputGroup{start: scoreStart, size: scoreBuckets},
	)
}

func round(x float64) int64 { return int64(math.RoundToEven(x)) }
