package strategies_test

import (
	"fmt"
	"testing"
)

func TestGamesUnderHouseRulesAgreeWithTheExactDistribution(t *testing.T) {
	t.Parallel()
	const jokerStart = "{open: [threes, full_house, small_straight, large_straight], upper: 54, score: 150, yacht_made: true}"
	for _, setup := range []string{
		"rules: {preset: yatzy, in_order: true, bonus_at: 42}",
		"rules: {preset: yahtzee, in_order: true, full_house_points: sum, rolls: 2}",
		"rules: {preset: classic, in_order: true}, start: {open: [full_house, choice, yacht]}",
		"rules: {small_straight_points: 100, large_straight_points: 1, full_house_points: 33}, " + lateStart,
		"rules: {preset: yahtzee, extra_yacht_points: 7, full_house_points: sum, rolls: 5}, start: " + jokerStart,
	} {
		summary := play(t, fmt.Sprintf(`{game: yacht, %s, games: 10k, exact: true, strategies: [optimal, greedy,
			{play: optimal, habits: [stop_at: 15]}, {play: optimal, habits: [prefer: "points >= 20"]},
			{play: greedy, habits: [{chase_yacht: true, when: "upper < 45"}]}]}`, setup))
		for _, s := range summary.Strategies {
			near(t, setup+", "+s.Name, s.Mean, *s.ExactMean, 4**s.SE)
			if s.Fit.P < 1e-4 {
				t.Errorf("%s, %s: %+v", setup, s.Name, s.Fit)
			}
		}
	}
}
