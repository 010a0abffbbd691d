package neural

import (
	"math"

	"fivedice/internal/kernel"
)

// Quantizing turns a network's floats into the integers that play. A rectified unit can be
// scaled up by any factor if the weights that leave it are scaled down by the same. So each unit
// gets a scale of its own: the largest, and so the most precise, at which no inputs can overflow
// it. That takes a bound on the unit's sum, which is worked out layer by layer from the weights.

const (
	// One is the integer that stands for an output of 1.
	One = 1 << 20
	// MaxInputsOn is the most inputs that may be on at once.
	MaxInputsOn = 32

	// firstLayerLimit leaves room for each input's embedding to be rounded by a half.
	firstLayerLimit = math.MaxInt16 - MaxInputsOn/2
	// int32Limit leaves room for the rounding of the later layers' weights.
	int32Limit = 0.99 * math.MaxInt32
	// minBound and minWeight keep a scale finite when all of a unit's weights are 0.
	minBound  = 1e-3
	minWeight = 1e-12
	// roundingBias is a half, which makes the kernel's shift of the second layer round to the nearest.
	roundingBias = 1 << (kernel.SecondLayerShift - 1)
)

// InputGroup is a run of inputs of which exactly one is on or, if Optional, at most one.
type InputGroup struct {
	// Start is the first input, and Size the number of them.
	Start, Size int
	// Optional is true if all of them may be off.
	Optional bool
}

// QuantizedUnit is what the next layer needs to know of a unit.
type QuantizedUnit struct {
	// scale is the integer that stands for a sum of 1.
	scale float64
	// maxActivation bounds the unit's activation over all inputs, before scaling.
	maxActivation float64
}

// QuantizeEmbeddings sets the first len(weights) embeddings of dst. The groups must cover every
// input that can be on.
func QuantizeEmbeddings(dst *kernel.Embeddings, weights []kernel.FloatLayer, groups []InputGroup) []QuantizedUnit {
	low, high := firstLayerBounds(weights, groups)
	units := make([]QuantizedUnit, firstSize)
	for j := range units {
		scale := firstLayerLimit / max(-low[j], high[j], minBound)
		units[j] = QuantizedUnit{scale: scale, maxActivation: max(0, high[j])}
	}
	for input := range weights {
		for j, weight := range &weights[input] {
			dst[input][j] = int16(Round(float64(weight) * units[j].scale))
		}
	}
	return units
}

// firstLayerBounds bounds each unit's sum. At most one input of each group is on, so the bounds
// are the sums of each group's least and greatest weight.
func firstLayerBounds(weights []kernel.FloatLayer, groups []InputGroup) (low, high [firstSize]float64) {
	for _, group := range groups {
		var least, greatest kernel.FloatLayer
		if !group.Optional {
			least = weights[group.Start]
			greatest = least
		}
		for input := group.Start; input < group.Start+group.Size; input++ {
			for j, weight := range &weights[input] {
				least[j] = min(least[j], weight)
				greatest[j] = max(greatest[j], weight)
			}
		}
		for j := range firstSize {
			low[j] += float64(least[j])
			high[j] += float64(greatest[j])
		}
	}
	return low, high
}

// Quantize sets dst from the head's weights, for a first layer that QuantizeEmbeddings returned.
// The kernel's output, shifted left by outputShift, is in units of 1/One.
func (h *Head) Quantize(dst *kernel.Head, first []QuantizedUnit) (outputShift uint8) {
	return h.quantizeOutput(dst, h.quantizeSecondLayer(dst, first))
}

func (h *Head) quantizeSecondLayer(dst *kernel.Head, first []QuantizedUnit) []QuantizedUnit {
	units := make([]QuantizedUnit, secondSize)
	for k := range units {
		bias := float64(h.SecondBias[k])
		low, high := bias, bias
		largestWeight := minWeight
		for j, from := range first {
			weight := float64(h.Second[j*secondSize+k])
			low += float64(min(0, weight) * from.maxActivation)
			high += float64(max(0, weight) * from.maxActivation)
			largestWeight = max(largestWeight, math.Abs(weight)/from.scale)
		}
		// The sum must fit in 32 bits, and each weight in 16.
		scale := min(int32Limit/max(-low, high, minBound), math.MaxInt16/largestWeight)
		for j, from := range first {
			weight := float64(h.Second[j*secondSize+k])
			dst.Weights[j/2][k][j%2] = int16(Round(weight / from.scale * scale))
		}
		dst.Bias[k] = int32(Round(bias*scale) + roundingBias)
		units[k] = QuantizedUnit{scale: scale, maxActivation: max(0, high)}
	}
	return units
}

// quantizeOutput scales the output to units of 1/One, and then halves it as often as it takes
// for the sum to fit in 32 bits and each weight in 16. It returns how often that is.
func (h *Head) quantizeOutput(dst *kernel.Head, second []QuantizedUnit) (halvings uint8) {
	var weights [secondSize]float64
	var outputBound, largestWeight float64
	for k, from := range second {
		weight := float64(h.Output[k])
		weights[k] = weight / from.scale * (1 << kernel.SecondLayerShift) * One
		outputBound += float64(math.Abs(weight) * from.maxActivation * One)
		largestWeight = max(largestWeight, math.Abs(weights[k]))
	}
	for outputBound > int32Limit || largestWeight > math.MaxInt16 {
		outputBound /= 2
		largestWeight /= 2
		halvings++
	}
	for k, weight := range weights {
		dst.Output[k][0] = int16(Round(math.Ldexp(weight, -int(halvings))))
	}
	return halvings
}

// Round returns the nearest integer, and of two the even one.
func Round(x float64) int64 { return int64(math.RoundToEven(x)) }
