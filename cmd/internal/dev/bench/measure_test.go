package bench

import (
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"fivedice/internal/blocks"
	"fivedice/internal/configfile"
	"fivedice/internal/limits"
	"fivedice/sim"
	"fivedice/strategies"
)

// tries is how many times each piece of work is timed.
const tries = 9

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// useCores limits the process to so many cores until the benchmark ends.
func useCores(tb testing.TB, cores int) {
	tb.Helper()
	before := runtime.GOMAXPROCS(cores)
	tb.Cleanup(func() { runtime.GOMAXPROCS(before) })
}

// hideTotalTime leaves out the time of a benchmark's one pass, which includes its setup and all its tries.
func hideTotalTime(b *testing.B) {
	b.Helper()
	b.ReportMetric(0, "ns/op")
}

func seconds(work func()) float64 {
	runtime.GC()
	start := time.Now()
	work()
	return time.Since(start).Seconds()
}

// bestSeconds times each piece of work in turn, several times over, and returns the best time of each.
func bestSeconds(work ...func()) []float64 {
	best := slices.Repeat([]float64{math.Inf(1)}, len(work))
	for range tries {
		for i := range work {
			best[i] = min(best[i], seconds(work[i]))
		}
	}
	return best
}

// newExperiment builds strategies, given as the items of a YAML list, as for a very long run.
// Any keys are further lines of the config.
func newExperiment(tb testing.TB, game, items string, keys ...string) *sim.Experiment {
	tb.Helper()
	yaml := "exact: false\ngame: " + game + "\nstrategies: [" + items + "]\n" + strings.Join(keys, "\n")
	config := must(configfile.Read("benchmark", strings.NewReader(yaml), configfile.Flags{}))
	options := strategies.Options{Games: limits.MaxGames}
	return must(config.Game.Experiment(tb.Context(), must(config.Lineup()), options))
}

// playing returns the work of playing an experiment's first games.
func playing(tb testing.TB, experiment *sim.Experiment, games int64, workers int) func() {
	tb.Helper()
	return func() {
		tally := experiment.NewTally(1, 1)
		check(tb, experiment.Play(tb.Context(), tally, games, blocks.Options{Workers: workers}))
	}
}
