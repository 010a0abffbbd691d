package strategies_test

import (
	"testing"

	"fivedice/sim/express"

	"fivedice/internal/training"
	"fivedice/strategies"
)

func TestEasyIsOneGameHoweverItIsWritten(t *testing.T) {
	t.Parallel()
	meanUnder := func(rules string) float64 {
		return play(t, "{game: express, games: 300, strategies: [expert], rules: "+rules+"}").Strategies[0].Mean
	}
	near(t, "standard with a penalty of 150", meanUnder("{penalty: 150}"), meanUnder("easy"), 0)
	near(t, "easy with a penalty of 200", meanUnder("{preset: easy, penalty: 200}"), meanUnder("standard"), 0)
}

func TestAModelServesBothWaysOfWritingItsRules(t *testing.T) {
	t.Parallel()
	trained := table(t, "game: express, rules: {penalty: 150, track: 2}").Game
	spec := strategies.Spec{Player: "expert", Model: must(training.Express(t.Context(), *trained.RuleSet().(*express.Rules), training.Plan{Rounds: 1}))}
	for rules, serves := range map[string]bool{
		"{preset: easy, track: 2}":                true,
		"{preset: easy, track: 3}":                false,
		"{preset: standard, track: 2}":            false,
		"{preset: boxed, penalty: 150, track: 2}": false,
	} {
		if _, err := table(t, "game: express, rules: "+rules).Game.Check(spec); (err == nil) != serves {
			t.Errorf("%s: the error is %v", rules, err)
		}
	}
}

// Stored runs with a penalty of 150 have this version in their identity.
func TestHouseRulesHaveNoModelInTheirVersion(t *testing.T) {
	t.Parallel()
	if got := table(t, "game: express, rules: {penalty: 150}").Game.Version(); got != "1" {
		t.Errorf("the version is %q", got)
	}
}
