package expert

import (
	"context"
	"math"
	"math/rand/v2"
	"sync"

	"fivedice/internal/express/expert/neural"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

// Training is fitted value iteration. Value iteration replaces each sheet's value, again and
// again, with the mean over the next throw of the best move's value. There are far too many
// sheets to list, so here the network stands in for the list, and is fitted to such means for
// a sample of sheets. Finished games have their true values, and round by round those spread
// back to the start. The mean is exact over all throws, so the labels have no noise from the dice.
//
// In each round, one goroutine plays games with the model so far and labels sheets from them.
// Meanwhile another fits the network to the samples of earlier rounds. Neither reads what the
// other writes until the round is over, so the result does not depend on their timing.

// Training says how a model is made.
type Training struct {
	// Seed fixes the first weights, the games and the order of the samples.
	Seed uint64 `json:"seed"`
	// Rounds is the length of the training.
	Rounds int `json:"rounds"`
}

const batchesPerRound = 64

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
	games := newSelfPlay(m, training.Random(selfPlayStream))
	random := training.Random(learnerStream)
	learner := newLearner(&m.encoding, random)
	var replay neural.ReplayBuffer[trainingSample]
	fresh := new([neural.SamplesPerRound]trainingSample)
	batch := new([batchSize]trainingSample)

	for round := range training.Rounds {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		learner.weights.quantize(m)
		games.forgetWeights()
		var playing sync.WaitGroup
		playing.Go(func() { games.fill(fresh[:]) })
		if !replay.Empty() {
			rate := learningRate(float64(round) / float64(training.Rounds))
			for range batchesPerRound {
				replay.Draw(batch, random)
				learner.learn(batch, rate)
			}
		}
		playing.Wait()
		replay.Add(fresh)
		onRound(round + 1)
	}
	learner.weights.quantize(m)
	// By way of its file the model gets its checksum, and is just what a later run will read.
	return Decode(m.Encode())
}

// Random returns one of the random streams that follow from the seed.
func (t Training) Random(stream int) *rand.Rand {
	source := dice.Luck(t.Seed).Branch(stream).Stream()
	return rand.New(&source)
}

// learningRate falls from its start to almost 0 as progress goes from 0 to 1.
func learningRate(progress float64) float64 {
	const (
		initial = 1.5e-3
		floor   = 2e-6
		power   = 2.5
	)
	return initial*math.Pow(1-progress, power) + floor
}
