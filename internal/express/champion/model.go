package champion

import (
	"embed"
	"sync"

	"fivedice/internal/browser"
	"fivedice/internal/express/expert"
	"fivedice/internal/kernel"
	"fivedice/sim/express"
)

// The network's outputs. Each has a head of its own, over one first layer.
const (
	offsetOutput = iota
	logSlopeOutput
	outputs
)

// Model is a trained network, with the expert whose values it builds on. It is safe for concurrent use.
type Model struct {
	encoding
	expert   *expert.Model
	training expert.Training
	checksum string

	embeddings *kernel.Embeddings
	// changes holds, for a counter's input, what the player's next mark there adds to the first layer. It holds
	// the moving inputs' embeddings too, so that one table has all that an option adds to the steady inputs.
	changes *kernel.Embeddings
	heads   [outputs]*kernel.Head
	// outputShifts says how far left each head's output is shifted to be in units of 1/fixedOne.
	outputShifts [outputs]uint8

	evaluators sync.Pool // of *evaluator
}

// newModel returns a model whose weights are all 0.
func newModel(base *expert.Model, training expert.Training) *Model {
	m := &Model{
		encoding:   newEncoding(base.Rules(), base.Unit()),
		expert:     base,
		training:   training,
		embeddings: kernel.NewEmbeddings(),
		changes:    kernel.NewEmbeddings(),
	}
	for output := range m.heads {
		m.heads[output] = kernel.NewHead()
	}
	return m
}

// deriveChanges sets m.changes. Call it whenever the weights change.
func (m *Model) deriveChanges() {
	setChange := func(input, inputAfter int) {
		for unit := range m.changes[input] {
			m.changes[input][unit] = m.embeddings[inputAfter][unit] - m.embeddings[input][unit]
		}
	}
	for _, row := range inputGroups[:express.Rows] {
		for input := row.Start; input < row.Start+express.FullRow*rowStates; input++ {
			setChange(input, input+rowStates)
		}
	}
	for _, face := range inputGroups[express.Rows:counters] {
		for pair := faceStates; pair < face.Size; pair++ {
			own, other := pair/faceStates, pair%faceStates
			after := own - 1
			if own == unusedFace {
				after = int(m.stateOfFace[1])
			}
			setChange(face.Start+pair, face.Start+after*faceStates+other)
		}
	}
	copy(m.changes[nearestEndsStart:otherFacesStart], m.embeddings[nearestEndsStart:])
	copy(m.changes[scoreGapStart:otherValueStart], m.embeddings[scoreGapStart:])
}

// Rules returns the rules that the model was trained for.
func (m *Model) Rules() express.Rules { return m.rules }

// Expert returns the expert's model that is part of this one. It plays for the mean.
func (m *Model) Expert() *expert.Model { return m.expert }

// Checksum identifies the model's file.
func (m *Model) Checksum() string { return m.checksum }

//go:embed weights/*.model
var shippedFiles embed.FS

// ShippedFile returns the file of the built-in model that builds on one of the expert's built-in models.
// It returns nil if there is none.
func ShippedFile(base *expert.Model) []byte {
	rules := base.Rules()
	if browser.Running {
		return browser.Site.Read("champion-" + rules.Name() + ".model")
	}
	data, _ := shippedFiles.ReadFile("weights/" + rules.Name() + ".model")
	return data
}
