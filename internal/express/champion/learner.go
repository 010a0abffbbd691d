package champion

import (
	"math"
	"math/rand/v2"
	"unsafe"

	"fivedice/internal/express/expert/neural"
	"fivedice/internal/kernel"
	"fivedice/sim/express"
)

// The learner fits the network, in floats, to batches of training samples by gradient descent on the
// cross-entropy of the chance.
//
// Many pairs of states are rare, so their embeddings would be slow to learn. While learning, each pair
// therefore turns on two shared inputs as well: one for the player's state alone, and one for the opponent's.
// Quantizing adds those into the pair's embedding, so they cost nothing in play.

const (
	// pairGroups is the number of groups, from the first on, whose inputs have shared ones.
	pairGroups = counters
	// numLearnedInputs counts the shared inputs too, which come after the others.
	numLearnedInputs = numInputs + 2*(express.Rows*rowStates+dieFaces*faceStates)
)

// sharedInputs holds the two shared inputs of each pair of states.
var sharedInputs = func() (shared [nearestEndsStart][2]uint16) {
	next := numInputs
	for i, group := range inputGroups[:pairGroups] {
		states := rowStates
		if i >= express.Rows {
			states = faceStates
		}
		for pair := range group.Size {
			own, other := pair/states, pair%states
			shared[group.Start+pair] = [2]uint16{uint16(next + own), uint16(next + states + other)}
		}
		next += 2 * states
	}
	return shared
}()

// learnedInputs is a position's inputs, and then the shared ones.
type learnedInputs [len(inputs{}) + 2*pairGroups]uint16

func (l *learnedInputs) set(on *inputs) {
	shared := l[copy(l[:], on[:]):]
	for i, input := range on[:pairGroups] {
		*(*[2]uint16)(shared[2*i:]) = sharedInputs[input]
	}
}

// parameters holds a float for each of the network's weights: the weight itself, or its gradient.
// It must hold nothing but float32s, with embeddings last.
type parameters struct {
	heads      [outputs]neural.Head
	embeddings kernel.FloatEmbeddings
}

// flat returns the parameters as one slice, without the embeddings that no input has.
func (p *parameters) flat() []float32 {
	size := unsafe.Offsetof(p.embeddings) + uintptr(numLearnedInputs)*unsafe.Sizeof(p.embeddings[0])
	return unsafe.Slice((*float32)(unsafe.Pointer(p)), size/unsafe.Sizeof(float32(0)))
}

// trainingSample is a position whose result is in doubt, and what the network should predict for it.
type trainingSample struct {
	inputs inputs
	lead   float32 // in units
	label  float32 // the chance of winning
}

type learner struct {
	weights  parameters
	gradient parameters
	adam     neural.Adam

	// The rest is scratch.
	inputs        [neural.BatchSize]learnedInputs
	first         neural.FirstLayers
	firstGradient neural.FirstLayers
	passes        [outputs]neural.HeadPass
	withShared    [numInputs]kernel.FloatLayer
}

// newLearner returns a learner with random weights.
func newLearner(random *rand.Rand) *learner {
	l := new(learner)
	neural.RandomizeEmbeddings(&l.weights.embeddings, numLearnedInputs, random)
	// A pair that training never meets then has just what its shared inputs have learned.
	clear(l.weights.embeddings[:len(sharedInputs)])
	for output := range l.weights.heads {
		l.weights.heads[output].Randomize(random)
	}
	return l
}

// addGradient adds the gradient of a batch's loss to l.gradient, by backpropagation.
func (l *learner) addGradient(batch *[neural.BatchSize]trainingSample) {
	for i := range batch {
		l.inputs[i].set(&batch[i].inputs)
		kernel.ForwardFirstLayer(&l.first[i], &l.weights.embeddings, l.inputs[i][:])
	}
	for output := range l.passes {
		l.passes[output].Forward(&l.weights.heads[output], &l.first)
	}

	for i := range batch {
		l.setOutputErrors(i, &batch[i])
	}

	clear(l.firstGradient[:])
	for output := range l.passes {
		l.passes[output].Backward(&l.weights.heads[output], &l.gradient.heads[output], &l.first, &l.firstGradient)
	}
	for i := range batch {
		kernel.BackwardFirstLayer(&l.gradient.embeddings, l.inputs[i][:], &l.firstGradient[i], &l.first[i])
	}
}

// setOutputErrors works out the chance that the network gives sample i of a batch. It then gives each head
// the gradient of the loss at that head's output, where backpropagation starts.
func (l *learner) setOutputErrors(i int, sample *trainingSample) {
	offset := float64(l.passes[offsetOutput].Output(&l.weights.heads[offsetOutput], i))
	logSlope := float64(l.passes[logSlopeOutput].Output(&l.weights.heads[logSlopeOutput], i))
	fromLead := baseSlope * neural.Exp(math.Ln2*clamp(logSlope, maxLogSlope)) * float64(sample.lead)
	chance := 1 / (1 + neural.Exp(-math.Ln2*(offset+float64(fromLead))))

	// This is the gradient of the loss at the log odds.
	miss := chance - float64(sample.label)
	const maxSlopeError = 1 // Without a limit, one huge lead could drown out its batch.
	slopeError := clamp(miss*math.Ln2*fromLead, maxSlopeError)
	isCutOff := math.Abs(logSlope) > maxLogSlope
	pushesFurther := slopeError*logSlope < 0
	if isCutOff && pushesFurther {
		slopeError = 0
	}
	for output, outputError := range [outputs]float64{offsetOutput: miss, logSlopeOutput: slopeError} {
		l.passes[output].SetError(&l.weights.heads[output], &l.gradient.heads[output], i, float32(outputError))
	}
}

// step moves the weights against the gradient that has been added up.
func (l *learner) step(learningRate float64) {
	l.adam.Step(l.weights.flat(), l.gradient.flat(), learningRate)
}

// quantize sets a model's weights from the floats.
func (l *learner) quantize(m *Model) {
	embeddings := &l.weights.embeddings
	copy(l.withShared[:], embeddings[:])
	for input, shared := range &sharedInputs {
		sum, own, other := &l.withShared[input], &embeddings[shared[0]], &embeddings[shared[1]]
		for unit := range sum {
			sum[unit] += own[unit] + other[unit]
		}
	}
	first := neural.QuantizeEmbeddings(m.embeddings, l.withShared[:], inputGroups)
	m.deriveChanges()
	for output, head := range m.heads {
		m.outputShifts[output] = l.weights.heads[output].Quantize(head, first)
	}
}
