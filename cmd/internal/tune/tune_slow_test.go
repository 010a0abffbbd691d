//go:build slow

package tune

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"fivedice/cmd/internal/job"
)

func TestAnInterruptedOptimiserGoesOnToTheSameResult(t *testing.T) {
	t.Parallel()
	config := readConfig(`{game: express, games: 50,
		strategies: [{play: weighted, weights: {short: $s}, vary: {s: {from: 0.0, to: 100.0}}}]}`)
	cut := t.TempDir()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	generations := 0
	stopMidway := func() {
		generations++
		if generations == 10 {
			cancel()
		}
	}
	options := &job.Options{Workers: 1, Notices: io.Discard, Progress: onBlock(stopMidway), SaveEvery: time.Hour}
	if _, err := Tune(ctx, config, cut, options); !errors.Is(err, context.Canceled) {
		t.Fatalf("the tuning ended with %v", err)
	}
	got, notice := tuneInto(t, config, cut)
	if !strings.Contains(notice, "Resuming") {
		t.Errorf("it says %q", notice)
	}
	want, _ := tuneInto(t, config, t.TempDir())
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
