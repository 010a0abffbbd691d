package neural

import (
	"math"

	"fivedice/internal/kernel"
)

// Dequantizing turns the integers back into floats that give the same output, so that a training can go on from
// a finished model. The units' scales are not stored, and any would do for the output. They do decide how far
// a step of the optimiser moves a unit, and these give weights of about the size that training uses.
const (
	firstLayerScale = 1 << 14
	outputWeight    = 0.2
)

// DequantizeEmbeddings sets all of weights from the first embeddings of src.
func DequantizeEmbeddings(weights []kernel.FloatLayer, src *kernel.Embeddings) {
	for input := range weights {
		for j, weight := range &src[input] {
			weights[input][j] = float32(float64(weight) / firstLayerScale)
		}
	}
}

// Dequantize undoes Quantize, for a first layer that DequantizeEmbeddings set.
func (h *Head) Dequantize(src *kernel.Head, outputShift uint8) {
	for k := range secondSize {
		output := math.Ldexp(float64(src.Output[k][0]), int(outputShift)-kernel.SecondLayerShift) / One
		h.Output[k] = float32(math.Copysign(outputWeight, output))
		step := math.Abs(output) / outputWeight
		h.SecondBias[k] = float32(float64(src.Bias[k]-roundingBias) * step)
		for j := range firstSize {
			h.Second[j*secondSize+k] = float32(float64(src.Weights[j/2][k][j%2]) * firstLayerScale * step)
		}
	}
}
