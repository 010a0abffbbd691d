package bench

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fivedice/internal/limits"
	"fivedice/sim"
	"fivedice/sim/express"
)

// unseenSeed had no part in training the models, or in choosing them.
const unseenSeed = 20261225

// BenchmarkExpressChampionStrength seats champion and expert in turn against the same opponents, on the same dice.
func BenchmarkExpressChampionStrength(b *testing.B) {
	const games = 100_000
	measure := func(preset, name string, opponents ...string) {
		b.Run(fmt.Sprintf("%s-%s-%d-seats", preset, name, 1+len(opponents)), func(b *testing.B) {
			hideTotalTime(b)
			experiment := newExperiment(b, "express", "expert, champion",
				"rules: "+preset, "opponents: ["+strings.Join(opponents, ", ")+"]")
			summary := must(sim.Run(b.Context(), experiment, unseenSeed, games))
			gain, _ := summary.Difference("champion", "expert")
			b.Logf("expert %s; champion %s; a gain of %.2f ± %.2f",
				winsAndMean(&summary.Strategies[0]), winsAndMean(&summary.Strategies[1]),
				100**gain.WinShareDiff, 100*(gain.WinShareDiffCI95[1]-*gain.WinShareDiff))
		})
	}
	for _, preset := range express.Presets() {
		measure(preset, "mistakes", "{play: expert, mistakes: 0.05}")
		for _, opponent := range []string{"expert", "weighted", "seasoned", "blog"} {
			for count := 1; count < limits.MaxSeats; count++ {
				measure(preset, opponent, slices.Repeat([]string{opponent}, count)...)
			}
		}
		measure(preset, "mixed", "expert", "weighted", "seasoned")
	}
}

func winsAndMean(s *sim.StrategySummary) string {
	return fmt.Sprintf("wins %.2f%% ± %.2f with a mean of %.0f", 100*s.WinShare, 100*(s.WinShareCI95[1]-s.WinShare), s.Mean)
}
