//go:build slow

package answer

import (
	"strings"
	"testing"
)

func TestALoneOptimalPlayerShowsItsHistogramOnce(t *testing.T) {
	t.Parallel()
	r := playConfig(t, "{game: yacht, exact: true, strategies: [optimal]}", 1000)
	if r.newView(Options{}).humpsChart() == nil {
		t.Fatal("the run has no second histogram to leave out")
	}
	checkText(t, strings.Join(filesOf(fullOf(r).Charts()), "\n"), `^histogram$`, `!histogram-optimal`)
}
