package champion

import (
	"context"
	"math"
	"sync"

	"fivedice/internal/express/expert"
	"fivedice/internal/express/expert/neural"
	"fivedice/sim/express"
)

// Training is fitted value iteration, as the expert's is, but over pairs of sheets. In each round, one
// goroutine plays games with the model so far, and labels positions from them with the mean chance after the
// next throw. Meanwhile another fits the network to the samples of earlier rounds. Neither reads what the
// other writes until the round is over, so the result does not depend on their timing.

const (
	stepsPerRound = 16
	// batchesPerStep is above 1 because a step of the optimiser costs as much as a batch does.
	batchesPerStep = 4
)

// trainingScoreWeight is lower than for most of a real game, so that training meets more moves that the
// expert would not make.
const trainingScoreWeight = certain / 25

// The random streams of a training, as branches of its seed. The expert's training has the lower ones.
const (
	gamesStream = 16 + iota
	learnerStream
)

// Train makes a model on top of an expert's, which must play for the mean. It learns against that expert,
// and against some weaker players, so that it does not count on every opponent being strong. It calls
// onRound after each round with the number that are done.
func Train(
	ctx context.Context, base *expert.Model, weaker []express.Player, training expert.Training, onRound func(done int),
) (*Model, error) {
	m := newModel(base, training)
	games := newTrainingGames(m, weaker, training.Random(gamesStream))
	random := training.Random(learnerStream)
	learner := newLearner(random)
	var replay neural.ReplayBuffer[trainingSample]
	fresh := new([neural.SamplesPerRound]trainingSample)
	batch := new([neural.BatchSize]trainingSample)

	for round := range training.Rounds {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		learner.quantize(m)
		var playing sync.WaitGroup
		var playErr error
		playing.Go(func() { playErr = games.fill(ctx, fresh[:]) })
		if !replay.Empty() {
			rate := learningRate(float64(round) / float64(training.Rounds))
			for range stepsPerRound {
				for range batchesPerStep {
					replay.Draw(batch, random)
					learner.addGradient(batch)
				}
				learner.step(rate)
			}
		}
		playing.Wait()
		if playErr != nil {
			return nil, playErr
		}
		replay.Add(fresh)
		onRound(round + 1)
	}
	learner.quantize(m)
	// By way of its file the model gets its checksum, and is just what a later run will read.
	return Decode(m.Encode())
}

// learningRate falls from its start to almost 0 as progress goes from 0 to 1.
func learningRate(progress float64) float64 {
	const (
		initial = 1.5e-3
		floor   = 2e-6
		power   = 1.5
	)
	return initial*math.Pow(1-progress, power) + floor
}
