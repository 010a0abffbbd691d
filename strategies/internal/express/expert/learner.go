package expert

import (
	"math"
	"math/rand/v2"
	"unsafe"

	"fivedice/sim/express"
	"fivedice/strategies/internal/kernel"
)

// The learner fits the network, in floats, to batches of training samples by gradient descent.
// The loss is the squared error when playing for the mean, and the cross-entropy of the chance
// when playing for a target. Either way, its gradient at the output is the prediction minus
// the label.

const (
	firstSize  = kernel.FirstLayerSize
	secondSize = kernel.SecondLayerSize
	batchSize  = 512
)

// parameters holds a float for each of the network's weights: the weight itself, its gradient,
// or one of Adam's running means. It must hold nothing but float32s, with embeddings last.
type parameters struct {
	// second[j*secondSize+k] leads from unit j of the first layer to unit k of the second.
	second     [firstSize * secondSize]float32
	secondBias [secondSize]float32
	output     [secondSize]float32
	skip       [maxFifthMarks][rowInputs]float32
	embeddings kernel.FloatEmbeddings
}

// flat returns the parameters as one slice, without the embeddings that no input has.
func (p *parameters) flat() []float32 {
	size := unsafe.Offsetof(p.embeddings) + numInputs*unsafe.Sizeof(p.embeddings[0])
	return unsafe.Slice(&p.second[0], size/unsafe.Sizeof(p.second[0]))
}

// trainingSample is a sheet that is not over, and what the network should predict for it.
type trainingSample struct {
	sheet express.Sheet
	// label is the expected final score in output units, or the chance of the target.
	label float32
}

// batchLayer holds the first layer, or its gradient, for each sample of a batch.
type batchLayer [batchSize]kernel.FloatLayer

// flat returns the layers as a dense matrix, with a row for each sample.
func (b *batchLayer) flat() []float32 { return unsafe.Slice(&b[0][0], batchSize*firstSize) }

type learner struct {
	*encoding
	weights  parameters
	gradient parameters
	// Adam's running means of the gradient and of its square, and the steps that it has taken.
	firstMoment  parameters
	secondMoment parameters
	steps        int

	// The rest is scratch for one batch.
	inputs        [batchSize][]uint16
	inputBuffers  [batchSize][maxSheetInputs]uint16
	first         batchLayer
	firstGradient batchLayer
	// second holds each sample's second layer on the way forward, and its gradient on the way back.
	second           [batchSize * secondSize]float32
	secondTransposed [secondSize * firstSize]float32 // of weights.second
}

// newLearner returns a learner with random weights.
func newLearner(e *encoding, random *rand.Rand) *learner {
	const (
		embeddingDeviation = 0.02
		secondDeviation    = 0.08
		initialBias        = 0.1 // above 0, so that the second layer starts out active
		initialOutput      = 0.2
	)
	l := &learner{encoding: e}
	for input := range numInputs {
		for unit := range firstSize {
			l.weights.embeddings[input][unit] = float32(random.NormFloat64() * embeddingDeviation)
		}
	}
	for i := range l.weights.second {
		l.weights.second[i] = float32(random.NormFloat64() * secondDeviation)
	}
	for k := range secondSize {
		l.weights.secondBias[k] = initialBias
		// Half the units lower the output, and half raise it.
		l.weights.output[k] = initialOutput
		if k%2 == 0 {
			l.weights.output[k] = -initialOutput
		}
	}
	return l
}

// learn takes one step of gradient descent on a batch.
func (l *learner) learn(batch *[batchSize]trainingSample, learningRate float64) {
	l.addGradient(batch)
	l.adamStep(learningRate)
}

// addGradient adds the gradient of a batch's loss to l.gradient, by backpropagation.
func (l *learner) addGradient(batch *[batchSize]trainingSample) {
	// Forward through the hidden layers.
	for i := range batch {
		l.inputs[i] = l.sheetInputs(&batch[i].sheet, &l.inputBuffers[i])
		kernel.ForwardFirstLayer(&l.first[i], &l.weights.embeddings, l.inputs[i])
		copy(l.second[i*secondSize:], l.weights.secondBias[:])
	}
	first := kernel.Matrix{Data: l.first.flat(), RowStride: firstSize, ColumnStride: 1}
	kernel.MulAdd(l.second[:], first, l.weights.second[:], batchSize, secondSize, firstSize)

	for i := range batch {
		l.throughOutput(&batch[i], l.inputs[i][:express.Rows], (*[secondSize]float32)(l.second[i*secondSize:]))
	}

	// Back to the second layer's weights.
	firstTransposed := kernel.Matrix{Data: l.first.flat(), RowStride: 1, ColumnStride: firstSize}
	kernel.MulAdd(l.gradient.second[:], firstTransposed, l.second[:], firstSize, secondSize, batchSize)

	// Back to the first layer, and from there to the embeddings.
	for i, weight := range &l.weights.second {
		j, k := i/secondSize, i%secondSize
		l.secondTransposed[k*firstSize+j] = weight
	}
	clear(l.firstGradient[:])
	secondGradient := kernel.Matrix{Data: l.second[:], RowStride: secondSize, ColumnStride: 1}
	kernel.MulAdd(l.firstGradient.flat(), secondGradient, l.secondTransposed[:], batchSize, firstSize, secondSize)
	for i := range batch {
		kernel.BackwardFirstLayer(&l.gradient.embeddings, l.inputs[i], &l.firstGradient[i], &l.first[i])
	}
}

// maxOutputError is where the gradient at the output is clipped. That keeps rare, odd sheets
// from drowning out the common ones.
const maxOutputError = 0.03

// throughOutput takes one sample from its second layer, not yet rectified, forward to the output
// and back again. It replaces second with that layer's gradient.
func (l *learner) throughOutput(sample *trainingSample, rows []uint16, second *[secondSize]float32) {
	weights, gradient := &l.weights, &l.gradient
	fifthMarks := sample.sheet.FifthMarks()

	var active [secondSize]floatMask
	var prediction float32
	for k, sum := range second {
		active[k] = maskUnlessNegative(sum)
		second[k] = active[k].apply(sum)
		prediction += second[k] * weights.output[k]
	}
	for _, input := range rows {
		prediction += weights.skip[fifthMarks][input]
	}
	if l.objective.Chance {
		prediction = float32(1 / (1 + math.Exp(-float64(prediction))))
	}

	outputError := min(max(prediction-sample.label, -maxOutputError), maxOutputError)
	for _, input := range rows {
		gradient.skip[fifthMarks][input] += outputError
	}
	for k, activation := range second {
		gradient.output[k] += outputError * activation
		second[k] = active[k].apply(outputError * weights.output[k])
		gradient.secondBias[k] += second[k]
	}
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

// adamStep moves the weights against the gradient, and clears it. It is the lazy form of Adam:
// a weight that the batch did not use is left alone, and so are its running means. Only the
// second moment is corrected for starting from 0.
func (l *learner) adamStep(learningRate float64) {
	const (
		beta1   = 0.9   // how much of the first moment a step keeps
		beta2   = 0.995 // the same for the second moment
		epsilon = 1e-8
	)
	l.steps++
	stepSize := float32(learningRate * math.Sqrt(1-math.Pow(beta2, float64(l.steps))))
	gradient := l.gradient.flat()
	// Equal lengths spare the loop its bounds checks.
	weights := l.weights.flat()[:len(gradient)]
	firstMoment := l.firstMoment.flat()[:len(gradient)]
	secondMoment := l.secondMoment.flat()[:len(gradient)]
	for i, g := range gradient {
		if g == 0 {
			continue
		}
		mean := beta1*firstMoment[i] + (1-beta1)*g
		meanSquare := beta2*secondMoment[i] + (1-beta2)*g*g
		weights[i] -= stepSize * mean / float32(math.Sqrt(float64(meanSquare+epsilon)))
		firstMoment[i] = mean
		secondMoment[i] = meanSquare
		gradient[i] = 0
	}
}
