// Package expert is a learned player of Can't Stop Express: a small network that
// values a sheet, in integer arithmetic so that it plays alike on every processor.
// It is near-optimal, not exact.
package expert

import (
	"embed"
	"sync"

	"fivedice/sim/express"
	"fivedice/strategies/internal/express/nextthrow"
	"fivedice/strategies/internal/kernel"
)

// Objective is what a model plays for: the mean, or the chance of at least a target.
type Objective struct {
	Chance bool `json:"chance"`
	Target int  `json:"target,omitempty"`
}

// Point is one point of score, in the units of values.
const Point = 1 << 20

// Model is a trained network.
type Model struct {
	view
	training Training
	checksum string

	shares *kernel.Inputs // each input's share of the first layer
	head   *kernel.Head
	// shift scales the head's output to 1/Point of a unit.
	shift uint8
	// direct bypasses the hidden layers: what each row state adds, by fifth-die marks made.
	direct [mostMarks][rowInputs]int32
	// directSteps holds what one more mark changes in that.
	directSteps [mostMarks][128]int32

	outlooks   *nextthrow.Book
	evaluators sync.Pool
}

func newModel(v view) *Model {
	return &Model{view: v, shares: kernel.NewInputs(), head: kernel.NewHead(), outlooks: nextthrow.NewBook(v.rules)}
}

// deriveSteps works out what each further mark changes.
func (m *Model) deriveSteps() {
	for input, after := range afterMark[:rowInputs] {
		for i := range kernel.Wide {
			m.shares[stepsAt+input][i] = m.shares[after][i] - m.shares[input][i]
		}
		for made := range m.direct {
			m.directSteps[made][input] = m.direct[made][after] - m.direct[made][input]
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
var weights embed.FS

// Shipped returns the built-in model for a rule set. There is none for house rules.
func Shipped(rules express.Rules) (*Model, bool) {
	data, err := weights.ReadFile("weights/" + rules.Name() + ".model")
	if err != nil || len(rules.HouseRules()) > 0 {
		return nil, false
	}
	m, err := Decode(data)
	return m, err == nil
}
