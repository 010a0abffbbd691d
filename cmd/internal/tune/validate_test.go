package tune

import (
	"testing"

	"fivedice/cmd/internal/store"
	"fivedice/sim"
)

func TestTheGainIsTheVeryFigureOfTheSummarysPair(t *testing.T) {
	t.Parallel()
	for _, maximize := range []string{maximizeMean, maximizeWinShare} {
		config := readConfig(`{game: express, games: 1000, opponents: [greedy], tune: {maximize: ` + maximize + `},
			strategies: [greedy, blog, {play: weighted, weights: {short: $s}, vary: {s: [40, 60]}}]}`)
		dir := t.TempDir()
		tuning, _ := tuneInto(t, config, dir)
		got := tuning.Validation

		pair := must(store.ReadRun(dir)).Summary().Pairs[1]
		if pair.A != got.Baseline || pair.B != tuning.BestName {
			t.Fatalf("the pair is of %s and %s", pair.A, pair.B)
		}
		lead, interval := &pair.Diff, pair.CI95
		if maximize == maximizeWinShare {
			lead, interval = pair.WinShareDiff, pair.WinShareDiffCI95
		}
		if lead == nil || interval == nil || got.GainCI95 == nil {
			t.Fatalf("%s: a figure is missing from %+v or %+v", maximize, got, pair)
		}
		if got.Gain != -*lead || *got.GainCI95 != (sim.Interval{-interval[1], -interval[0]}) {
			t.Errorf("%s: the gain is %v %v, but the baseline leads by %v %v",
				maximize, got.Gain, *got.GainCI95, *lead, *interval)
		}
	}
}
