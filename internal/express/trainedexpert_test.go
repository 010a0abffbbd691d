package express

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"fivedice/internal/express/expert"
	"fivedice/internal/progress"
	"fivedice/internal/registry"
	"fivedice/internal/setting"
	"fivedice/sim/express"
)

// untrainedFor returns the file of a model for some rules, at no cost.
func untrainedFor(t *testing.T, rules express.Rules) []byte {
	t.Helper()
	model, err := expert.Retrain(t.Context(), rules, 0, nil)
	if err != nil {
		t.Fatal(err)
	}
	return model.Encode()
}

func withPenalty(t *testing.T, penalty int, position map[string]setting.Value) *Setup {
	t.Helper()
	return setupAt(t, map[string]setting.Value{"penalty": {Number: penalty}}, position)
}

func TestAFaultyCacheCostsOnlyATraining(t *testing.T) {
	t.Parallel()
	rules := withPenalty(t, 101, nil).rules
	model := untrainedFor(t, rules)
	check := func(what, path string, wantsTraining bool) {
		trained := false
		got, err := cached(path, rules, func() ([]byte, error) {
			trained = true
			return model, nil
		})
		if err != nil || trained != wantsTraining || !bytes.Equal(got, model) {
			t.Errorf("%s: trained is %t, the error %v, and the model has %d bytes", what, trained, err, len(got))
		}
	}
	path := filepath.Join(t.TempDir(), "new", "a.model")
	check("missing", path, true)
	check("written", path, false)
	check("unwritable", filepath.Join(path, "beneath a file"), true)
	flipped := bytes.Clone(model)
	flipped[len(flipped)/2]++
	for what, content := range map[string][]byte{
		"empty":       nil,
		"cut short":   model[:len(model)/2],
		"flipped":     flipped,
		"other rules": untrainedFor(t, withPenalty(t, 102, nil).rules),
	} {
		if err := os.WriteFile(path, content, 0o600); err != nil {
			t.Fatal(err)
		}
		check(what, path, true)
		check(what+", then mended", path, false)
	}
}

func TestAKeptExpertServesEveryStartUnderItsRules(t *testing.T) {
	t.Parallel()
	setup := withPenalty(t, 103, nil)
	if err := setup.KeepExpert(untrainedFor(t, withPenalty(t, 104, nil).rules)); err != nil || setup.TrainedExpert() != nil {
		t.Errorf("a model for other rules is not passed over: %v", err)
	}
	kept := untrainedFor(t, setup.rules)
	if err := setup.KeepExpert(kept); err != nil {
		t.Fatal(err)
	}
	moved, err := setup.At(midGame)
	if err != nil {
		t.Fatal(err)
	}
	if model, err := moved.modelOrOwn(t.Context(), nil); err != nil || !bytes.Equal(model.Encode(), kept) {
		t.Errorf("another start does not use the kept model: %v", err)
	}
}

func TestATrainingShowsProgressAndCanBeCancelled(t *testing.T) {
	t.Parallel()
	setup := withPenalty(t, 105, nil)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	ctx = progress.WithListener(ctx, func(_ string, done, _ int64) {
		if done == 1 {
			cancel()
		}
	})
	if _, err := setup.Judge(ctx, nil); !errors.Is(err, context.Canceled) || setup.TrainedExpert() != nil {
		t.Errorf("got %v", err)
	}
}

func TestAnExactOrProvisionalAnswerTrainsNothing(t *testing.T) {
	t.Parallel()
	setup := withPenalty(t, 106, twoMarksLeft)
	turn := turnWith(t, setup, 1, 2, 4, 4, 6)
	if _, err := setup.Value(t.Context(), query{Turn: turn, Effort: registry.Instant, Provisional: true}); err == nil {
		t.Error("there is an estimate without a model")
	}
	valuation, err := setup.Value(t.Context(), query{Turn: turn, Effort: registry.Thorough})
	if err != nil || !valuation.Exact || setup.TrainedExpert() != nil {
		t.Errorf("got %+v and %v", valuation, err)
	}
}
