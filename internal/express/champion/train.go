package champion

import (
	"context"
	"math"

	"fivedice/internal/express/expert"
	"fivedice/internal/express/expert/neural"
	"fivedice/sim"
	"fivedice/sim/express"
)

// Training is fitted value iteration, as the expert's is, but over pairs of sheets. Positions from
// games with the model so far are labelled with the mean chance after the next throw.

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
	ctx context.Context, base *expert.Model, weaker []sim.Player[express.Turn],
	training expert.Training, onRound func(done int),
) (*Model, error) {
	m := newModel(base, training)
	games := newTrainingGames(m, weaker, training.Random(gamesStream))
	random := training.Random(learnerStream)
	learner := newLearner(random)
	trainer := neural.Trainer[trainingSample]{
		Quantize:       func() { learner.quantize(m) },
		Play:           func(samples []trainingSample) error { return games.fill(ctx, samples) },
		AddGradient:    learner.addGradient,
		Step:           learner.step,
		BatchesPerStep: 4, // A step of the optimiser costs as much as a batch does.
		Decay:          func(left float64) float64 { return left * math.Sqrt(left) },
	}
	if err := trainer.Run(ctx, training.Rounds, random, onRound); err != nil {
		return nil, err
	}
	// By way of its file the model gets its checksum, and is just what a later run will read.
	return Decode(m.Encode())
}
