package strategies_test

import (
	"fmt"
	"strings"
	"testing"

	"fivedice/internal/configfile"
	"fivedice/sim/yacht"
	"fivedice/strategies"
)

// The figure comes from a separate plain implementation of the player.
func TestYachtsWeightedHasItsExactMean(t *testing.T) {
	t.Parallel()
	summary := play(t, `{game: yacht, games: 20k, strategies: [weighted, {name: given, play: weighted, weights: {
		upper: 1.8, aces: 7, twos: 10, 3s: 15, fours: 20, fives: 25, sixes: 28, chance: 26, Four of a Kind: 14,
		full_house: 14, little straight: 15, large_straight: 19, yahtzee: 6}}]}`)
	byDefault, given := summary.Strategies[0], summary.Strategies[1]
	near(t, "the exact mean", *given.ExactMean, 187.33, 0.005)
	near(t, "the mean of the games", given.Mean, *given.ExactMean, 4**given.SE)
	if *byDefault.ExactMean < 187.3 {
		t.Errorf("the default weights average %v", *byDefault.ExactMean)
	}
}

func TestYachtsWeightedWithoutParsIsGreedy(t *testing.T) {
	t.Parallel()
	for _, rules := range yachtRules {
		checkAlike(t, play(t, fmt.Sprintf(`{game: yacht, rules: %s, games: 2000, %s, strategies: [greedy, {play: weighted,
			weights: {upper: 1, threes: 0, sixes: 0, full_house: 0, large_straight: 0, yacht: 0}}]}`, rules, lateStart)))
	}
}

func TestYachtsWeightedPlaysAlikeWithAndWithoutADecisionTable(t *testing.T) {
	t.Parallel()
	// So few games get a decision table only for the exact figures.
	const config = `{game: yacht, games: 500, exact: %v, strategies: [weighted, {play: weighted, habits: [stop_at: 20]}]}`
	with := play(t, fmt.Sprintf(config, true))
	without := play(t, fmt.Sprintf(config, false))
	for i, s := range with.Strategies {
		near(t, s.Name, without.Strategies[i].Mean, s.Mean, 0)
		near(t, s.Name+", exactly", s.Mean, *s.ExactMean, 4**s.SE)
	}
}

func TestEveryPresetHasAParForEachOfItsBoxes(t *testing.T) {
	t.Parallel()
	for _, preset := range yacht.Presets() {
		rules := must(yacht.Preset(preset))
		for box := range rules.Boxes().All() {
			spec := strategies.Spec{Name: "weighted", Player: "weighted", Weights: map[string]float64{box.String(): 0}}
			lastTurn := must(strategies.Yacht(rules, must(rules.Sheet(yacht.BoxesOf(box), 0, 0, false))))
			// A recipe has only the weights that differ from the defaults.
			if len(must(lastTurn.Strategy(t.Context(), spec)).Recipe.Weights) != 1 {
				t.Errorf("%s has no par for %s", preset, box)
			}
		}
	}
}

func TestBadWeightsOfYachtGetTheReason(t *testing.T) {
	t.Parallel()
	for weights, reason := range map[string]string{
		"pair: 8":             "clubhouse has no box one_pair",
		"ones: 3, aces: 4":    "ones is given twice",
		"uper: 2":             "upper",
		"sixes: 100000000000": "must be within",
	} {
		text := "{game: yacht, strategies: [{play: weighted, weights: {" + weights + "}}]}"
		_, err := configfile.Read("test.yaml", strings.NewReader(text), configfile.Flags{})
		if err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("%s: the error is %v", weights, err)
		}
	}
}
