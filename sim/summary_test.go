package sim_test

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/montanaflynn/stats"
	"gonum.org/v1/gonum/stat/distuv"

	"fivedice/internal/seat"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// checkMean compares a mean and its interval with those that the libraries find for the observations.
func checkMean(t *testing.T, what string, mean float64, interval *sim.Interval, observations []float64) {
	t.Helper()
	n := float64(len(observations))
	want := must(stats.Mean(observations))
	standardError := must(stats.StandardDeviationSample(observations)) / math.Sqrt(n)
	margin := distuv.StudentsT{Sigma: 1, Nu: n - 1}.Quantile(0.975) * standardError
	near(t, what, mean, want, 1e-7)
	near(t, what+", low", interval[0], want-margin, 1e-4*margin)
	near(t, what+", high", interval[1], want+margin, 1e-4*margin)
}

func checkStrategy(t *testing.T, s *sim.StrategySummary, scores []float64) {
	t.Helper()
	checkMean(t, "the mean", s.Mean, s.CI95, scores)
	near(t, "the SD", *s.SD, must(stats.StandardDeviationSample(scores)), 1e-7)
	equal(t, "the best game", int(s.BestGame.Game), 1+slices.Index(scores, slices.Max(scores)))
	equal(t, "the worst game", int(s.WorstGame.Game), 1+slices.Index(scores, slices.Min(scores)))

	sorted := slices.Sorted(slices.Values(scores))
	equal(t, "the number of quantiles", len(s.Quantiles), 9)
	for share, quantile := range s.Quantiles {
		rank := int(math.Ceil(must(strconv.ParseFloat(share, 64))*float64(len(scores)) - 1e-9))
		equal(t, "quantile "+share, float64(quantile), sorted[rank-1])
	}

	median := s.Quantiles["0.5"]
	below := slices.Index(sorted, float64(median))
	reached, _ := s.AtLeast(median)
	near(t, "the share that reach the median", reached, 1-float64(below)/float64(len(scores)), 1e-9)
}

func checkPair(t *testing.T, pair *sim.PairSummary, scoresA, scoresB []float64) {
	t.Helper()
	var differences, whenChanged []float64
	for i := range scoresA {
		difference := scoresA[i] - scoresB[i]
		differences = append(differences, difference)
		if difference != 0 {
			whenChanged = append(whenChanged, difference)
		}
	}
	checkMean(t, "the difference", pair.Diff, pair.CI95, differences)
	checkMean(t, "the difference when changed", *pair.DiffWhenChanged, pair.CI95WhenChanged, whenChanged)
	near(t, "changed", pair.Changed, float64(len(whenChanged))/float64(len(differences)), 1e-9)
}

func TestStatisticsAgreeWithTheRawScores(t *testing.T) {
	t.Parallel()
	for _, games := range []int64{40, 3000} {
		summary, scores := playRandomExpress(t, 2, games)
		checkStrategy(t, &summary.Strategies[0], scores[0])
		checkPair(t, &summary.Pairs[0], scores[0], scores[1])
	}
}

func TestAWatchersErrorComesFromItsAverageInEachGame(t *testing.T) {
	t.Parallel()
	strategies := randomStrategies[yacht.Turn](4)
	strategies[2].Watches = true // It has different seats, and so different dice, at its tables.
	summary, scores := play(t, yachtGame(yacht.Choice), yachtLineup{Strategies: strategies, Seats: 2}, 200)
	watcher := summary.Strategies[2]
	checkMean(t, "the mean", watcher.Mean, watcher.CI95, scores[2])
	checkPair(t, &summary.Pairs[1], scores[0], scores[2])
}

func TestNoiseIsCorrectedForTheNumberOfPairs(t *testing.T) {
	t.Parallel()
	summary, _ := playRandomExpress(t, 20, 500)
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

// oneThrow returns an experiment whose score is the sum of one throw of five dice.
func oneThrow(traits sim.Traits) *sim.Experiment {
	strategy := yachtStrategy{Name: "first roll", Player: yachtFunc(firstMove[yacht.Turn]), Traits: traits}
	return must(sim.NewExperiment(yachtGame(yacht.Choice), yachtLineup{Strategies: []yachtStrategy{strategy}}))
}

func TestIntervalsCoverTheExactMean(t *testing.T) {
	t.Parallel()
	const runs, meanOfFiveDice = 1000, 17.5
	e := oneThrow(sim.Traits{})
	covered := 0.0
	for runSeed := range uint64(runs) {
		interval := must(sim.Run(t.Context(), e, runSeed, 60)).Strategies[0].CI95
		if interval[0] <= meanOfFiveDice && meanOfFiveDice <= interval[1] {
			covered++
		}
	}
	near(t, "the coverage", covered/runs, 0.95, 3*math.Sqrt(0.95*0.05/runs))
}

func TestTheFitTellsTheRightDistributionFromAWrongOne(t *testing.T) {
	t.Parallel()
	var chanceOfSum [31]float64
	for throw := range dice.Throw(dice.Throws) {
		faces := throw.Faces()
		chanceOfSum[faces[0]+faces[1]+faces[2]+faces[3]+faces[4]] += 1.0 / dice.Throws
	}
	fitOf := func(shift int, games int64) *sim.Fit {
		var exact sim.Exact
		for sum, chance := range chanceOfSum {
			exact.Distribution = append(exact.Distribution, [2]float64{float64(sum + shift), chance})
		}
		return must(sim.Run(t.Context(), oneThrow(sim.Traits{Exact: &exact}), seed, games)).Strategies[0].Fit
	}

	if right := fitOf(0, 5000); right.P < 0.001 {
		t.Errorf("the right distribution fits badly: %+v", right)
	}
	if wrong := fitOf(1, 5000); wrong.P > 1e-9 {
		t.Errorf("a distribution that is one point out fits: %+v", wrong)
	}
	equal(t, "the fit of too few games for two classes", fitOf(0, 15), nil)
}

func TestTooFewGamesAreSaidInWords(t *testing.T) {
	t.Parallel()
	for _, games := range []int64{1, 29} {
		summary, _ := playRandomExpress(t, 2, games)
		equal(t, "the mean's interval", summary.Strategies[0].CI95, nil)
		equal(t, "the difference's interval", summary.Pairs[0].CI95, nil)
		if !strings.Contains(asJSON(summary), "too few games for an interval") {
			t.Errorf("%d games give no warning: %s", games, asJSON(summary))
		}
	}
}

func TestManyStrategiesArePairedWithTheBaselineOnly(t *testing.T) {
	t.Parallel()
	for strategies, pairs := range map[int]int{32: 32 * 31 / 2, 33: 32} {
		summary, _ := playRandomExpress(t, strategies, 5)
		equal(t, "the number of pairs", len(summary.Pairs), pairs)
	}
}

func TestNotesAtASpotReachTheSummary(t *testing.T) {
	t.Parallel()
	// Every game loses a quarter of a point. Every fourth also loses 8, by a habit.
	player := func(turn yacht.Turn) sim.Move {
		spot := turn.Spot()
		spot.NoteMistake("end", "box", 0.25, func() seat.Example { return seat.Example{Played: "small"} })
		if spot.Game()%4 == 0 {
			spot.NoteMistake("end", "box", 8, func() seat.Example { return seat.Example{Played: "large"} })
			spot.NoteChanged(1)
		}
		return firstMove(turn)
	}
	traits := sim.Traits{Judge: "judge", Habits: []string{"costly", "idle"}}
	lineup := yachtLineup{Strategies: []yachtStrategy{{Name: "a", Player: yachtFunc(player), Traits: traits}}}
	summary, _ := play(t, yachtGame(yacht.Choice), lineup, 2000)

	typical := sim.TypicalMistake{Played: "large", Game: 4, Loss: 8}
	want := sim.Regret{Against: "judge", Loss: 2.25, Parts: []sim.RegretPart{
		{Phase: "end", Kind: "box", Loss: 2.25, Mistakes: 1.25, Typical: typical},
	}}
	equal(t, "the regret", asJSON(summary.Strategies[0].Regret), asJSON(want))
	equal(t, "the habits' shares", asJSON(summary.Strategies[0].Habits), "[0.25,0]")
	equal(t, "the warnings", strings.Join(summary.Warnings, "\n"), "a: the habit idle never changed a move")
}

func TestSeriesKeepTheirOrderAndLeaveOutWhatNeverArose(t *testing.T) {
	t.Parallel()
	list := sim.SeriesList{
		{SeriesInfo: sim.SeriesInfo{Name: "z"}, Values: []*float64{new(0.5)}},
		{SeriesInfo: sim.SeriesInfo{Name: "y"}, Values: []*float64{nil}},
		{SeriesInfo: sim.SeriesInfo{Name: "x", Labels: []string{"c", "b", `"a"`}}, Values: []*float64{new(1.0), nil, new(2.0)}},
	}
	equal(t, "the JSON", asJSON(list), `{"z":0.5,"y":null,"x":{"c":1,"\"a\"":2}}`)
}
