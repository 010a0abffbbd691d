//go:build slow

package strategies_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"fivedice/internal/solve"
	"fivedice/sim"
	"fivedice/sim/yacht"
	"fivedice/strategies"
)

// The causes come from a sample of games, and the solver's split of the distribution is exact.
func TestHumpsHaveTheCausesThatTheSolverFinds(t *testing.T) {
	t.Parallel()
	for _, preset := range []string{"clubhouse", "classic"} {
		rules := must(yacht.Preset(preset))
		builder := must(strategies.Yacht(rules, rules.EmptySheet()))
		lineup := strategies.Lineup{Strategies: []strategies.Spec{{Name: "optimal", Player: "optimal"}}}
		experiment := must(builder.Experiment(t.Context(), lineup, strategies.Options{}))
		humps := must(sim.Run(t.Context(), experiment, 1, 1)).Strategies[0].Humps

		solved := must(solve.Yacht(t.Context(), rules, solve.Request{Humps: true}))
		var want []sim.Hump
		for _, peak := range solved.Peaks {
			part := solved.Humps[peak.Hump]
			words := []string{
				map[bool]string{true: "bonus", false: "no bonus"}[part.Bonus],
				map[bool]string{true: "yacht", false: "no yacht"}[part.Yacht],
				[]string{"no big box missed", "1 big box missed", "2 big boxes missed"}[part.Zeroed],
			}
			if rules.Bonus == 0 {
				words = words[1:]
			}
			want = append(want, sim.Hump{Score: peak.Score, Cause: strings.Join(words, ", ")})
		}
		if diff := cmp.Diff(want, humps); diff != "" {
			t.Errorf("%s:\n%s", preset, diff)
		}
	}
}
