package strategies_test

import (
	"fmt"
	"testing"
)

func TestTheOpposingListsFollowTheOrderOfTheScores(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ keys, firstTurn, lists, habit string }{
		{
			keys: `game: express, opponents: [
				{name: late, play: greedy, start: {rows: {6: 5, 7: 2, 8: 1}, fifth: {1: 2, 6: 2}}},
				{name: done, start: {score: 600, over: true}},
				{name: fresh, play: greedy}]`,
			firstTurn: "throw == 1",
			lists: "opposing_scores == [-400, 600, 0] && opposing_marks_left == [18, 0, 22] && " +
				"opposing_penalties == [2, 0, 0]",
			habit: "low",
		},
		{
			keys: `game: yacht, start: {open: [choice, yacht], upper: 50, score: 100}, opponents: [
				{name: done, start: {score: 150, over: true}},
				{name: late, play: greedy, start: {open: [choice], upper: 50, score: 120}}]`,
			firstTurn: "boxes_left == 2",
			lists:     "opposing_scores == [150, 120] && opposing_boxes_left == [0, 1]",
			habit:     "fills",
		},
	} {
		summary := play(t, fmt.Sprintf(`{%s, games: 100, strategies: [
			{name: always, play: greedy, habits: [{prefer: %s, when: %q}]},
			{name: if as expected, play: greedy, habits: [{prefer: %[2]s, when: %[4]q}]}]}`,
			test.keys, test.habit, test.firstTurn, test.firstTurn+" && "+test.lists))
		checkAlike(t, summary)
		if summary.Strategies[0].Habits[0] == 0 {
			t.Errorf("%s changes no game, so it shows nothing", test.habit)
		}
	}
}
