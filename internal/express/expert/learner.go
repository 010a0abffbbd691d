package expert

import (
	"math/rand/v2"
	"unsafe"

	"fivedice/internal/express/expert/neural"
	"fivedice/internal/kernel"
	"fivedice/sim/express"
)

// The learner fits the network, in floats, to batches of training samples by gradient descent.
// The loss is the squared error when playing for the mean, and the cross-entropy of the chance
// when playing for a target. Either way, its gradient at the output is the prediction minus
// the label.

const batchSize = neural.BatchSize

// parameters holds a float for each of the network's weights: the weight itself, or its gradient.
// It must hold nothing but float32s, with embeddings last.
type parameters struct {
	head       neural.Head
	skip       [maxFifthMarks][rowInputs]float32
	embeddings kernel.FloatEmbeddings
}

// flat returns the parameters as one slice, without the embeddings that no input has.
func (p *parameters) flat() []float32 {
	size := unsafe.Offsetof(p.embeddings) + numInputs*unsafe.Sizeof(p.embeddings[0])
	return unsafe.Slice((*float32)(unsafe.Pointer(p)), size/unsafe.Sizeof(float32(0)))
}

// trainingSample is a sheet that is not over, and what the network should predict for it.
type trainingSample struct {
	sheet express.Sheet
	// label is the expected final score in output units, or the chance of the target.
	label float32
}

type learner struct {
	*encoding
	weights  parameters
	gradient parameters
	adam     neural.Adam

	// The rest is scratch for one batch.
	inputs        [batchSize][]uint16
	inputBuffers  [batchSize][maxSheetInputs]uint16
	first         neural.FirstLayers
	firstGradient neural.FirstLayers
	pass          neural.HeadPass
}

// newLearner returns a learner with random weights.
func newLearner(e *encoding, random *rand.Rand) *learner {
	l := &learner{encoding: e}
	neural.RandomizeEmbeddings(&l.weights.embeddings, numInputs, random)
	l.weights.head.Randomize(random)
	return l
}

// step moves the weights against the gradient that has been added up.
func (l *learner) step(learningRate float64) {
	l.adam.Step(l.weights.flat(), l.gradient.flat(), learningRate)
}

// addGradient adds the gradient of a batch's loss to l.gradient, by backpropagation.
func (l *learner) addGradient(batch *[batchSize]trainingSample) {
	for i := range batch {
		l.inputs[i] = l.sheetInputs(&batch[i].sheet, &l.inputBuffers[i])
		kernel.ForwardFirstLayer(&l.first[i], &l.weights.embeddings, l.inputs[i])
	}
	l.pass.Forward(&l.weights.head, &l.first)

	for i := range batch {
		l.throughOutput(i, &batch[i])
	}

	clear(l.firstGradient[:])
	l.pass.Backward(&l.weights.head, &l.gradient.head, &l.first, &l.firstGradient)
	for i := range batch {
		kernel.BackwardFirstLayer(&l.gradient.embeddings, l.inputs[i], &l.firstGradient[i], &l.first[i])
	}
}

// maxOutputError is where the gradient at the output is clipped. That keeps rare, odd sheets
// from drowning out the common ones.
const maxOutputError = 0.03

// throughOutput takes sample i of a batch from its second layer forward to the output, and back again.
func (l *learner) throughOutput(i int, sample *trainingSample) {
	rows := l.inputs[i][:express.Rows]
	fifthMarks := sample.sheet.FifthMarks()

	prediction := l.pass.Output(&l.weights.head, i)
	for _, input := range rows {
		prediction += l.weights.skip[fifthMarks][input]
	}
	if l.objective.Chance {
		prediction = float32(1 / (1 + neural.Exp(-float64(prediction))))
	}

	outputError := min(max(prediction-sample.label, -maxOutputError), maxOutputError)
	for _, input := range rows {
		l.gradient.skip[fifthMarks][input] += outputError
	}
	l.pass.SetError(&l.weights.head, &l.gradient.head, i, outputError)
}
