package strategies_test

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"testing"

	"fivedice/internal/games"
	"fivedice/internal/registry"
	"fivedice/strategies"
)

// checkPlaysAsRank requires that a habit changes some moves of random, and just as an expression does.
func checkPlaysAsRank(t *testing.T, keys, habit, rank string) {
	t.Helper()
	summary := play(t, fmt.Sprintf(`{%s, games: 600, exact: false, strategies:
		[{name: habit, play: random, habits: [%s]}, {name: rank, play: random, habits: [prefer: %q]}]}`, keys, habit, rank))
	checkAlike(t, summary)
	if t.Failed() || summary.Strategies[0].Habits[0] == 0 {
		t.Fatalf("with %s, %s changed %v of the games", keys, habit, summary.Strategies[0].Habits[0])
	}
}

func TestExpressHabitsOfTheBestListsAgreeWithTheirRanks(t *testing.T) {
	t.Parallel()
	const second = "(rows[high] + (low == high ? 1 : 0))"
	const nearlyFull = "start: {rows: [0, 0, 3, 6, 9, 10, 8, 2, 0, 0, 0], fifth: {1: 7, 2: 6, 6: 6}}, rules: {track: 12}"
	for habit, rank := range map[string]string{
		"open_only: [2, 6, 7, 11]": "-count(2..12, # not in [2, 6, 7, 11] && rows_after[#] > 0)",
		"fill_rows: [6, 7, 8, 12]": "sum(map([6, 7, 8, 12], rows_after[#] - rows[#]))",
		"emptiest_rows":            "-rows[low] - min(10, " + second + ")",
		"finish_rows_from: 9":      "sum(fifths) < 9 ? 0 : (rows[low] in 3..4 ? 1 : 0) + (" + second + " in 3..4 ? 1 : 0)",
		"cash_in_from: 9":          "sum(fifths) < 9 ? 0 : score_after",
	} {
		for _, keys := range []string{"rules: {may_stop: true}", nearlyFull} {
			checkPlaysAsRank(t, "game: express, "+keys, habit, rank)
		}
	}
}

func TestYachtHabitsOfTheBestListsAgreeWithTheirRanks(t *testing.T) {
	t.Parallel()
	const (
		threes      = "('threes' in open && counts[3] >= 2 ? counts[3] : 0)"
		fives       = "('fives' in open && counts[5] >= 2 ? counts[5] : 0)"
		chased      = "(" + fives + " >= " + threes + " ? 5 : 3)"
		isFullHouse = "'full_house' in open && (max(counts) == 5 || 3 in counts && 2 in counts)"
	)
	for habit, rank := range map[string]string{
		"chase_pairs: [3, 5]": fives + " + " + threes + " > 0 && len(keep) == counts[" + chased + "] && all(keep, # == " + chased + ")",
		"need_three: [3, 5]":  "!(box == 'threes' && counts[3] < 3 || box == 'fives' && counts[5] < 3)",
		"fill_first: [full_house, fives]": "!fills || (" + isFullHouse + " ? box == 'full_house' : " +
			"!('fives' in open && counts[5] > 0) || box == 'fives')",
	} {
		checkPlaysAsRank(t, "game: yacht, start: {open: [ones, threes, fives, choice, full_house], upper: 0}", habit, rank)
	}
}

// A search writes the values that it tries into a config, and says them in words.
func TestEveryHabitToTryReadsBackAndHasASentence(t *testing.T) {
	t.Parallel()
	plainSentence := regexp.MustCompile(`^[A-Z][^_%\n]+\.$`)
	for _, catalogue := range games.Catalogues() {
		game := table(t, "game: "+catalogue.Name).Game
		var tried []string
		for _, habit := range catalogue.HabitsToTry() {
			if sentence := catalogue.Sentence(habit); !plainSentence.MatchString(sentence) {
				t.Errorf("%s is said as %q", game.Catalogue().Label(habit), sentence)
			}
			if _, err := game.CheckHabit(habit); err != nil {
				continue
			}
			tried = append(tried, habit.Name)
			config := read(t, fmt.Sprintf("{game: %s, opponents: [random], strategies: [{play: random, habits: [%s]}]}",
				catalogue.Name, game.Catalogue().Label(habit)))
			if again := must(config.Lineup()).Strategies[0].Habits[0]; !reflect.DeepEqual(habit, again) {
				t.Errorf("%+v reads back as %+v", habit, again)
			}
		}
		for _, info := range catalogue.Habits {
			if info.Takes != registry.TakesExpression && !slices.Contains(tried, info.Name) {
				t.Errorf("no value of %s is tried under the default rules", info.Name)
			}
		}
	}
}

func TestSentencesSayTheValueAndTheCondition(t *testing.T) {
	t.Parallel()
	for want, habit := range map[string]strategies.Habit{
		"Open no rows but 6, 7 and 8.":                    {Name: "open_only", Numbers: []int{6, 7, 8}},
		"Open no rows but 7. Do so only when throw > 10.": {Name: "open_only", Numbers: []int{7}, When: "throw > 10"},
		"Keep room among your three fifth dice for 6.":    {Name: "discard", Numbers: []int{6}},
		"Take no new fifth die but 1, 2, 5 or 6.":         {Name: "discard", Numbers: []int{1, 2, 5, 6}},
		"open_only": {Name: "open_only"},
		"unheard":   {Name: "unheard"},
	} {
		if got := games.CatalogueOf("express").Sentence(habit); got != want {
			t.Errorf("%+v is said as %q, want %q", habit, got, want)
		}
	}
}
