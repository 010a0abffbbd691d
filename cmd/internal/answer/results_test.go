package answer

import (
	"bytes"
	"encoding/csv"
	"slices"
	"testing"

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
