package strategies_test

import (
	"bytes"
	"testing"

	"fivedice/sim/express"
	"fivedice/strategies"
)

func TestTrainingRepeats(t *testing.T) {
	t.Parallel()
	train := func(seed uint64) []byte {
		return must(strategies.TrainExpress(t.Context(), must(express.Preset("boxed")), strategies.Training{Seed: seed, Rounds: 2}))
	}
	if first := train(1); !bytes.Equal(first, train(1)) || bytes.Equal(first, train(2)) {
		t.Error("the seed does not fix the model")
	}
}
