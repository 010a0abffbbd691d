package strategies_test

import (
	"fmt"
	"testing"

	"fivedice/strategies"
)

// The figures in this file come from a separate plain implementation of the rules.

func TestYachtPositionValues(t *testing.T) {
	t.Parallel()
	for start, want := range map[string]float64{
		"open: [choice]": 23.333333, "open: [large_straight]": 7.832851, "open: [full_house]": 7.013553, "open: [yacht]": 2.301432,
		"open: [fives], upper: 56": 34.991759, "open: [fives], upper: 60": 43.260716,
		"open: [sixes], upper: 56": 37.098240, "open: [sixes], upper: 60": 45.367197,
		"open: [choice, large_straight]": 34.272301, "open: [full_house, yacht]": 13.170707, "open: [fives, sixes], upper: 50": 59.052260,
	} {
		advice := must(table(t, "game: yacht, start: {"+start+"}").Game.Advise(t.Context(), strategies.Question{}))
		near(t, start, advice.Value, want, 1e-6)
	}
}

var yachtRules = []string{"clubhouse", "classic", "yahtzee", "{preset: yahtzee, joker: free, rolls: 4}", "{preset: yahtzee, joker: none}", "yatzy", "{rolls: 1, bonus_at: 50}"}

const lateStart = "start: {open: [threes, sixes, full_house, large_straight, yacht], upper: 36, score: 100}"

func TestSimulationAgreesWithTheExactDistribution(t *testing.T) {
	t.Parallel()
	for _, rules := range yachtRules {
		summary := play(t, fmt.Sprintf(`{game: yacht, rules: %s, games: 30k, exact: true, %s, strategies: [optimal, greedy,
			{play: optimal, habits: [stop_at: 15]}, {play: greedy, habits: [{chase_yacht: true, when: "upper < 45"}]}]}`, rules, lateStart))
		for _, s := range summary.Strategies {
			if near(t, rules+", "+s.Name, s.Mean, *s.ExactMean, 4**s.SE); s.Fit.P < 1e-4 {
				t.Errorf("%s, %s: %+v", rules, s.Name, s.Fit)
			}
		}
	}
}

func TestTargetKeepsItsPromise(t *testing.T) {
	t.Parallel()
	for _, rules := range yachtRules {
		summary := play(t, fmt.Sprintf("{game: yacht, rules: %s, games: 20k, %s, strategies: [{play: target, score: 175}, optimal, {play: target, score: 50}]}", rules, lateStart))
		promised := *summary.Strategies[0].ExactTargetChance
		reached, interval := summary.Strategies[0].AtLeast(175)
		near(t, rules, reached, promised, interval[1]-interval[0])
		if settled := summary.Pairs[2]; settled.Changed != 0 {
			t.Errorf("%s: a target already reached is not played as optimal", rules)
		}
	}
}

func TestYachtHabitsAgreeWithTheirWords(t *testing.T) {
	t.Parallel()
	for habit, expression := range map[string]string{
		"stop_at: 20":               "fills && points >= 20",
		"save_for_last: choice":     "box != 'choice' || boxes_left == 1",
		"chase_yacht":               "'yacht' in open && len(keep) == max(counts) && all(keep, # == max(filter(1..6, counts[#] == max(counts))))",
		"upper_first":               "!fills || !('ones' in open && counts[1] >= 3) || box == 'ones'",
		"zero_order: [yacht, ones]": "!fills || points > 0 || ('yacht' in open && max(counts) < 5 ? box == 'yacht' : !('ones' in open && counts[1] == 0) || box == 'ones')",
	} {
		summary := play(t, fmt.Sprintf(`{game: yacht, games: 1000, exact: false, start: {open: [ones, choice, full_house, yacht], upper: 0},
			strategies: [{name: habit, play: random, habits: [%s]}, {name: words, play: random, habits: [prefer: %q]}]}`, habit, expression))
		if checkAlike(t, summary); summary.Strategies[0].Habits[0] == 0 {
			t.Errorf("%s never changed a move", habit)
		}
	}
}

func onlyIf(condition bool, x float64) float64 {
	if condition {
		return x
	}
	return 0
}
