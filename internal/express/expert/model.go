package expert

import (
	"embed"
	"sync"

	"fivedice/internal/browser"
	"fivedice/internal/express/nextthrow"
	"fivedice/internal/kernel"
	"fivedice/sim/express"
)

// Objective is what a model plays for. The zero Objective is the mean score.
type Objective struct {
	// Chance is true if the model plays for the chance of scoring at least Target.
	Chance bool `json:"chance"`
	// Target is the score to reach. It matters only with Chance.
	Target int `json:"target,omitempty"`
}

// Model is a trained network. It is safe for concurrent use.
type Model struct {
	encoding
	training Training
	checksum string

	// embeddings holds what each input adds to the first layer and, from markDeltasStart on,
	// what one more mark in a row changes.
	embeddings *kernel.Embeddings
	head       *kernel.Head
	// outputShift is how far left the head's output is shifted to be in 1/point of an output unit.
	outputShift uint8
	// skip[n][input] is what a row's input adds straight to the output, in 1/point of an output
	// unit, on a sheet with n fifth-die marks.
	skip [maxFifthMarks][rowInputs]int32
	// skipDeltas[n][input] is what one more mark in that row changes in skip.
	skipDeltas [maxFifthMarks][rowInputSlots]int32

	nextThrow  *nextthrow.Cache
	evaluators sync.Pool // of *evaluator
}

// newModel returns a model whose weights are all 0.
func newModel(rules express.Rules, objective Objective, training Training) *Model {
	return &Model{
		encoding:   newEncoding(rules, objective),
		training:   training,
		embeddings: kernel.NewEmbeddings(),
		head:       kernel.NewHead(),
		nextThrow:  nextthrow.NewCache(rules),
	}
}

// deriveMarkDeltas works out what one more mark in a row changes. Call it whenever the weights change.
func (m *Model) deriveMarkDeltas() {
	for before, after := range inputAfterMark[:rowInputs] {
		delta := &m.embeddings[markDeltasStart+before]
		for unit := range delta {
			delta[unit] = m.embeddings[after][unit] - m.embeddings[before][unit]
		}
		for fifthMarks := range m.skip {
			m.skipDeltas[fifthMarks][before] = m.skip[fifthMarks][after] - m.skip[fifthMarks][before]
		}
	}
}

// Rules returns the rules that the model was trained for.
func (m *Model) Rules() express.Rules { return m.rules }

// Objective returns what the model was trained for.
func (m *Model) Objective() Objective { return m.objective }

// Checksum identifies the model's file.
func (m *Model) Checksum() string { return m.checksum }

//go:embed weights/*.model
var shippedFiles embed.FS

// Shipped returns the built-in model for a rule set. There is none for house rules, unless
// they amount to another preset.
func Shipped(rules express.Rules) (*Model, bool) {
	preset, found := PresetOf(rules)
	if !found {
		return nil, false
	}
	m, err := Decode(shippedFile(preset))
	return m, err == nil
}

func shippedFile(preset string) []byte {
	if browser.Running {
		return browser.Site.Read("expert-" + preset + ".model")
	}
	data, _ := shippedFiles.ReadFile("weights/" + preset + ".model")
	return data
}
