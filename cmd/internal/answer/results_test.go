package answer

import (
	"bytes"
	"encoding/csv"
	"slices"
	"testing"
)

func TestSummaryCSVIsFromEachStrategysSide(t *testing.T) {
	t.Parallel()
	rows, err := csv.NewReader(bytes.NewReader(chartedRun("=new").summaryCSV())).ReadAll()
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
