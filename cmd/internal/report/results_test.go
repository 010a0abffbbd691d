package report

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fivedice/cmd/internal/chart"
	"fivedice/sim"
)

// twoStrategies returns a run in which the second strategy gains 10 points over the baseline, "base".
func twoStrategies(second string) *Results {
	return &Results{Summary: &sim.Summary{
		Game: "express", Rules: "standard", Seed: 1, Games: 4, Complete: true, Seats: 2,
		Strategies: []sim.StrategySummary{
			{Name: "base", Games: 4, Mean: 5, WinShare: 0.6, Histogram: [][2]int64{{-10, 1}, {10, 3}}},
			{Name: second, Games: 4, Mean: 15, WinShare: 0.4, Histogram: [][2]int64{{10, 2}, {20, 2}}},
		},
		Pairs: []sim.PairSummary{{
			A: "base", B: second, Diff: -10, CI95: &sim.Interval{-12, -8}, Tie: 0.25, Loss: 0.75, Changed: 0.75,
		}},
	}}
}

func TestSummaryCSVIsFromEachStrategysSide(t *testing.T) {
	t.Parallel()
	rows, err := csv.NewReader(bytes.NewReader(twoStrategies("=new").summaryCSV())).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for column, want := range map[string][2]string{
		"name": {"base", "'=new"}, "sd": {"", ""},
		"diff_from_baseline": {"", "10"}, "diff_low": {"", "8"}, "diff_high": {"", "12"},
	} {
		i := slices.Index(rows[0], column)
		if got := [2]string{rows[1][i], rows[2][i]}; got != want {
			t.Errorf("%s: got %q, want %q", column, got, want)
		}
	}
}

func TestScoreChartsHoldTheRightShares(t *testing.T) {
	t.Parallel()
	v := twoStrategies("new").newView(Options{})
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

func TestABinWidthIsRoundedUpToWholeStepsWithAWarning(t *testing.T) {
	t.Parallel()
	v := twoStrategies("new").newView(Options{Bin: 15})
	if v.chartBins.width != 20 || len(v.warnings) != 1 {
		t.Errorf("width %d, warnings %q", v.chartBins.width, v.warnings)
	}
}

func pageOf(t rapid.TB, r *Results) string {
	t.Helper()
	v := r.newView(Options{})
	page, err := v.page(v.sections())
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

func TestUsersTextStaysTextInThePage(t *testing.T) {
	t.Parallel()
	chartsJSON := regexp.MustCompile(`(?s)id="charts">(.*?)</script>`)
	pageWith := func(t rapid.TB, text string) string {
		r := twoStrategies(text)
		r.Start = text
		r.Warnings = []string{text}
		r.config = []byte(text)
		return pageOf(t, r)
	}
	plainTags := strings.Count(pageWith(t, "new"), "<")
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.StringMatching(`(</script>|<img src=x>|<!--|&lt;|[<>&"'\\一]){1,4}`).Draw(t, "name")
		page := pageWith(t, name)
		if strings.Count(page, "<") != plainTags {
			t.Error("the name has added markup")
		}
		if !strings.Contains(html.UnescapeString(page), "<h1>"+inProse(name)+" has the best") {
			t.Error("the heading lacks the name")
		}
		var charts []struct{ Rows []string }
		if err := json.Unmarshal([]byte(chartsJSON.FindStringSubmatch(page)[1]), &charts); err != nil {
			t.Fatal(err)
		}
		if !slices.Equal(charts[0].Rows, []string{name}) {
			t.Errorf("the first chart's rows are %q", charts[0].Rows)
		}
	})
}

func TestThePageHasAllItsScriptAndThePicturesPalette(t *testing.T) {
	t.Parallel()
	page := pageOf(t, twoStrategies("new"))
	files, err := pageFiles.ReadDir("page")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		content, err := pageFiles.ReadFile("page/" + file.Name())
		if err != nil || (file.Name() != "page.html" && !strings.Contains(page, string(content))) {
			t.Errorf("the page lacks %s: %v", file.Name(), err)
		}
	}
	for _, variable := range []string{"--c0: #0072B2;", "--c7: #F0E442;"} {
		if !strings.Contains(page, variable) {
			t.Errorf("the page lacks %s", variable)
		}
	}
}
