package strategies_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"fivedice/internal/configfile"
	"fivedice/sim/dice"
	"fivedice/sim/express"
	"fivedice/strategies"
)

// The figures in this file come from a separate plain implementation of the rules.

func TestSeasonedBeatsGreedyAndWeightedBeatsBoth(t *testing.T) {
	t.Parallel()
	summary := play(t, "{game: express, games: 100k, strategies: [seasoned, weighted], opponents: [greedy]}")
	near(t, "seasoned's win share", summary.Strategies[0].WinShare, 0.829, 0.005)
	if low := summary.Strategies[1].CI95[0]; low < 160 {
		t.Errorf("weighted may average as little as %v", low)
	}
}

func TestMirroredHabitsAgree(t *testing.T) {
	t.Parallel()
	summary := play(t, `{game: express, games: 100k, strategies: [{play: greedy, habits: [discard: $f], vary: {f: [[1, 2, 6], [1, 5, 6], [2, 3, 4]]}}]}`)
	if !summary.Pairs[0].WithinNoise || summary.Pairs[1].WithinNoise {
		t.Errorf("the mirror image differs by %v, and another set by %v", summary.Pairs[0].Diff, summary.Pairs[1].Diff)
	}
}

// Each expression is the habit's rank as docs/strategies.md defines it.
func TestExpressHabitsAgreeWithTheirRanks(t *testing.T) {
	t.Parallel()
	const second = "(rows[high] + (low == high ? 1 : 0))"
	for habit, rank := range map[string]string{
		"discard: [1, 6]":            "-max(1, count(in_use_after, # not in [1, 6]))",
		"discard: [1, 2, 5, 6]":      "-count(in_use_after, # in [3, 4])",
		"discard: [3]":               "-max(2, count(in_use_after, # != 3))",
		"always_discard: [1, 6]":     "fifth in [1, 6]",
		"prefer_sums: [2, 5, 6, 12]": "count(sums, # in [2, 5, 6, 12])",
		"max_rows: 7":                "-max(7, rows_used_after)",
		"fewest_rows":                "-rows_used_after",
		"prolong":                    "-fifths[fifth]",
		"clear_penalties":            "(rows[low] in 1..4 ? 1 : 0) + (" + second + " in 1..4 ? 1 : 0)",
		"avoid_full_rows":            "sum(rows_after) - sum(rows)",
		"stop_at: -600":              "score_after < -600 ? 0 : 1 + fifth_marks",
		"stop_when_full: [7]":        "rows[7] == 10 ? fifth_marks : 0",
		"stop_when_ahead: {by: 50, at_least: -900}": "score_after < max(-900, best_opposing + 50) ? 0 : 1 + fifth_marks",
		"{prolong: true, when: throw > 9}":          "throw > 9 ? -fifths[fifth] : 0",
	} {
		for _, base := range []string{"random", "greedy"} {
			summary := play(t, fmt.Sprintf(`{game: express, rules: %s, games: 700, opponents: [blog], strategies:
				[{name: habit, play: %s, habits: [%s]}, {name: rank, play: %[2]s, habits: [prefer: %[4]q]}]}`,
				map[string]string{"random": "boxed", "greedy": "standard"}[base], base, habit, rank))
			changed := summary.Strategies[0].Habits[0]
			if checkAlike(t, summary); t.Failed() || changed == 0 || changed != summary.Strategies[1].Habits[0] {
				t.Fatalf("%s over %s changed %v of the games, and its rank %v", habit, base, changed, summary.Strategies[1].Habits[0])
			}
		}
	}
}

func TestAPlayerStopsOnlyUnderAStopHabit(t *testing.T) {
	t.Parallel()
	const lineup = "games: 2000, strategies: [seasoned, {play: seasoned, habits: [stop_at: 100]}]}"
	free, bound := play(t, "{game: express, rules: {may_stop: true}, "+lineup), play(t, "{game: express, "+lineup)
	if free.Strategies[0].Mean != bound.Strategies[0].Mean || free.Strategies[1].Max >= 100+2*200 || bound.Strategies[1].Max < 100+2*200 {
		t.Errorf("means %v and %v; best scores %d and %d", free.Strategies[0].Mean, bound.Strategies[0].Mean, free.Strategies[1].Max, bound.Strategies[1].Max)
	}
}

const threeMarksLeft = "start: {rows: [0, 0, 3, 6, 8, 9, 7, 5, 0, 0, 0], fifth: {1: 7, 2: 5, 6: 7}}"

func TestExactEndgameValues(t *testing.T) {
	t.Parallel()
	for start, want := range map[string]float64{
		"start: {rows: [0, 0, 5, 6, 9, 10, 8, 4, 0, 0, 0], fifth: {1: 7, 2: 7, 6: 7}}": 425.473,
		"start: {rows: [0, 0, 4, 7, 8, 9, 8, 4, 0, 0, 0], fifth: {1: 7, 2: 6, 6: 7}}":  310.418,
		"start: {rows: [0, 0, 0, 8, 9, 9, 8, 6, 0, 0, 0], fifth: {1: 7, 2: 6, 6: 5}}":  720.704,
		threeMarksLeft: 286.071,
	} {
		advice := must(table(t, "game: express, "+start).Game.Advise(t.Context(), strategies.Question{}))
		if near(t, start, advice.Value, want, 0.01); !advice.Exact || advice.ErrorBound <= 0 || advice.ErrorBound >= 0.01 {
			t.Errorf("%s: %+v", start, advice)
		}
	}
	question := strategies.Question{Hand: new(must(dice.HandOf(1, 2, 4, 4, 6)))}
	best := must(table(t, "game: express, "+threeMarksLeft).Game.Advise(t.Context(), question)).Moves[0]
	if near(t, "the best move", best.Value, 331.692, 0.01); best.Text != "7 and 8, fifth 2" {
		t.Errorf("the best move is %s", best.Text)
	}
	if must(table(t, "game: express").Game.Advise(t.Context(), question)).Exact {
		t.Error("advice on an empty sheet claims to be exact")
	}
}

// naiveExpress ends a game after so many throws.
func naiveExpress(turn express.Turn, sheet express.Sheet, throws int, seen *[8]map[express.Sheet]float64) float64 {
	if seen[throws] == nil {
		seen[throws] = map[express.Sheet]float64{}
	}
	value, known := seen[throws][sheet]
	if known {
		return value
	} else if sheet.Over() || throws == 0 {
		return float64(sheet.Score())
	}
	for hand := range dice.Hand(dice.Hands) {
		best := math.Inf(-1)
		turn = turn.At(sheet, hand)
		for move := range turn.Moves().All() {
			best = max(best, naiveExpress(turn, turn.After(move), throws-1, seen))
		}
		value += best * float64(hand.Ways()) / dice.Throws
	}
	seen[throws][sheet] = value
	return value
}

func TestTheEndgameAgreesWithABruteForce(t *testing.T) {
	t.Parallel()
	for _, house := range []string{"track: 1", "preset: boxed, track: 1, penalty: 70", "track: 2, points: [5, 90, 0, 20, 35, 10]", "track: 2, may_stop: true"} {
		position, sheet := "", express.Sheet{}
		rules := table(t, "game: express, rules: {"+house+"}").Game.RuleSet().(*express.Rules)
		if rules.Track == 2 {
			position = ", start: {rows: [4, 10, 10, 10, 9, 10, 10, 3, 10, 0, 10], fifth: {1: 1, 2: 1, 4: 1}}"
			sheet = must(rules.Sheet([11]int{4, 10, 10, 10, 9, 10, 10, 3, 10, 0, 10}, [6]int{1, 1, 0, 1}))
		}
		advice := must(table(t, "game: express, rules: {"+house+"}"+position).Game.Advise(t.Context(), strategies.Question{}))
		near(t, house, advice.Value, naiveExpress(rules.Turn(sheet, 0), sheet, 7, new([8]map[express.Sheet]float64)), 0.01)
	}
}

func TestOptimalPlaysToItsValue(t *testing.T) {
	t.Parallel()
	summary := play(t, "{game: express, games: 200k, "+threeMarksLeft+", strategies: [optimal, expert]}")
	optimal := summary.Strategies[0]
	if near(t, "the mean", optimal.Mean, 286.071, 4**optimal.SE); summary.Pairs[0].CI95[1] < 0 || summary.Pairs[0].Diff > 1 {
		t.Errorf("expert is %v behind", summary.Pairs[0].Diff)
	}
}

func TestRefusalsSayWhatToDo(t *testing.T) {
	t.Parallel()
	_, err := configfile.Read("test", strings.NewReader("{game: express, strategies: [optimal]}"), configfile.Flags{})
	if err == nil || !strings.Contains(err.Error(), "use expert") {
		t.Errorf("got %v", err)
	}
}

func TestVariantsThatShareTheExpertsGamesPlayAsTheyDoAlone(t *testing.T) {
	t.Parallel()
	variants := []string{"stop_at: 100", "discard: [2, 3]", "prolong", `{fewest_rows: true, when: "throw > 15"}`, ""}
	config := func(variants ...string) string {
		return "{game: express, games: 2500, strategies: [{play: expert, habits: [" + strings.Join(variants, "]}, {play: expert, habits: [") + "]}], opponents: [blog]}"
	}
	for i, together := range play(t, config(variants...)).Strategies {
		if asJSON(together) != asJSON(play(t, config(variants[i])).Strategies[0]) {
			t.Errorf("%s plays differently among others", together.Name)
		}
	}
}
