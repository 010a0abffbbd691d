package expert

import (
	"fivedice/internal/kernel"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

// layers is the weights that the kernel reads.
type layers struct {
	embeddings *kernel.Embeddings
	head       *kernel.Head
}

// layersForPlay returns the weights for an evaluator. A model that has been read from a file no
// longer changes, so it plays from a copy whose units are in a quicker order. See kernel.PairUnits.
func (m *Model) layersForPlay() layers {
	asTrained := layers{embeddings: m.embeddings, head: m.head}
	isInTraining := m.checksum == ""
	if isInTraining {
		return asTrained
	}
	m.pairOnce.Do(func() {
		samples := m.evaluatorOf(asTrained).sampleFirstLayers()
		m.paired.embeddings, m.paired.head = kernel.PairUnits(m.embeddings, m.head, samples)
	})
	return m.paired
}

// sampleFirstLayers plays some games, and returns the first layer of each sheet that a move could leave.
func (e *evaluator) sampleFirstLayers() []kernel.Accumulator {
	const wanted = 2048
	samples := make([]kernel.Accumulator, 0, wanted)
	stream := dice.Luck(0).Stream()
	turn := e.rules.Turn(express.Sheet{}, 0)
	var sheet express.Sheet
	var values splitValues
	var inputs [maxSheetInputs]uint16
	// Under some house rules every move ends the game, so the throws are limited too.
	for throws := 0; throws < wanted && len(samples) < wanted; throws++ {
		turn = turn.At(sheet, dice.Throw(stream.IntN(dice.Throws)).Hand())
		for move := range turn.Moves().All() {
			after := turn.After(move)
			if !after.Over() && isSampled(move, throws) {
				var firstLayer kernel.Accumulator
				kernel.SumEmbeddings(&firstLayer, e.embeddings, e.sheetInputs(&after, &inputs))
				samples = append(samples, firstLayer)
			}
		}

		e.queueTurn(&turn, &values)
		e.flush()
		sheet = turn.After(e.bestMove(&turn, &values))
		if sheet.Over() {
			sheet = express.Sheet{}
		}
	}
	return samples
}

// isSampled takes every third move, since the sheets of one turn are much alike.
func isSampled(move sim.Move, throws int) bool { return (int(move)+throws)%3 == 0 }
