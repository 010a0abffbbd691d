package sim_test

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/montanaflynn/stats"
	"gonum.org/v1/gonum/stat/distuv"

	"fivedice/sim"
	"fivedice/sim/express"
	"fivedice/sim/yacht"
)

func margin(sample []float64, alpha float64) float64 {
	n := float64(len(sample))
	return distuv.StudentsT{Sigma: 1, Nu: n - 1}.Quantile(1-alpha/2) * must(stats.StandardDeviationSample(sample)) / math.Sqrt(n)
}

func checkInterval(t *testing.T, what string, mean float64, interval *sim.Interval, sample []float64) {
	t.Helper()
	want, half := must(stats.Mean(sample)), margin(sample, 0.05)
	near(t, what, mean, want, 1e-7)
	near(t, what+", low", interval[0], want-half, 1e-4*half)
	near(t, what+", high", interval[1], want+half, 1e-4*half)
}

func TestStatisticsAgreeWithTheRawScores(t *testing.T) {
	for _, games := range []int64{40, 3000} {
		summary, scores := play(t, expressGame(), sim.Lineup[express.Turn]{Strategies: atRandom[express.Turn](2)}, games)
		s := summary.Strategies[0]
		checkInterval(t, "the mean", s.Mean, s.CI95, scores[0])
		near(t, "the SD", *s.SD, must(stats.StandardDeviationSample(scores[0])), 1e-7)
		for key, quantile := range s.Quantiles {
			rank := math.Ceil(must(strconv.ParseFloat(key, 64))*float64(games) - 1e-9)
			near(t, "quantile "+key, float64(quantile), slices.Sorted(slices.Values(scores[0]))[int(rank)-1], 0)
		}
		near(t, "the best game", float64(s.BestGame.Game), float64(1+slices.Index(scores[0], slices.Max(scores[0]))), 0)
		near(t, "the worst game", float64(s.WorstGame.Game), float64(1+slices.Index(scores[0], slices.Min(scores[0]))), 0)

		var all, differing []float64
		for i, score := range scores[0] {
			if all = append(all, score-scores[1][i]); all[i] != 0 {
				differing = append(differing, all[i])
			}
		}
		pair := summary.Pairs[0]
		checkInterval(t, "the difference", pair.Diff, pair.CI95, all)
		checkInterval(t, "the difference when changed", *pair.DiffWhenChanged, pair.CI95WhenChanged, differing)
		near(t, "changed", pair.Changed, float64(len(differing))/float64(games), 1e-9)
	}
}

func TestNoiseIsCorrectedForTheNumberOfPairs(t *testing.T) {
	summary, _ := play(t, expressGame(), sim.Lineup[express.Turn]{Strategies: atRandom[express.Turn](20)}, 500)
	uncorrected := 0
	for _, pair := range summary.Pairs {
		if pair.CI95[0] > 0 || pair.CI95[1] < 0 {
			uncorrected++
		}
		if !pair.WithinNoise {
			t.Errorf("%s and %s play alike, but differ by %v", pair.A, pair.B, pair.Diff)
		}
	}
	if uncorrected == 0 {
		t.Error("no plain interval of 190 misses 0, so this shows nothing")
	}
}

func TestIntervalsCoverTheExactMean(t *testing.T) {
	const runs, meanOfFiveDice = 1000, 17.5
	firstRoll := sim.PlayerFunc[yacht.Turn](func(turn yacht.Turn) sim.Move { return turn.Moves().First() })
	e := must(sim.NewExperiment(yachtGame(yacht.Choice), sim.Lineup[yacht.Turn]{Strategies: []sim.Strategy[yacht.Turn]{{Name: "a", Player: firstRoll}}}))
	covered := 0.0
	for seed := range uint64(runs) {
		if i := must(sim.Run(t.Context(), e, seed, 60)).Strategies[0].CI95; i[0] <= meanOfFiveDice && meanOfFiveDice <= i[1] {
			covered++
		}
	}
	near(t, "the coverage", covered/runs, 0.95, 3*math.Sqrt(0.95*0.05/runs))
}

func TestTooFewGamesAreSaidInWords(t *testing.T) {
	for _, games := range []int64{1, 29} {
		summary, _ := play(t, expressGame(), sim.Lineup[express.Turn]{Strategies: atRandom[express.Turn](2)}, games)
		if summary.Strategies[0].CI95 != nil || summary.Pairs[0].CI95 != nil || !strings.Contains(asJSON(summary), "too few games for an interval") {
			t.Errorf("%d games: %s", games, asJSON(summary))
		}
	}
}

func TestManyStrategiesArePairedWithTheBaselineOnly(t *testing.T) {
	for strategies, want := range map[int]int{32: 32 * 31 / 2, 33: 32} {
		if summary, _ := play(t, expressGame(), sim.Lineup[express.Turn]{Strategies: atRandom[express.Turn](strategies)}, 5); len(summary.Pairs) != want {
			t.Errorf("%d strategies make %d pairs, want %d", strategies, len(summary.Pairs), want)
		}
	}
}
