package report

import (
	"maps"
	"slices"
	"testing"
)

func TestTheWarningOfAnIdleHabitIsWordedAsTheSummaryWordsIt(t *testing.T) {
	t.Parallel()
	r := playConfig(t, "{game: express, strategies: [{play: greedy, habits: [stop_at: 2000]}]}", 30)
	expected := slices.Collect(maps.Keys(r.idleHabitWarnings()))
	if len(expected) != 1 || !slices.Equal(r.Warnings, expected) {
		t.Errorf("the summary warns %q, but the report looks for %q", r.Warnings, expected)
	}
}

func TestResultsWithoutRecipesGetTheGamesCaveat(t *testing.T) {
	t.Parallel()
	r := playConfig(t, "{game: express, strategies: [{name: x, play: expert}]}", 1)
	r.Strategies[0].Recipe = nil
	checkText(t, screenOf(r, false), `expert is learned`)
}
