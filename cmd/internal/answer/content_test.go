package answer

import (
	"math"
	"slices"
	"strings"
	"testing"

	"fivedice/cmd/internal/chart"
	"fivedice/cmd/internal/store"
	"fivedice/sim"
)

func chartOf(t *testing.T, r *Results, file string) *chart.Chart {
	t.Helper()
	charts := fullOf(r).Charts()
	i := slices.Index(filesOf(charts), file)
	if i < 0 {
		t.Fatalf("%s is not among %q", file, filesOf(charts))
	}
	return charts[i]
}

func TestAFigureByRowsUsedTakesThirtyGames(t *testing.T) {
	t.Parallel()
	const games = 300
	r := playConfig(t, "{game: express, strategies: [greedy]}", games)
	shares := chartOf(t, r, "rows-used").Traces[0].Y
	if !slices.ContainsFunc(shares, func(share float64) bool { return 0 < share && share*games < 29.5 }) {
		t.Fatalf("no number of rows is rare: %v", shares)
	}
	var solid []string
	for row, name := range chartOf(t, r, "rows-used").Rows {
		if shares[row]*games > 29.5 {
			solid = append(solid, name)
		}
	}
	for _, file := range []string{"mean-by-rows-used", "no-penalty-by-rows-used"} {
		if c := chartOf(t, r, file); !slices.Equal(c.Rows, solid) || slices.ContainsFunc(c.Traces[0].Y, math.IsNaN) {
			t.Errorf("%s has %v in the rows %v, want the rows %v", file, c.Traces[0].Y, c.Rows, solid)
		}
	}
}

func TestTheChanceOfARoundScoreHasAMarginOrIsExact(t *testing.T) {
	t.Parallel()
	r := runOf(2, [][2]int64{{90, 50}, {410, 50}})
	r.Strategies[0].Games = 100
	r.Strategies[1].ExactDistribution = [][2]float64{{90, 0.25}, {410, 0.75}}
	checkText(t, screenOf(r, true), `^Strategy +100 or more +200 or more`, `^s1 +75\.000% `, `^s0 +50\.0% ± 9\.[67] `)
	if traces := chartOf(t, r, "at-least").Traces; !hasIntervals(&traces[0]) || hasIntervals(&traces[1]) {
		t.Errorf("the curves are %+v", traces)
	}
}

func TestBoxesAreNamedInWordsButKeepTheirKeysInCSV(t *testing.T) {
	t.Parallel()
	c := chartOf(t, playConfig(t, "{game: yacht, exact: false, strategies: [random]}", 1), "mean-by-box")
	checkText(t, strings.Join(c.Rows, "\n"), `^Full house$`, `!_`)
	checkText(t, string(c.CSV()), `,full_house,`)
}

func TestASweepsChartsShowTheSettingOfItsHeadline(t *testing.T) {
	t.Parallel()
	r := playFile(t, "testdata/fifty.yaml", 0)
	named := r.comparableSweeps()[0].namedSetting(r.standings(byPoints))
	checkText(t, r.headlines()[1], r.settingOf(named)+" ")
	for _, file := range []string{"sweep-1", "sweep-1-gain"} {
		checkText(t, chartOf(t, r, file).Marks[0].Label, "^"+r.settingOf(named)+":")
	}
	if colour := r.newView(Options{}).colours[named]; colour >= chart.Colours {
		t.Errorf("its histogram is not drawn, having the colour %d", colour)
	}
}

func TestAChartSaysWhyAnIntervalThatClearsZeroIsWithinNoise(t *testing.T) {
	t.Parallel()
	r := threeStrategies()
	r.Pairs[1].WithinNoise = true
	checkText(t, strings.Join(chartOf(t, r, "differences").RowNotes, "\n"),
		`^\+2\.0 ± 1\.5, within noise, allowing for the number of comparisons$`, `^\+1\.0 ± 1\.5, within noise$`)
}

func TestATuningSaysWhatItsVariableIsAndNamesThePlainPlayerSo(t *testing.T) {
	t.Parallel()
	r := playConfig(t, `{game: express, strategies: [{name: at never+, play: seasoned},
		{name: at 750+, play: seasoned, habits: [stop_at: 750]}]}`, 30)
	best := map[string]store.Value{"t": "750"}
	r.Tuning = &store.Tuning{
		Maximize: "mean", Variables: []string{"t"}, Best: best, BestName: "at 750+",
		Validation: store.Validation{Baseline: "at never+"},
		Candidates: []store.Candidate{
			{Name: "at 750+", Parameters: best}, {Name: "at never+", Parameters: map[string]store.Value{"t": "never"}},
		},
	}
	checkText(t, screenOf(r, true), `^It plays with stop_at: 750\.$`, `\. the plain player `, `!never\+`)
	checkText(t, chartOf(t, r, "histogram").Panels[0].Name, `^the plain player$`)
}

func TestADiscoveryLeadsWithTheListThatIsWorthLearning(t *testing.T) {
	t.Parallel()
	r := threeStrategies()
	r.Strategies[1].HabitNames = []string{"one"}
	r.Strategies[2].HabitNames = []string{"one", "two"}
	r.Strategies[1].Habits = []float64{1}
	r.Strategies[2].Habits = []float64{1, 1}
	r.Discovery = &store.Discovery{Maximize: "mean", Lists: []store.HabitList{
		{Sentences: []string{"Do this."}, Gain: 1, GainCI95: &sim.Interval{0.5, 1.5}},
		{Sentences: []string{"Do this.", "Do that."}, GainCI95: &sim.Interval{-1, 1}, WithinNoise: true},
	}}
	r.Discovery.Base.Name = "a"
	if !fullOf(r).TablesLead {
		t.Error("a chart comes first")
	}
	for _, first := range []*Table{r.Brief(Options{}).Tables[0], fullOf(r).Tables[0]} {
		if len(first.Rows) != 2 || first.Rows[0][1] != "Do this." {
			t.Errorf("the first table is %q", first.Rows)
		}
	}
}
