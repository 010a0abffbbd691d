package strategies_test

import (
	"slices"
	"testing"
)

func TestHabitsThatComeLastHaveAnEffectOverTheStrategyInPlay(t *testing.T) {
	t.Parallel()
	summary := play(t, `{game: express, games: 200, strategies: [
		greedy, seasoned, {name: tie-break, play: seasoned, then: [prefer_sums: [7]]}]}`)
	effect, found := summary.Difference("tie-break", "seasoned")
	if !found || !slices.Equal(effect.Habits, []string{"prefer_sums: [7]"}) || effect.Changed == 0 {
		t.Errorf("the effect is %+v", effect)
	}
	if recipe := summary.Strategies[2].Recipe; recipe.ReadyMade != "seasoned" || recipe.HabitsAfter != 1 {
		t.Errorf("the recipe is %+v", recipe)
	}
}
