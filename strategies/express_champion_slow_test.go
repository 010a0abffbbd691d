//go:build slow

package strategies_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fivedice/internal/training"
	"fivedice/sim"
	"fivedice/sim/express"
	"fivedice/strategies"
)

// championAndExpert seats each in turn against the opponents, on a seed that had no part in training.
func championAndExpert(t *testing.T, rules, opponents string, games int) *sim.Summary {
	t.Helper()
	return play(t, fmt.Sprintf("{game: express, rules: %s, seed: 20261225, games: %d, "+
		"strategies: [champion, expert], opponents: [%s]}", rules, games, opponents))
}

func TestExpressChampionBeatsTheExpert(t *testing.T) {
	t.Parallel()
	for _, preset := range express.Presets() {
		t.Run(preset, func(t *testing.T) {
			t.Parallel()
			if share := championAndExpert(t, preset, "expert", 50_000).Strategies[0].WinShare; share < 0.55 {
				t.Errorf("it takes %v", share)
			}
		})
	}
	sloppy := championAndExpert(t, "standard", "{play: expert, mistakes: 0.05}", 50_000)
	if share := sloppy.Strategies[0].WinShare; share < 0.67 {
		t.Errorf("against an expert that makes mistakes it takes %v", share)
	}
}

func TestExpressChampionDoesNoWorseThanTheExpertAgainstWeakPlayers(t *testing.T) {
	t.Parallel()
	for _, weak := range []string{"seasoned", "blog", "weighted"} {
		for seats := 2; seats <= 4; seats++ {
			t.Run(fmt.Sprintf("%s-%d-seats", weak, seats), func(t *testing.T) {
				t.Parallel()
				opponents := strings.Join(slices.Repeat([]string{weak}, seats-1), ", ")
				summary := championAndExpert(t, "standard", opponents, 30_000)
				gain, _ := summary.Difference("champion", "expert")
				if gain.WinShareDiffCI95[1] < 0 {
					t.Errorf("it gains %v on the expert", *gain.WinShareDiffCI95)
				}
			})
		}
	}
}

func TestAShortTrainingMakesAChampionForHouseRules(t *testing.T) {
	t.Parallel()
	rules := must(express.Preset("standard"))
	rules.Track = 4
	forExpert := must(training.Express(t.Context(), rules, training.Plan{Seed: 1, Rounds: 100}))
	plan := training.Plan{Player: "champion", Seed: 1, Rounds: 60, ExpertModel: forExpert}
	lineup := strategies.Lineup{
		Strategies: []strategies.Spec{
			{Name: "champion", Player: "champion", Model: must(training.Express(t.Context(), rules, plan))},
		},
		Opponents: []strategies.Spec{{Name: "expert", Player: "expert", Model: forExpert}},
	}
	builder := must(strategies.Express(rules, express.Sheet{}))
	experiment := must(builder.Experiment(t.Context(), lineup, strategies.Options{}))
	if share := must(sim.Run(t.Context(), experiment, 2, 20_000)).Strategies[0].WinShareCI95; share[0] < 0.51 {
		t.Errorf("it takes %v against the expert that it builds on", share)
	}
}
