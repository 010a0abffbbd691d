package express

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"

	"fivedice/internal/express/expert"
	"fivedice/internal/parallel"
	"fivedice/internal/progress"
	"fivedice/sim/express"
)

// Under house rules the expert has no built-in model, so one is trained when it is first needed. That takes
// seconds, and gives the same bytes every time, so they are remembered: by the process, by a cache in the
// user's folder, and by the results of a run. Only the last matters to what is played, since it lets a stored
// run go on in a release that trains otherwise.

// trainedExpert is the file of the model that stands in for a built-in one. It is nil until that is needed or kept.
// The setups of one experiment share it.
type trainedExpert = atomic.Pointer[[]byte]

// TrainedExpert returns the file of the model that was trained for the rules, or nil if nothing has needed one.
func (s *Setup) TrainedExpert() []byte {
	if file := s.trained.Load(); file != nil {
		return *file
	}
	return nil
}

// KeepExpert has the setup use a file that TrainedExpert once returned, and not train.
// It passes over one for other rules. It must be called before any player is built.
func (s *Setup) KeepExpert(file []byte) error {
	model, err := expert.Decode(file)
	if err == nil && isForMeanUnder(s.rules, model) {
		s.trained.Store(&file)
	}
	return err
}

func isForMeanUnder(rules express.Rules, model *expert.Model) bool {
	return expert.SameGame(model.Rules(), rules) && !model.Objective().Chance
}

// modelOrOwn returns the model in a file's content or, for nil, the rules' own: built in, kept, or else trained.
func (s *Setup) modelOrOwn(ctx context.Context, file []byte) (*expert.Model, error) {
	if file != nil {
		return s.model(file)
	}
	if builtIn := s.builtIn(); builtIn != nil {
		return builtIn, nil
	}
	if s.TrainedExpert() == nil {
		trained, err := trainOnce(ctx, s.rules)
		if err != nil {
			return nil, err
		}
		s.trained.Store(&trained)
	}
	return s.model(s.TrainedExpert())
}

// trainings holds a *parallel.Once[[]byte] for each expert.RetrainKey.
var trainings sync.Map

func trainOnce(ctx context.Context, rules express.Rules) ([]byte, error) {
	key := expert.RetrainKey(rules)
	once, _ := trainings.LoadOrStore(key, new(parallel.Once[[]byte]))
	return once.(*parallel.Once[[]byte]).Get(ctx, func() ([]byte, error) {
		train := func() ([]byte, error) { return trainWithProgress(ctx, rules) }
		cache, err := os.UserCacheDir()
		// A test must neither depend on what the user has run, nor leave anything behind.
		if err != nil || testing.Testing() {
			return train()
		}
		return cached(filepath.Join(cache, "fivedice", fmt.Sprintf("expert-%s.model", key)), rules, train)
	})
}

func trainWithProgress(ctx context.Context, rules express.Rules) ([]byte, error) {
	rounds := expert.RetrainRounds(rules)
	task := progress.Start(ctx, "training expert for these rules", int64(rounds))
	model, err := expert.Retrain(ctx, rules, rounds, func(int) { task.Add(1) })
	if err != nil {
		return nil, err
	}
	return model.Encode(), nil
}

// cached returns the model at a path if it is whole and for the rules, and else trains it and leaves it there.
// A model has a checksum, so one that is half written, or cannot be written, costs only another training.
func cached(path string, rules express.Rules, train func() ([]byte, error)) ([]byte, error) {
	file, _ := os.ReadFile(path)
	if model, err := expert.Decode(file); err == nil && isForMeanUnder(rules, model) {
		return file, nil
	}
	file, err := train()
	if err != nil {
		return nil, err
	}
	_ = os.MkdirAll(filepath.Dir(path), 0o700)
	_ = os.WriteFile(path, file, 0o600)
	return file, nil
}
