package training_test

import (
	"bytes"
	"testing"

	"fivedice/internal/training"
	"fivedice/sim/express"
)

func TestTrainingRepeats(t *testing.T) {
	t.Parallel()
	train := func(seed uint64) []byte {
		return must(training.Express(t.Context(), must(express.Preset("boxed")), training.Plan{Seed: seed, Rounds: 2}))
	}
	if first := train(1); !bytes.Equal(first, train(1)) || bytes.Equal(first, train(2)) {
		t.Error("the seed does not fix the model")
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
