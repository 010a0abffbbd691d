package strategies_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fivedice/internal/limits"
)

// lastBoxes is a game of Yacht that is quick to solve.
const lastBoxes = "game: yacht, games: 300, start: {open: [sixes, choice, yacht], upper: 0, score: 100}"

func TestExpressionsThatMeanTheSamePlayTheSameGames(t *testing.T) {
	t.Parallel()
	const express = "game: express, games: 300"
	for _, test := range []struct{ keys, first, second string }{
		{keys: express, first: `prefer: "max(0, high/2) in 3..4"`, second: `prefer: "max(0.0, high/2) in 3..4"`},
		{keys: express, first: `prefer: "max(0, gain/10) == 0"`, second: `prefer: "gain <= 0"`},
		{keys: lastBoxes, first: `prefer: "box == 'chance'"`, second: `prefer: "box == 'choice'"`},
		// A condition guards its habit.
		{keys: lastBoxes, first: `{prefer: "max(keep)", when: "rerolls == 0"}`, second: `prefer: "0"`},
		// A condition does not matter where its habit keeps every move.
		{keys: lastBoxes, first: `{prefer: "fills", when: "2 % rerolls == 0"}`, second: `prefer: "fills"`},
	} {
		summary := play(t, fmt.Sprintf(
			"{%s, strategies: [{name: a, play: greedy, habits: [%s]}, {name: b, play: greedy, habits: [%s]}]}",
			test.keys, test.first, test.second))
		if gamesOf(&summary.Strategies[0]) != gamesOf(&summary.Strategies[1]) {
			t.Errorf("%s plays other games than %s", test.first, test.second)
		}
	}
}

func TestAnEarlierHabitGuardsAnExpression(t *testing.T) {
	t.Parallel()
	summary := play(t, "{"+lastBoxes+`, strategies: [
		{name: a, play: greedy, habits: [prefer: "len(keep) > 0", prefer: "-max(keep)"]},
		{name: b, play: greedy, habits: [prefer: "len(keep) > 0", prefer: "-max(keep, 0)"]}]}`)
	guarded := summary.Strategies[0]
	if asJSON(guarded.Histogram) != asJSON(summary.Strategies[1].Histogram) {
		t.Error("the two play different games")
	}
	if guarded.Habits[0] != 1 {
		t.Errorf("every game would fail without the first habit, but it changed %v of them", guarded.Habits[0])
	}
}

func TestAFailureSaysWhy(t *testing.T) {
	t.Parallel()
	for yaml, want := range map[string]string{
		`game: express, games: 900, strategies: [{play: greedy, habits: [prefer: "int(high/penalties_after)"]}]`: "by 0",
		lastBoxes + `, strategies: [{play: greedy, habits: [prefer: "max(keep)"]}]`:                              "keep is empty",
		lastBoxes + `, strategies: [{play: greedy, habits: [{prefer: points, when: "2 % rerolls == 0"}]}]`:       "% is 0",
	} {
		if _, err := tryToPlay(t, "{"+yaml+"}", 0); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", yaml, err, want)
		}
	}
}

func TestWhetherARunFailsDoesNotDependOnItsFastPath(t *testing.T) {
	t.Parallel()
	// The first habit fills a box at once, so no game comes to a turn without rerolls. A decision table has those too.
	const onlyInATable = `[prefer: fills, prefer: "points % rerolls"]`
	const inPlay = `[prefer: "!fills", prefer: "points % rerolls"]`
	var games []string
	for _, preparedFor := range []int64{0, limits.MaxGames} {
		for _, exact := range []string{"", "exact: false,"} {
			config := "{" + lastBoxes + ", " + exact + " strategies: [{play: optimal, habits: %s}]}"
			summary, err := tryToPlay(t, fmt.Sprintf(config, onlyInATable), preparedFor)
			if err != nil {
				t.Fatalf("%s prepared for %d games: %v", exact, preparedFor, err)
			}
			games = append(games, gamesOf(&summary.Strategies[0]))
			if _, err := tryToPlay(t, fmt.Sprintf(config, inPlay), preparedFor); err == nil {
				t.Errorf("%s prepared for %d games: it plays on through a failure", exact, preparedFor)
			}
		}
	}
	if len(slices.Compact(games)) != 1 {
		t.Error("the games differ")
	}
}

func TestAGuardedExpressionKeepsItsExactFigures(t *testing.T) {
	t.Parallel()
	summary := play(t, "{"+lastBoxes+`, strategies: [
		{play: optimal, habits: [prefer: "len(keep) > 0 ? max(keep) / boxes_left : 0"]},
		{play: optimal, habits: [{prefer: "points % rerolls", when: "rerolls > 0"}]}]}`)
	for _, strategy := range summary.Strategies {
		if strategy.ExactMean == nil {
			t.Errorf("%s has no exact mean", strategy.Name)
		}
	}
}
