//go:build slow

package tune

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"fivedice/cmd/internal/store"
)

func TestAnUnfinishedFormat1SearchEndsAsAFreshOneDoes(t *testing.T) {
	t.Parallel()
	notices := map[string]string{
		"cut-in-validation": "Resuming",
		"cut-in-optimiser":  "Starting afresh",
	}
	for name, wantNotice := range notices {
		dir, config := copyFormat1(t, name)
		got, notice := tuneInto(t, config, dir)
		if !strings.Contains(notice, wantNotice) {
			t.Errorf("%s: it says %q", name, notice)
		}
		freshDir := t.TempDir()
		if name == "cut-in-validation" {
			// It goes on by the method with which it began, so that is what the fresh one must use.
			freshDir, _ = copyFormat1(t, name)
			begun := must(store.Read[checkpoint](freshDir, store.SearchFile))
			begun.Trials = nil
			check(os.WriteFile(filepath.Join(freshDir, store.SearchFile), must(store.Seal(begun)), 0o600))
		}
		want, _ := tuneInto(t, config, freshDir)
		if name == "cut-in-validation" {
			// Its first games were saved without paired wins, so this interval comes from the folds.
			// They estimate the same width, with a standard error of 6%.
			gotGain, wantGain := got.Validation.GainCI95, want.Validation.GainCI95
			if ratio := (gotGain[1] - gotGain[0]) / (wantGain[1] - wantGain[0]); ratio < 0.8 || ratio > 1.2 {
				t.Errorf("the gain's interval is %v, want about %v", *gotGain, *wantGain)
			}
			got.Validation.GainCI95 = wantGain
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestOnlyANewSearchOfTwoThresholdsTurnsBothOffForItsBaseline(t *testing.T) {
	t.Parallel()
	dir, config := copyFormat1(t, "two-thresholds")
	stored := must(store.ReadRun(dir)).Tuning.Validation
	resumed, _ := tuneInto(t, config, dir)
	if got := resumed.Validation; got.Baseline != stored.Baseline || got.Gain != stored.Gain {
		t.Errorf("the stored validation %+v has become %+v", stored, got)
	}

	freshDir := t.TempDir()
	for _, start := range []string{"fresh", "resumed"} {
		tuning, _ := tuneInto(t, config, freshDir)
		if baseline := tuning.Validation.Baseline; strings.Count(baseline, never) != 2 {
			t.Errorf("%s: the baseline is %s", start, baseline)
		}
	}
}
