package solver

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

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
		if got := spread.SD(g.start); math.Abs(got-want) > 1e-6 {
			t.Errorf("the SD is %v, want %v", got, want)
		}
	})
}
