//go:build slow

package strategies_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"
)

func TestAMillionOptimalGamesFitTheReference(t *testing.T) {
	t.Parallel()
	summary := play(t, "{game: yacht, games: 1M, strategies: [optimal, greedy]}")
	optimal, greedy := &summary.Strategies[0], &summary.Strategies[1]
	seen := map[float64]float64{}
	for _, row := range optimal.Histogram {
		seen[float64(row[0])] = float64(row[1])
	}
	chiSquare, classes, tailsSeen, tailsExpected := 0.0, 0.0, 1e6, 1e6
	for _, row := range referenceDistribution() {
		if expected := 1e6 * row[1]; expected >= 10 {
			chiSquare += (seen[row[0]] - expected) * (seen[row[0]] - expected) / expected
			classes, tailsSeen, tailsExpected = classes+1, tailsSeen-seen[row[0]], tailsExpected-expected
		}
	}
	chiSquare += (tailsSeen - tailsExpected) * (tailsSeen - tailsExpected) / tailsExpected
	if p := (distuv.ChiSquared{K: classes}).Survival(chiSquare); classes < 200 || p < 0.001 {
		t.Errorf("chi-square is %.1f on %v degrees of freedom, p = %g", chiSquare, classes, p)
	}
	near(t, "the median", float64(optimal.Quantiles["0.5"]), 193, 0)
	near(t, "the bonus rate", series(optimal, "bonus_rate"), 0.6902, 0.002)
	near(t, "the yacht rate", series(optimal, "yacht_rate"), 0.2834, 0.002)
	near(t, "greedy's exact mean", *greedy.ExactMean, 163.784517, 1e-6)
	near(t, "greedy's mean", greedy.Mean, 163.784517, 4**greedy.SE)
}

func referenceDistribution() (rows [][2]float64) {
	for line := range strings.Lines(string(must(os.ReadFile("../internal/solve/testdata/yacht-optimal-distribution.csv")))) {
		var row [2]float64
		if _, err := fmt.Sscanf(line, "%g,%g", &row[0], &row[1]); err == nil {
			rows = append(rows, row)
		}
	}
	return rows
}
