//go:build slow

package sim_test

import (
	"testing"

	"fivedice/sim"
	"fivedice/sim/yacht"
)

func TestEffectsThatAreNothingAreSeldomCalledSomething(t *testing.T) {
	t.Parallel()
	const runs = 100
	lineup := yachtLineup{Strategies: randomStrategies[yacht.Turn](21)}
	describe(&lineup.Strategies[0], "base", "")
	for i := 1; i < len(lineup.Strategies); i++ {
		describe(&lineup.Strategies[i], "base", string(rune('a'+i)))
	}
	e := must(sim.NewExperiment(yachtGame(yacht.Choice), lineup))
	falseAlarms := 0
	for seed := range uint64(runs) {
		for _, effect := range must(sim.Run(t.Context(), e, seed, 200)).Effects {
			if !effect.WithinNoise {
				falseAlarms++
			}
		}
	}
	// Without a correction for the 20 effects, a run would have one on average.
	if falseAlarms > runs/5 {
		t.Errorf("%d runs give %d false alarms", runs, falseAlarms)
	}
}
