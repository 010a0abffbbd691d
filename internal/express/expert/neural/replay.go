package neural

import "math/rand/v2"

const (
	// SamplesPerRound is the number of new samples in each round of a training.
	SamplesPerRound = 4096
	// replayCapacity is how many samples are kept. It is a whole number of rounds.
	replayCapacity = 128 * SamplesPerRound
)

// ReplayBuffer is a ring of the latest samples. The zero ReplayBuffer is empty.
type ReplayBuffer[Sample any] struct {
	samples []Sample
	added   int // in all, including those since overwritten
}

// Empty reports whether no samples have been added.
func (r *ReplayBuffer[Sample]) Empty() bool { return r.added == 0 }

// Add adds one round's samples.
func (r *ReplayBuffer[Sample]) Add(samples *[SamplesPerRound]Sample) {
	if r.Empty() {
		r.samples = make([]Sample, replayCapacity)
	}
	copy(r.samples[r.added%replayCapacity:], samples[:])
	r.added += len(samples)
}

// Draw fills a batch at random from a window of the latest samples, of which there must be some.
// Early labels go stale quickly, so the window starts narrow, and widens as the values settle.
func (r *ReplayBuffer[Sample]) Draw(batch *[BatchSize]Sample, random *rand.Rand) {
	const (
		initialWindow = 2 * SamplesPerRound
		widenEvery    = 50 // samples added
	)
	window := min(r.added, initialWindow+r.added/widenEvery, replayCapacity)
	for i := range batch {
		age := random.IntN(window)
		batch[i] = r.samples[(r.added-1-age)%replayCapacity]
	}
}
