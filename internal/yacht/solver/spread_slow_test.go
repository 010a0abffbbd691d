//go:build slow

package solver

import (
	"math"
	"testing"

	"fivedice/sim/yacht"
)

// James Glenn, An Optimal Strategy for Yahtzee (2006), has a standard deviation of 59.61.
func TestTheSpreadOfYahtzeeIsGlenns(t *testing.T) {
	t.Parallel()
	rules := must(yacht.Preset("yahtzee"))
	rules.Joker = yacht.FreeJoker
	sd := must(SolveSpread(t.Context(), rules, rules.EmptySheet())).sd(rules.EmptySheet())
	t.Logf("the SD is %.4f", sd)
	if math.Abs(sd-59.61) > 0.005 {
		t.Errorf("the SD is %v, want 59.61", sd)
	}
}
