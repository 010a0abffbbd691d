package tune

import (
	"context"
	"errors"
	"io"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/google/go-cmp/cmp"

	"fivedice/cmd/internal/job"
	"fivedice/cmd/internal/store"
	"fivedice/configs"
	"fivedice/internal/configfile"
)

func discoverCard(ctx context.Context, dir string, onProgress func()) (*store.Discovery, error) {
	config := readConfig(`{game: yacht, games: 500, strategies: [by_eye],
		start: {open: [fours, sixes, full_house, small_straight], upper: 33, score: 100}}`)
	d := must(newDiscoverer(config, 2, dir, &job.Options{Notices: io.Discard, Progress: onBlock(onProgress)}))
	method := d.method()
	if err := d.open(nil); err != nil {
		return nil, err
	}
	defer d.output.Close()
	run, err := d.find(ctx, method)
	if err != nil {
		return nil, err
	}
	return run.Discovery, nil
}

// It changes the number of processors, and so cannot run beside other tests.
func TestACardIsTheSameAfterAnInterruptOnOtherProcessorsAndRepeatsInARun(t *testing.T) {
	whole, cut := t.TempDir(), t.TempDir()
	want := must(discoverCard(t.Context(), whole, func() {}))
	if len(want.Lists) != 2 {
		t.Fatalf("there are %d lists", len(want.Lists))
	}
	summary := playConfig(t, must(configfile.Load(configs.BuiltIns, filepath.Join(whole, store.DiscoveredFile), configfile.Flags{})))
	for i, list := range want.Lists {
		if again := summary.Strategies[i+1]; *again.ExactMean != *list.ExactValue || *list.ExactGain <= 0 {
			t.Errorf("%s has %v and gains %v; a run has %v", list.Name, *list.ExactValue, *list.ExactGain, *again.ExactMean)
		}
	}

	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(5))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	steps := 0
	_, err := discoverCard(ctx, cut, func() {
		if steps++; steps == 8 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) {
		t.Fatalf("the interrupt gave %v", err)
	}
	if diff := cmp.Diff(want, must(discoverCard(t.Context(), cut, func() {}))); diff != "" {
		t.Error(diff)
	}
}
