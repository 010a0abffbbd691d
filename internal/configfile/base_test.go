package configfile

import (
	"slices"
	"testing"
)

func TestAStrategyIsOverTheBuiltInOneThatItPlays(t *testing.T) {
	t.Parallel()
	config := expressWith(`{name: a, play: greedy, habits: [prolong]}, {name: b, play: greedy, habits: [prolong, max_rows: 7]},
		{name: c, play: seasoned, then: [max_rows: 7]}, {name: d, play: random, habits: [prolong]},
		{name: plain, play: greedy}, seasoned`, "")
	for _, read := range []*Config{config, must(readText(savedText(config)))} {
		var got []string
		for _, spec := range specsIn(read) {
			got = append(got, spec.Over)
		}
		if want := []string{"plain", "plain", "seasoned", "", "", "plain"}; !slices.Equal(got, want) {
			t.Errorf("the bases are %q, want %q", got, want)
		}
	}
}

func TestTheWinnerMeetsTheReferenceOnce(t *testing.T) {
	t.Parallel()
	for fixed, want := range map[string][]string{
		"blog":   {"blog", "at never", "at 600"},
		"greedy": {"greedy", "at 600"},
	} {
		final := must(expressWith(fixed+", "+thresholdSweep, "").FinalWithReference([]string{"600"}, []string{never}))
		if lineup := must(final.Lineup()); !slices.Equal(lineup.Names(), want) {
			t.Errorf("got %q, want %q", lineup.Names(), want)
		}
	}
}

func TestAGoalOfTheMeanIsSaved(t *testing.T) {
	t.Parallel()
	for keys, want := range map[string]bool{"": false, "tune: mean": true} {
		if again := must(readText(savedText(expressWith(thresholdSweep, keys)))); again.HasGoal != want {
			t.Errorf("with %q, HasGoal is %t", keys, again.HasGoal)
		}
	}
}
