//go:build slow

package main

import (
	"slices"
	"testing"

	"fivedice/cmd/internal/store"
	"fivedice/sim"
)

func TestSlowScripts(t *testing.T) {
	t.Parallel()
	runScripts(t, "testdata/slow-script")
}

func TestAFormat1CheckpointPlaysToItsEnd(t *testing.T) {
	t.Parallel()
	dir, config := copyFormat1(t, "checkpoint")
	checkOutcome(t, done, "Resuming", "run", config, "--out", dir)
}

// measure returns what a goal maximises in a strategy's summary, and its 95% interval.
type measure func(sim.StrategySummary) (float64, *sim.Interval)

func TestTuneFindsTheBestOfASweepInAThirdOfTheGames(t *testing.T) {
	t.Parallel()
	goals := map[string]measure{
		"mean":            func(s sim.StrategySummary) (float64, *sim.Interval) { return s.Mean, s.CI95 },
		"win_share":       func(s sim.StrategySummary) (float64, *sim.Interval) { return s.WinShare, s.WinShareCI95 },
		"{at_least: 100}": func(s sim.StrategySummary) (float64, *sim.Interval) { return s.AtLeast(100) },
	}
	for goal, measure := range goals {
		t.Run(goal, func(t *testing.T) {
			t.Parallel()
			checkTuningAgainstSweep(t, goal, measure)
		})
	}
}

func checkTuningAgainstSweep(t *testing.T, goal string, measure measure) {
	t.Helper()
	dir, config := newWorkDir(t, `{game: express, games: 20k, opponents: [blog], tune: {maximize: `+goal+`},
		strategies: [{name: $t, play: seasoned, habits: [stop_at: $t], vary: {t: {from: -400, to: 400, step: 100}}}]}`)
	sweep := parse[sim.Summary](t, fivedice(t, "run", config, "--json", "--out", dir.path("sweep")))
	tuning := parse[store.Tuning](t, fivedice(t, "tune", config, "--json", "--out", dir.path("tuned")))

	winner := slices.IndexFunc(sweep.Strategies, func(s sim.StrategySummary) bool {
		return s.Name == tuning.BestName
	})
	winnerValue, _ := measure(sweep.Strategies[winner])
	for _, other := range sweep.Strategies {
		_, interval := measure(other)
		if winnerValue < interval[0] {
			t.Errorf("%s wins with %v, but %s has %v", tuning.BestName, winnerValue, other.Name, *interval)
		}
	}
	sweepGames := sweep.Games * int64(len(sweep.Strategies))
	if tuning.GamesPlayed > sweepGames/3 || tuning.Validation.Seed == sweep.Seed {
		t.Errorf("%d games of %d, validated on seed %d", tuning.GamesPlayed, sweepGames, tuning.Validation.Seed)
	}

	again := parse[sim.Summary](t,
		fivedice(t, "run", dir.path("tuned/tuned.yaml"), "--json", "--out", dir.path("again")))
	validated, _ := measure(again.Strategies[len(again.Strategies)-1])
	if validated != tuning.Validation.Value {
		t.Errorf("tuned.yaml gives %v, and the validation %v", validated, tuning.Validation.Value)
	}
}
