package tune

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fivedice/cmd/internal/job"
	"fivedice/cmd/internal/store"
	"fivedice/internal/registry"
	"fivedice/strategies"
)

// To hurry the end loses points, so the habit does best where it seldom applies.
func TestADiscoveryGivesAHabitTheConditionThatClearlyHelps(t *testing.T) {
	t.Parallel()
	config := readConfig("{game: express, games: 8k, strategies: [seasoned]}")
	known := config.Game.Catalogue().Conditions()
	conditions := slices.DeleteFunc(known, func(c registry.Condition) bool {
		return !slices.Contains([]string{"marks_left >= 2", "score >= 1000", "!free"}, c.When)
	})
	hurry := []strategies.Habit{{Name: "stop_at", Numbers: []int{-800}}}
	search := testDiscovery{config: config, longest: 1, habits: hurry, conditions: conditions, saveEvery: time.Hour}
	list := must(search.run(t.Context(), t.TempDir())).Lists[0]
	var habit struct{ When string }
	check(json.Unmarshal(list.Habits[0], &habit))
	const want = "If the score is 1000 or more, reach -800 points if you can, and then hurry the end of the game."
	if habit.When != "score >= 1000" || list.Sentences[0] != want {
		t.Errorf("got %s, worded as %q", list.Habits[0], list.Sentences[0])
	}
}

func TestARuleHasAtMostThreeConditionsAndOneForEachSideOfANumber(t *testing.T) {
	t.Parallel()
	book := &ruleBook{habits: fewHabits[2:3], rules: []registry.Rule{{}}, allows: func(strategies.Habit, int) bool { return true }}
	for _, when := range []string{"a < 1", "a < -2", "a >= 1", "b", "c"} {
		book.conditions = append(book.conditions, registry.Condition{When: when})
	}
	for number := 0; number < len(book.rules); number++ { //nolint:intrange // The book grows.
		book.variants(number)
	}
	// Of the 26 sets of up to three, four have both thresholds of "a <".
	if len(book.rules) != 22 {
		t.Errorf("there are %d rules: %v", len(book.rules), book.rules)
	}
}

func TestACardIsWrittenOnlyForAListThatClearlyGains(t *testing.T) {
	t.Parallel()
	for config, hasCard := range map[string]bool{
		"{game: express, games: 2k, strategies: [greedy]}":                                 true,
		"{game: yacht, games: 200, start: {open: [choice, yacht]}, strategies: [optimal]}": false,
	} {
		dir := t.TempDir()
		options := &job.Options{Notices: io.Discard, Progress: onBlock(func() {}), SaveEvery: time.Hour}
		results := must(Discover(t.Context(), readConfig(config), 1, dir, options))
		card, err := os.ReadFile(filepath.Join(dir, store.CardFile))
		if (err == nil) != hasCard || results.HasCard() != hasCard {
			t.Errorf("%s: reading the card gives %v", config, err)
		}
		list := results.Discovery.Lists[0]
		for _, words := range slices.Concat(list.Sentences, list.Notes, []string{"pick one at random"}) {
			if hasCard && !strings.Contains(string(card), words) {
				t.Errorf("the card lacks %q", words)
			}
		}
	}
}
