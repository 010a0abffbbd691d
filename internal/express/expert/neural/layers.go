// Package neural has what the trainings of Express's learned players have in common: the layers
// of a small network in floats, the optimiser, the rounds of a training, the step from floats to
// the integers that play, and the file that stores those.
//
// A network has one-hot inputs, a rectified first layer that is the sum of their embeddings, and
// one or more heads. A head is a second rectified layer and one output. Package kernel has the
// vector loops.
package neural

import (
	"math"
	"math/rand/v2"
	"unsafe"

	"fivedice/internal/kernel"
)

const (
	firstSize  = kernel.FirstLayerSize
	secondSize = kernel.SecondLayerSize

	// BatchSize is the number of samples that go through the layers together.
	BatchSize = 512
)

// RandomizeEmbeddings gives the first so many inputs small random weights.
func RandomizeEmbeddings(embeddings *kernel.FloatEmbeddings, inputs int, random *rand.Rand) {
	const deviation = 0.02
	for input := range inputs {
		for unit := range firstSize {
			embeddings[input][unit] = float32(random.NormFloat64() * deviation)
		}
	}
}

// Head holds a float for each weight of a head: the weight itself, its gradient, or one of Adam's
// running means. It holds nothing but float32s.
type Head struct {
	// Second[j*SecondLayerSize+k] leads from unit j of the first layer to unit k of the second.
	Second [firstSize * secondSize]float32
	// SecondBias[k] is what unit k of the second layer starts from.
	SecondBias [secondSize]float32
	// Output[k] leads from unit k of the second layer to the output.
	Output [secondSize]float32
}

// Randomize gives a head its first weights.
func (h *Head) Randomize(random *rand.Rand) {
	const (
		deviation     = 0.08
		initialBias   = 0.1 // above 0, so that the second layer starts out active
		initialOutput = 0.2
	)
	for i := range h.Second {
		h.Second[i] = float32(random.NormFloat64() * deviation)
	}
	for k := range secondSize {
		h.SecondBias[k] = initialBias
		// Half the units lower the output, and half raise it.
		h.Output[k] = initialOutput
		if k%2 == 0 {
			h.Output[k] = -initialOutput
		}
	}
}

// FirstLayers holds the first layer, or its gradient, for each sample of a batch.
type FirstLayers [BatchSize]kernel.FloatLayer

// flat returns the layers as a dense matrix, with a row for each sample.
func (f *FirstLayers) flat() []float32 { return unsafe.Slice(&f[0][0], BatchSize*firstSize) }

// HeadPass is the working memory that takes a batch through a head and back. Call Forward, then
// Output and SetError for each sample, and then Backward.
type HeadPass struct {
	// second holds each sample's second layer, not yet rectified. SetError replaces it with its gradient.
	second     [BatchSize * secondSize]float32
	transposed [secondSize * firstSize]float32 // of the head's Second
}

func (p *HeadPass) secondOf(sample int) *[secondSize]float32 {
	return (*[secondSize]float32)(p.second[sample*secondSize:])
}

// Forward works out the second layer of every sample.
func (p *HeadPass) Forward(weights *Head, first *FirstLayers) {
	for sample := range BatchSize {
		*p.secondOf(sample) = weights.SecondBias
	}
	activations := kernel.Matrix{Data: first.flat(), RowStride: firstSize, ColumnStride: 1}
	kernel.MulAdd(p.second[:], activations, weights.Second[:], BatchSize, secondSize, firstSize)
}

// Output returns the head's output for a sample.
func (p *HeadPass) Output(weights *Head, sample int) (output float32) {
	for k, sum := range p.secondOf(sample) {
		output += float32(maskUnlessNegative(sum).apply(sum) * weights.Output[k])
	}
	return output
}

// SetError takes the gradient of the loss at a sample's output back to its second layer.
func (p *HeadPass) SetError(weights, gradient *Head, sample int, outputError float32) {
	second := p.secondOf(sample)
	for k, sum := range second {
		active := maskUnlessNegative(sum)
		gradient.Output[k] += float32(outputError * active.apply(sum))
		second[k] = active.apply(outputError * weights.Output[k])
		gradient.SecondBias[k] += second[k]
	}
}

// Backward adds to the gradients of the second layer's weights, and of the first layer.
func (p *HeadPass) Backward(weights, gradient *Head, first, firstGradient *FirstLayers) {
	firstTransposed := kernel.Matrix{Data: first.flat(), RowStride: 1, ColumnStride: firstSize}
	kernel.MulAdd(gradient.Second[:], firstTransposed, p.second[:], firstSize, secondSize, BatchSize)

	for i, weight := range &weights.Second {
		j, k := i/secondSize, i%secondSize
		p.transposed[k*firstSize+j] = weight
	}
	secondGradient := kernel.Matrix{Data: p.second[:], RowStride: secondSize, ColumnStride: 1}
	kernel.MulAdd(firstGradient.flat(), secondGradient, p.transposed[:], BatchSize, firstSize, secondSize)
}

// floatMask is all ones, to keep a float, or all zeros, to make it 0. Whether a unit is active
// is as good as random, so a branch in its place would often be mispredicted.
type floatMask uint32

func maskUnlessNegative(x float32) floatMask {
	const signBit = 31
	signInEveryBit := int32(math.Float32bits(x)) >> signBit
	return ^floatMask(signInEveryBit)
}

func (m floatMask) apply(x float32) float32 {
	return math.Float32frombits(math.Float32bits(x) & uint32(m))
}
