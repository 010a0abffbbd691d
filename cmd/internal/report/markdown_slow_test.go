//go:build slow

package report

import (
	"testing"
)

func TestThePostOfALoneOptimalPlayerShowsItsHistogramOnce(t *testing.T) {
	t.Parallel()
	r := playConfig(t, "{game: yacht, exact: true, strategies: [optimal]}", 1000)
	if r.newView(Options{}).humpsChart() == nil {
		t.Fatal("the run has no second histogram to leave out")
	}
	checkText(t, postOf(t, r), `\(histogram\.svg\)`, `!histogram-optimal`)
}
