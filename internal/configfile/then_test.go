package configfile

import (
	"slices"
	"strings"
	"testing"
)

func TestThenComesAfterTheHabitsOfTheStrategyInPlay(t *testing.T) {
	t.Parallel()
	const earlier = "{name: a, play: greedy, habits: [prolong], then: [max_rows: 7]}, "
	short := expressWith(earlier+"{name: b, play: a, Then: [stop_at: 600], habits: [fewest_rows]}",
		"opponents: [{name: c, play: b, then: clear_penalties}]")
	inFull := expressWith(`
		{name: a, play: greedy, habits: [prolong, max_rows: 7]},
		{name: b, play: greedy, habits: [fewest_rows, prolong, max_rows: 7, stop_at: 600]}`,
		"opponents: [{name: c, play: greedy, habits: [fewest_rows, prolong, max_rows: 7, stop_at: 600, clear_penalties]}]")
	if short.Identity() != inFull.Identity() {
		t.Errorf("it reads as\n%s", savedText(short))
	}
	checkSavedAlike(t, short)
}

func TestThenTakesVariables(t *testing.T) {
	t.Parallel()
	config := expressWith("{name: at $t, play: seasoned, then: [stop_at: $t], vary: {t: [400]}}", "")
	specs := must(config.Lineup()).Strategies
	if len(specs) != 2 || specs[1].Name != "at never" {
		t.Fatalf("the sweep is %+v", specs)
	}
	if habits := specs[0].Habits; len(habits) != len(specs[1].Habits)+1 || habits[len(habits)-1].Numbers[0] != 400 {
		t.Errorf("the habits are %+v", habits)
	}
	checkSavedAlike(t, config)

	must(config.Search())
	tuned := must(must(config.With([][]string{{"450"}})).Lineup()).Strategies[0].Habits
	if last := tuned[len(tuned)-1]; last.Name != "stop_at" || last.Numbers[0] != 450 {
		t.Errorf("a point of a search ends with %+v", last)
	}
}

func TestADefaultNameSaysWhichHabitsComeLast(t *testing.T) {
	t.Parallel()
	lineup := must(expressWith(`{play: blog, habits: [prolong]}, {play: blog, then: [prolong]},
		{play: blog, then: [prolong], habits: [max_rows: 7]}`, "").Lineup())
	want := []string{"blog, prolong", "blog, then prolong", "blog, max_rows: 7, then prolong"}
	if got := lineup.Names(); !slices.Equal(got, want) {
		t.Errorf("the names are %q, want %q", got, want)
	}
}

func TestThenIsCheckedLikeHabits(t *testing.T) {
	t.Parallel()
	for habits, want := range map[string]string{
		"[discard: [7]]":                            "1 to 6",
		"[prefer: best_opposing]":                   "opponents",
		"[" + strings.Repeat("prolong, ", 60) + "]": "at most 64 habits",
	} {
		_, err := readText("{game: express, strategies: [{play: seasoned, then: " + habits + "}]}")
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30s: got %v, want %q", habits, err, want)
		}
	}
}
