package expert

import (
	"context"
	"math"
	"math/rand/v2"

	"fivedice/internal/express/expert/neural"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

// Training is fitted value iteration. Value iteration replaces each sheet's value, again and
// again, with the mean over the next throw of the best move's value. There are far too many
// sheets to list, so here the network stands in for the list, and is fitted to such means for
// a sample of sheets. Finished games have their true values, and round by round those spread
// back to the start. The mean is exact over all throws, so the labels have no noise from the dice.

// Training says how a model is made.
type Training struct {
	// Seed fixes the first weights, the games and the order of the samples.
	Seed uint64 `json:"seed"`
	// Rounds is the length of the training.
	Rounds int `json:"rounds"`
}

// The random streams of a training, as branches of its seed.
const (
	selfPlayStream = iota
	learnerStream
)

// Train makes a model, and calls onRound after each round with the number that are done.
// The rules must pass their Check.
func Train(
	ctx context.Context, rules express.Rules, objective Objective, training Training, onRound func(done int),
) (*Model, error) {
	m := newModel(rules, objective, training)
	random := training.Random(learnerStream)
	return m.train(ctx, newLearner(&m.encoding, random), random, onRound)
}

// train goes on from a learner's weights.
func (m *Model) train(ctx context.Context, learner *learner, random *rand.Rand, onRound func(done int)) (*Model, error) {
	games := newSelfPlay(m, m.training.Random(selfPlayStream))
	trainer := neural.Trainer[trainingSample]{
		Quantize: func() {
			learner.weights.quantize(m)
			games.forgetWeights()
		},
		Play: func(samples []trainingSample) error {
			games.fill(samples)
			return nil
		},
		AddGradient:    learner.addGradient,
		Step:           learner.step,
		BatchesPerStep: 1,
		Decay:          func(left float64) float64 { return left * left * math.Sqrt(left) },
	}
	if err := trainer.Run(ctx, m.training.Rounds, random, onRound); err != nil {
		return nil, err
	}
	// By way of its file the model gets its checksum, and is just what a later run will read.
	return Decode(m.Encode())
}

// Random returns one of the random streams that follow from the seed.
func (t Training) Random(stream int) *rand.Rand {
	source := dice.Luck(t.Seed).Branch(stream).Stream()
	return rand.New(&source)
}
