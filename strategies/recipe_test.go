package strategies_test

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"fivedice/internal/games"
	"fivedice/sim"
)

func TestEffectsDoNotDependOnHowStrategiesAreWritten(t *testing.T) {
	t.Parallel()
	// Plain greedy, which play names, is not listed. So each effect is over the nearest strategy.
	summary := play(t, `{game: express, games: 1, strategies: [
		{name: one, play: greedy, habits: [discard: [6, 1]]},
		{name: two, play: greedy, habits: [discard: [1, 6], prefer: low+high]},
		{name: three, play: greedy, habits: [discard: [1, 6], stop_at: 600, prefer: "low + high"]},
		{name: clumsy, play: greedy, mistakes: 0.1, habits: [prolong]},
		{name: default weights, play: weighted},
		{name: weighted stop, play: weighted, habits: [stop_at: 600]},
		seasoned,
		{name: seasoned stop, play: seasoned, habits: [stop_at: 600]}]}`)
	var got []string
	for _, effect := range summary.Effects {
		if effect.Strategy != "seasoned" {
			got = append(got, fmt.Sprintf("%s = %s + %s", effect.Strategy, effect.Over, effect.Habits))
		}
	}
	want := []string{
		"two = one + [prefer: low+high]",
		"three = two + [stop_at: 600]",
		"weighted stop = default weights + [stop_at: 600]",
		"seasoned stop = seasoned + [stop_at: 600]",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	recipe := summary.Strategies[7].Recipe
	if recipe.ReadyMade != "seasoned" || recipe.ReadyMadeHabits != len(recipe.Habits)-1 {
		t.Errorf("the recipe of seasoned plus a habit is %+v", recipe)
	}
}

func TestARecipeHasOnlyTheWeightsThatDiffer(t *testing.T) {
	t.Parallel()
	features := games.CatalogueOf("express").Weights
	same, changed := features[0], features[1]
	summary := play(t, fmt.Sprintf(`{game: express, games: 1, strategies: [{play: weighted, weights: {%s: %v, %s: %v}}]}`,
		same.Name, same.Default, changed.Name, changed.Default+1))
	want := &sim.Recipe{Player: "weighted", Weights: map[string]float64{changed.Name: changed.Default + 1}}
	if diff := cmp.Diff(want, summary.Strategies[0].Recipe); diff != "" {
		t.Error(diff)
	}
}

func TestARecipeHasItsTarget(t *testing.T) {
	t.Parallel()
	summary := play(t, `{game: yacht, games: 1, start: {open: [choice], upper: 45, score: 45}, strategies: [
		{name: low, play: target, score: 60}, {name: high, play: target, score: 70, habits: [prefer: points]}]}`)
	if target := summary.Strategies[0].Recipe.Target; target == nil || *target != 60 || len(summary.Effects) > 0 {
		t.Errorf("the target is %v, with the effects %v", target, summary.Effects)
	}
}
