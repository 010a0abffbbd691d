package answer

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fivedice/cmd/internal/chart"
	"fivedice/cmd/internal/store"
	"fivedice/sim"
)

// chartedRun returns a run in which the second strategy gains 10 points over the baseline, "base".
func chartedRun(second string) *Results {
	return &Results{Summary: &sim.Summary{
		Game: "express", Rules: "standard", Seed: 1, Games: 4, Complete: true, Seats: 2,
		Strategies: []sim.StrategySummary{
			{Name: "base", Games: 4, Mean: 5, WinShare: 0.6, Histogram: [][2]int64{{-10, 1}, {10, 3}}},
			{Name: second, Games: 4, Mean: 15, WinShare: 0.4, Histogram: [][2]int64{{10, 2}, {20, 2}}},
		},
		Pairs: []sim.PairSummary{{
			A: "base", B: second, ScoreDifference: sim.ScoreDifference{Diff: -10, CI95: &sim.Interval{-12, -8}},
			Outcomes: sim.Outcomes{Tie: 0.25, Loss: 0.75}, Changed: 0.75,
		}},
	}}
}

// runOf returns a run of strategies that all have one histogram. The later ones have the higher means.
func runOf(strategies int, histogram [][2]int64) *Results {
	r := &Results{Summary: &sim.Summary{Game: "express", Rules: "standard", Games: 1_000_000, Seats: 1}}
	for i := range strategies {
		name := fmt.Sprint("s", i)
		r.Strategies = append(r.Strategies, sim.StrategySummary{Name: name, Mean: float64(i), Histogram: histogram})
		if i > 0 {
			r.Pairs = append(r.Pairs, sim.PairSummary{A: "s0", B: name, ScoreDifference: sim.ScoreDifference{Diff: -float64(i)}})
		}
	}
	return r
}

func filesOf(charts []*chart.Chart) []string {
	var files []string
	for _, c := range charts {
		files = append(files, c.File)
	}
	return files
}

func TestScoreChartsHoldTheRightShares(t *testing.T) {
	t.Parallel()
	v := chartedRun("new").newView(Options{})
	for name, c := range map[string]struct{ got, want chart.Numbers }{
		"scores":    {got: v.histogramChart().Traces[0].X, want: chart.Numbers{-10, 0, 10, 20}},
		"histogram": {got: v.histogramChart().Traces[0].Y, want: chart.Numbers{0.25, 0, 0.75, 0}},
		"at least":  {got: v.atLeastChart().Traces[0].Y, want: chart.Numbers{1, 0.75, 0.75, 0}},
	} {
		if !slices.Equal(c.got, c.want) {
			t.Errorf("%s: got %v, want %v", name, c.got, c.want)
		}
	}
}

func TestAHistogramSaysHowManyGamesItsRangeLeavesOut(t *testing.T) {
	t.Parallel()
	onlyTen := &[2]int{10, 10}
	for want, options := range map[string]Options{
		`!outside`: {Range: &[2]int{-10, 20}},
		`Up to 50\.0% of a strategy's games fall outside`:  {Range: onlyTen},
		`^Up to 25\.0% of a strategy's games fall outside`: {Range: onlyTen, Only: []string{"base"}},
	} {
		checkText(t, chartedRun("new").newView(options).histogramChart().Caption, want)
	}
}

func TestABinWidthIsRoundedUpToWholeStepsWithAWarning(t *testing.T) {
	t.Parallel()
	v := chartedRun("new").newView(Options{Bin: 15})
	if v.chartBins.width != 20 || len(v.warnings) != 1 {
		t.Errorf("width %d, warnings %q", v.chartBins.width, v.warnings)
	}
}

func TestBinsHideACombButNotASpike(t *testing.T) {
	t.Parallel()
	widthFor := func(extraAt func(score int64) int64) int {
		var histogram [][2]int64
		for score := int64(-1500); score < 1500; score += 10 {
			triangle := 1500 - max(score, -score)
			histogram = append(histogram, [2]int64{score, 1 + triangle*(1+extraAt(score))})
		}
		return runOf(1, histogram).newView(Options{}).chartBins.width
	}
	teethEvery := func(period, offset int64) func(int64) int64 {
		return func(score int64) int64 {
			if (score-offset)%period == 0 {
				return 2
			}
			return 0
		}
	}
	if got := widthFor(teethEvery(10_000, 600)); got != 50 {
		t.Errorf("with one spike the bins are %d wide, want 50", got)
	}
	if got := widthFor(teethEvery(200, 0)); got != 200 {
		t.Errorf("with a tooth every 200 points the bins are %d wide, want 200", got)
	}
}

func TestChartsGrowWithTheScoresThatOccurAndNotTheirRange(t *testing.T) {
	t.Parallel()
	const strategies, maxBytesEach = 40, 20_000
	// The outliers are too rare to widen the bins, which the two common scores make one point wide.
	outliers := [][2]int64{{-5_000_000, 1}, {0, 500_000}, {1, 500_000}, {5_000_000, 1}}
	spread := [][2]int64{{-5_000_000, 500_000}, {1, 1}, {5_000_000, 500_000}}
	for _, histogram := range [][][2]int64{outliers, spread} {
		for _, options := range []Options{{}, {Bin: 1}} {
			v := runOf(strategies, histogram).newView(options)
			for _, c := range chartsOf(v.sections()) {
				description := chart.Draw(c, chart.Wide).SVG()
				if size := len(description) + len(c.CSV()); size > strategies*maxBytesEach {
					t.Errorf("%s takes %d bytes with %+v", c.File, size, options)
				}
			}
			games := 0.0
			for _, bin := range v.csvBins.fill(&v.Strategies[0]) {
				games += bin.games
			}
			if games != float64(histogramTotal(&v.Strategies[0])) {
				t.Errorf("the CSV counts %v games with %+v", games, options)
			}
		}
	}
}

func TestOfManyStrategiesTheBaselineBestAndWorstArePictured(t *testing.T) {
	t.Parallel()
	v := runOf(50, [][2]int64{{0, 1}}).newView(Options{})
	var pictured []int
	for i, colour := range v.colours {
		if colour < chart.Colours {
			pictured = append(pictured, i)
		}
	}
	if want := []int{0, 1, 9, 17, 25, 33, 41, 49}; !slices.Equal(pictured, want) {
		t.Errorf("got %v, want %v", pictured, want)
	}
	if got := shownCharts(v.sections())[0].Selection; !strings.HasPrefix(got, "8 of the 50 strategies") {
		t.Errorf("the chart says %q", got)
	}
}

func TestWinChartsAreDrawnOnlyWithOpponents(t *testing.T) {
	t.Parallel()
	for _, opponents := range [][]string{nil, {"blog"}} {
		r := chartedRun("new")
		r.Games = 5000
		r.Opponents = opponents
		sections := r.newView(Options{}).sections()
		for _, file := range []string{"cross-table", "win-by-score"} {
			isShown := slices.Contains(filesOf(shownCharts(sections)), file)
			isSaved := slices.Contains(filesOf(chartsOf(sections)), file)
			if isSaved != isShown || isShown != (opponents != nil) {
				t.Errorf("against %q, %s is shown: %v, and saved: %v", opponents, file, isShown, isSaved)
			}
		}
	}
}

func TestEveryChartHasTheTitleAndTellsOfALateStart(t *testing.T) {
	t.Parallel()
	r := chartedRun("new")
	r.Title = "一と六"
	r.Start = "rows 7:5"
	for _, c := range chartsOf(r.newView(Options{}).sections()) {
		if c.Heading != r.Title || !strings.Contains(c.Title, "under way") || !strings.Contains(c.Source, r.Start) {
			t.Errorf("%s has %q, %q and %q", c.File, c.Heading, c.Title, c.Source)
		}
	}
}

func TestASweepIsDrawnAgainstNeverWithPairedIntervals(t *testing.T) {
	t.Parallel()
	r := runOf(3, [][2]int64{{0, 1}})
	for i, value := range []string{"400", "200", "never"} {
		r.Strategies[i].Sweep = &sim.SweepPoint{Name: "stop at $t", Variables: []string{"t"}, Values: []string{value}}
	}
	r.Strategies[0].Mean = 2.5
	r.Effects = []sim.Effect{
		{Strategy: "s0", Over: "s2", ScoreDifference: sim.ScoreDifference{Diff: 0.5, CI95: &sim.Interval{-0.5, 1.5}, WithinNoise: true}, Changed: 0.1},
		{Strategy: "s1", Over: "s2", ScoreDifference: sim.ScoreDifference{Diff: -7, CI95: &sim.Interval{-9, -5}}, Changed: 0.5},
	}
	charts := shownCharts(r.newView(Options{}).sections())
	first := charts[0]
	line := first.Traces[0]
	got := slices.Concat(line.X, line.Y, line.Low, line.High)
	if want := (chart.Numbers{200, 400, -7, 0.5, -9, -0.5, -5, 1.5}); !slices.Equal(got, want) {
		t.Errorf("%s holds %v, want %v", first.File, got, want)
	}
	if label := first.Marks[0].Label; label != "t=400: +0.5 ± 1.0, within noise" {
		t.Errorf("its mark says %q", label)
	}
	if description := chart.Draw(charts[0], chart.Wide).SVG(); strings.Contains(description, "$t") {
		t.Error("a chart shows a raw $t")
	}
	if csv := string(charts[1].CSV()); charts[1].File != "sweep-1" || !strings.Contains(csv, "\nstop at $t,200,1,") {
		t.Errorf("%s.csv is %q", charts[1].File, csv)
	}
}

func TestTheOptimalPlayerHasABarAPointAndItsHumpsLabelled(t *testing.T) {
	t.Parallel()
	r := runOf(2, [][2]int64{{100, 6}, {101, 2}, {400, 2}})
	r.Game = "yacht"
	r.Strategies[1].ExactDistribution = [][2]float64{{100, 0.5}, {101, 0.25}, {400, 0.25}}
	r.Strategies[1].Humps = []sim.Hump{{Score: 100, Cause: "no bonus"}, {Score: 400, Cause: "a yacht"}}
	c := shownCharts(r.newView(Options{}).sections())[0]
	want := []chart.Callout{{X: 100, Y: 0.6, Label: "100:\nno bonus"}, {X: 400, Y: 0.25, Label: "400:\na yacht"}}
	if c.File != "histogram-optimal" || c.Width != 1 || !slices.Equal(c.Callouts, want) {
		t.Errorf("%s has bars %v wide, and the labels %v", c.File, c.Width, c.Callouts)
	}
	if len(c.Panels) != 1 || c.Panels[0].Name != "s1" || c.Traces[1].Style != chart.Exact {
		t.Errorf("its panels are %v", c.Panels)
	}
}

func TestResultsOfTheFirstFormatDrawWithoutTheFiguresThatTheyLack(t *testing.T) {
	t.Parallel()
	for _, sample := range []string{"finished", "tuning"} {
		run, err := store.ReadRun("../../fivedice/testdata/format-1/" + sample)
		if err != nil {
			t.Fatal(err)
		}
		files := strings.Join(filesOf(fullOf(NewResults(run)).SavedCharts()), "\n")
		checkText(t, files, `^histogram$`, `!^(effects|win-differences)`)
	}
}

func TestChartsLeaveOutWhatTheUserDidNotWriteButTheirCSVKeepsTheName(t *testing.T) {
	t.Parallel()
	name := "greedy + stop_when_ahead: {by: 100" + noLowestScore
	for _, c := range chartsOf(chartedRun(name).newView(Options{}).sections()) {
		description := chart.Draw(c, chart.Wide).SVG()
		if strings.Contains(description, "-1000000") || !strings.Contains(string(c.CSV()), name) {
			t.Errorf("%s is %s, and its CSV %s", c.File, description, c.CSV())
		}
	}
}

func TestASweepOfTwoVariablesIsDrawnAgainstEachOfItsNevers(t *testing.T) {
	t.Parallel()
	r := runOf(4, [][2]int64{{0, 1}})
	for i, values := range [][]string{{"4", "200"}, {"4", "never"}, {"5", "200"}, {"5", "never"}} {
		r.Strategies[i].Sweep = &sim.SweepPoint{Name: "grid", Variables: []string{"n", "t"}, Values: values}
	}
	r.Effects = []sim.Effect{
		{Strategy: "s0", Over: "s1", ScoreDifference: sim.ScoreDifference{Diff: -3, CI95: &sim.Interval{-4, -2}}, Changed: 0.5},
		{Strategy: "s2", Over: "s3", ScoreDifference: sim.ScoreDifference{Diff: 2, CI95: &sim.Interval{1, 3}}, Changed: 0.5},
	}
	c := shownCharts(r.newView(Options{}).sections())[1]
	want := "strategy,over,diff,low,high,within_noise\ns2,s3,2,1,3,false\ns0,s1,-3,-4,-2,false\n"
	if got := string(c.CSV()); c.File != "sweep-1-gain" || got != want {
		t.Errorf("%s.csv is %q, want %q", c.File, got, want)
	}
}
