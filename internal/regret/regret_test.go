package regret_test

import (
	"math"
	"strings"
	"testing"

	"fivedice/internal/configfile"
	"fivedice/sim"
	"fivedice/strategies"
)

func TestMeasuringChangesNoMoveAndFindsTheGapToTheBestMean(t *testing.T) {
	t.Parallel()
	play := func(regret string) []sim.StrategySummary {
		yaml := "{game: yacht, start: {open: [choice]}, strategies: [optimal, random], regret: " + regret + "}"
		config := must(configfile.Read("test", strings.NewReader(yaml), configfile.Flags{}))
		experiment := must(config.Game.Experiment(t.Context(), must(config.Lineup()), strategies.Options{}))
		return must(sim.Run(t.Context(), experiment, 1, 20_000)).Strategies
	}
	plain, measured := play("false"), play("true")
	optimal, random := measured[0], measured[1]
	if random.Mean != plain[1].Mean || optimal.Regret.Loss != 0 {
		t.Errorf("random's mean is %v, want %v; optimal loses %v", random.Mean, plain[1].Mean, optimal.Regret.Loss)
	}
	// The best play makes 14/3 of a die, and random play 7/2.
	if want := 5 * (14.0/3 - 3.5); math.Abs(random.Regret.Loss-want) > 0.15 {
		t.Errorf("random loses %v, want %v", random.Regret.Loss, want)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
