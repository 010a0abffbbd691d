package configs_test

import (
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"fivedice/configs"
	"fivedice/sim"
	"fivedice/strategies"
)

func play(t *testing.T, yaml string) *sim.Summary {
	t.Helper()
	check := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	config, err := configs.Read("test", strings.NewReader(yaml), configs.Flags{})
	check(err)
	lineup, err := config.Lineup()
	check(err)
	experiment, err := config.Game.Experiment(t.Context(), lineup, strategies.Options{Games: config.Games})
	check(err)
	summary, err := sim.Run(t.Context(), experiment, config.Seed, config.Games)
	check(err)
	return summary
}

// The means are from a separate, plain implementation of the rules.
func TestAvoidGivesTheReferenceMeans(t *testing.T) {
	t.Parallel()
	summary := play(t, `{game: yacht, games: 10, strategies: [
		{name: a, play: optimal, habits: [{avoid: "box == 'choice' && points < 22", when: "boxes_left > 3"}]},
		{name: b, play: optimal, habits: [{avoid: "let low = points < 22; box == 'チョイス' && low", when: "let n = 10; turn < n"}]},
		{name: c, play: optimal, habits: [avoid: "box == 'yacht' && points == 0"]}]}`)
	for i, want := range []float64{191.148541, 191.148541, 186.581409} {
		if got := *summary.Strategies[i].ExactMean; math.Abs(got-want) > 1e-6 {
			t.Errorf("%s averages %v, want %v", summary.Strategies[i].Name, got, want)
		}
	}
}

func TestShortFormsPlayAsTheirLongFormsDo(t *testing.T) {
	t.Parallel()
	const (
		express = "game: express"
		yacht   = "game: yacht, rules: yahtzee, exact: false"
		par     = "('ones' in open ? 0 : 3) + ('twos' in open ? 0 : 6) + ('threes' in open ? 0 : 9) + " +
			"('fours' in open ? 0 : 12) + ('fives' in open ? 0 : 15) + ('sixes' in open ? 0 : 18)"
	)
	for _, test := range []struct{ keys, short, long string }{
		{keys: express, short: `avoid: "opens > 0"`, long: `prefer: "rows_used_after == rows_used"`},
		{keys: express, short: `avoid: "true"`, long: `prefer: "0"`},
		{keys: express, short: `avoid: "fifth in [2, 3, 4, 5]"`, long: `prefer: "fifth in [0, 1, 6]"`},
		// This one is interpreted.
		{keys: yacht, short: `{avoid: "box contains 'choice'", when: "boxes_left > 1"}`, long: `save_for_last: choice`},
		{keys: yacht, short: `avoid: "box == '3-Kind' || box == 'Ｓ．ストレート'"`, long: `prefer: "box not in ['three_of_a_kind', 'small_straight']"`},
		{keys: yacht, short: `fill_first: [4-Kind, フルハウス, Sm. Straight]`, long: `fill_first: [four_of_a_kind, full_house, small_straight]`},
		{keys: yacht, short: `avoid: upper_box`, long: `avoid: "box in ['1s', '2s', '3s', '4s', '5s', '6s']"`},
		{keys: yacht, short: `prefer: "-abs(points - turn)"`, long: `prefer: "-abs(points - 14 + boxes_left)"`},
		{keys: yacht, short: `prefer: "-abs(points + over_par)"`, long: `prefer: "-abs(points + upper - (` + par + `))"`},
		{keys: yacht, short: `prefer: "len(keep) == alike"`, long: `prefer: "len(keep) == max(counts)"`},
		{keys: yacht, short: `prefer: "keep == [commonest]"`, long: `prefer: "keep == [max(filter(1..6, counts[#] == max(counts)))]"`},
		{
			keys: yacht, short: `prefer: "len(keep) == run"`,
			long: `prefer: "len(keep) == count(1..5, let n = #; any(1..7-n, min(counts[#:#+n]) > 0))"`,
		},
	} {
		t.Run(test.short, func(t *testing.T) {
			t.Parallel()
			summary := play(t, fmt.Sprintf(
				"{%s, games: 200, strategies: [{name: a, play: random, habits: [%s]}, {name: b, play: random, habits: [%s]}]}",
				test.keys, test.short, test.long))
			if changed := summary.Pairs[0].Changed; changed != 0 {
				t.Errorf("%v of the games differ from those under %s", changed, test.long)
			}
		})
	}
}

func TestAVariedLetCanBeDropped(t *testing.T) {
	t.Parallel()
	summary := play(t, `{game: express, games: 300, strategies: [
		{name: a, play: greedy, habits: [{avoid: "opens > 0", when: "throw > 9"}]},
		greedy,
		{name: b, play: greedy, vary: {n: [-3, never]}, habits: [{avoid: "opens > 0", when: "let late = $n ** 2; throw > late"}]}]}`)
	for i := range 2 {
		if !reflect.DeepEqual(summary.Strategies[i].Histogram, summary.Strategies[i+2].Histogram) {
			t.Errorf("%s plays other games than %s", summary.Strategies[i+2].Name, summary.Strategies[i].Name)
		}
	}
}
