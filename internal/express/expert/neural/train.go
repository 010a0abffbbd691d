package neural

import (
	"context"
	"math/rand/v2"
	"sync"
)

// In each round of a training, one goroutine plays games with the model so far and makes samples from
// them. Meanwhile another fits the network to the samples of earlier rounds. Neither reads what the
// other writes until the round is over, so the result does not depend on their timing.
//
// Nor does it depend on the processor. Some have an instruction that multiplies and adds with one rounding,
// and a conversion such as float32(x*y) is what keeps the compiler from using it.

const (
	// SamplesPerRound is the number of new samples in each round of a training.
	SamplesPerRound = 4096
	batchesPerRound = 64
	// replayCapacity is how many of the latest samples are kept. It is a whole number of rounds.
	replayCapacity = 128 * SamplesPerRound
)

// Trainer is the parts of a training that differ from one network to another.
type Trainer[Sample any] struct {
	// Quantize sets the weights of the model that plays from those that are being learned.
	Quantize func()
	// Play fills a round's samples.
	Play func(samples []Sample) error
	// AddGradient adds a batch to the gradient, and Step moves the weights against that.
	AddGradient    func(batch *[BatchSize]Sample)
	Step           func(learningRate float64)
	BatchesPerStep int
	// Decay turns the share of the rounds that is left into the share of the first learning rate.
	Decay func(left float64) float64
}

// Run trains for so many rounds, and calls onRound after each with the number that are done.
func (t Trainer[Sample]) Run(ctx context.Context, rounds int, random *rand.Rand, onRound func(done int)) error {
	const firstRate, leastRate = 1.5e-3, 2e-6
	replay := make([]Sample, replayCapacity)
	fresh := make([]Sample, SamplesPerRound)
	for round := range rounds {
		if err := ctx.Err(); err != nil {
			return err
		}
		t.Quantize()
		var playing sync.WaitGroup
		var playErr error
		playing.Go(func() { playErr = t.Play(fresh) })
		added := round * SamplesPerRound
		if added > 0 {
			left := 1 - float64(round)/float64(rounds)
			t.fit(replay, added, float64(firstRate*t.Decay(left))+leastRate, random)
		}
		playing.Wait()
		if playErr != nil {
			return playErr
		}
		copy(replay[added%replayCapacity:], fresh)
		onRound(round + 1)
	}
	t.Quantize()
	return nil
}

// fit learns from one round's batches. It draws them from a window of the latest samples in a ring, to
// which so many have been added in all. Early labels go stale quickly, so the window starts narrow, and
// widens as the values settle.
func (t Trainer[Sample]) fit(replay []Sample, added int, learningRate float64, random *rand.Rand) {
	const (
		initialWindow = 2 * SamplesPerRound
		widenEvery    = 50 // samples added
	)
	window := min(added, initialWindow+added/widenEvery, replayCapacity)
	batch := new([BatchSize]Sample)
	for range batchesPerRound / t.BatchesPerStep {
		for range t.BatchesPerStep {
			for i := range batch {
				age := random.IntN(window)
				batch[i] = replay[(added-1-age)%replayCapacity]
			}
			t.AddGradient(batch)
		}
		t.Step(learningRate)
	}
}
