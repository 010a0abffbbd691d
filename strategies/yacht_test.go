package strategies_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"fivedice/internal/solve"
	"fivedice/sim/yacht"
	"fivedice/strategies"
)

// The figures in this file come from a separate plain implementation of the rules.

func TestOptimalMeans(t *testing.T) {
	t.Parallel()
	for rules, want := range map[string]float64{
		"clubhouse": 191.774369188, "classic": 166.955067705, "yatzy": 248.439989378, "yahtzee": 254.587728734,
		"{preset: yahtzee, joker: free}": 254.589609482, "{preset: yahtzee, joker: none}": 245.870774514, "{rolls: 2}": 140.427781115,
	} {
		solved := must(solve.Yacht(t.Context(), *table(t, "game: yacht, rules: "+rules).Yacht, solve.Request{}))
		near(t, rules, solved.Mean, want, 1e-8)
	}
}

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

func referenceDistribution() (rows [][2]float64) {
	for line := range strings.Lines(string(must(os.ReadFile("testdata/yacht-optimal-distribution.csv")))) {
		var row [2]float64
		if _, err := fmt.Sscanf(line, "%g,%g", &row[0], &row[1]); err == nil {
			rows = append(rows, row)
		}
	}
	return rows
}

func TestTheDistributionAndItsHumps(t *testing.T) {
	t.Parallel()
	solved := must(solve.Yacht(t.Context(), must(yacht.Preset("clubhouse")), solve.Request{Humps: true}))
	near(t, "the SD", *solved.SD, 37.856, 5e-4)
	exact, parts := map[float64]float64{}, map[float64]float64{}
	var bonus, made, from200, from250 float64
	for _, h := range solved.Humps {
		for _, row := range h.Distribution {
			parts[row[0]] += row[1]
		}
		bonus, made = bonus+onlyIf(h.Bonus, h.Weight), made+onlyIf(h.Yacht, h.Weight)
	}
	for _, row := range solved.Distribution {
		exact[row[0]], from200, from250 = row[1], from200+onlyIf(row[0] >= 200, row[1]), from250+onlyIf(row[0] >= 250, row[1])
	}
	for _, row := range referenceDistribution() {
		// The rule for ties moves the distribution very slightly.
		near(t, fmt.Sprint("the chance of ", row[0]), exact[row[0]], row[1], 1e-6)
		near(t, fmt.Sprint("the humps at ", row[0]), parts[row[0]], exact[row[0]], 1e-12)
	}
	near(t, "the bonus rate", bonus, 0.6902, 5e-5)
	near(t, "the yacht rate", made, 0.2834, 5e-5)
	near(t, "the chance of 200 or more", from200, 0.41540, 1e-5)
	near(t, "the chance of 250 or more", from250, 0.07039, 1e-5)
	var peaks []int
	for _, peak := range solved.Peaks {
		peaks = append(peaks, peak.Score)
	}
	if !slices.Equal(peaks, []int{125, 166, 192, 216, 242, 266}) {
		t.Errorf("the peaks are at %v", peaks)
	}
}

func onlyIf(condition bool, x float64) float64 {
	if condition {
		return x
	}
	return 0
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
		var promised float64
		must(fmt.Sscanf(summary.Strategies[0].Note, "the best chance of at least 175 is exactly %f", &promised))
		reached, interval := summary.Strategies[0].AtLeast(175)
		near(t, rules, reached, promised/100, interval[1]-interval[0])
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
