package solver

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fivedice/sim/yacht"
)

// sd returns the standard deviation of the final score from a sheet that can follow the start.
func (s *Spread) sd(sheet yacht.Sheet) float64 {
	rowStart := s.solution.rowStart(s.solution.keyOf(sheet))
	return math.Sqrt(s.variances[rowStart+min(sheet.Upper(), s.solution.bonusAt)])
}

// The forward pass shares only the decision table with the spread.
func TestTheSpreadIsThatOfTheExactDistribution(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		g := drawLateGame(t)
		solution := g.solve(t, WholeGame)
		scores, _, err := FinalScores(t.Context(), solution.Table(), false)
		if err != nil {
			t.Fatal(err)
		}
		_, _, want := scores.Moments()
		spread := must(SolveSpread(t.Context(), g.rules, g.start))
		if !slices.Equal(spread.Solution().stateValues, solution.stateValues) {
			t.Error("the spread's values are not those of Solve")
		}
		if got := spread.sd(g.start); math.Abs(got-want) > 1e-6 {
			t.Errorf("the SD is %v, want %v", got, want)
		}
	})
}
