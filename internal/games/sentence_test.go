package games_test

import (
	"testing"

	"fivedice/internal/games"
	"fivedice/internal/registry"
)

func TestAFloorAndACeilingOnOneNumberAreWordedAsOne(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ game, when, want string }{
		// A game has 22 marks at most, so 3 to 8 are left when 14 to 19 are made.
		{"express", "marks_left >= 3 && marks_left < 9", "your fifth dice have 14 to 19 marks in all"},
		{"express", "rows_used >= 5 && free && rows_used < 6", "exactly 5 rows have a mark and the throw is free"},
		{"yacht", "over_par < 3 && upper >= 42 && over_par >= 0", "the upper total is 42 or more and your upper lead is 0 to 2"},
		{"yacht", "alike < 4 && run >= 3", "fewer than 4 dice are alike and the dice have a run of 3 or more"},
		{"yacht", "upper < 21 && upper >= 42", "the upper total is under 21 and the upper total is 42 or more"},
		{"yacht", "upper < 42 && upper < 63", "the upper total is under 42"},
	} {
		game, err := games.Open(c.game, games.Keys{Preset: games.CatalogueOf(c.game).Presets[0]})
		if err != nil {
			t.Fatal(err)
		}
		habit, advice := registry.HabitSpec{Name: "fewest_rows", When: c.when}, "open as few new rows as you can."
		if c.game == "yacht" {
			habit, advice = registry.HabitSpec{Name: "keep", Word: "run", When: c.when}, "keep the longest run."
		}
		if got := game.Catalogue().Sentence(habit); got != "If "+c.want+", "+advice {
			t.Errorf("when %s is worded %q", c.when, got)
		}
	}
}

func TestAHabitsOwnFloorIsWordedWithItsConditions(t *testing.T) {
	t.Parallel()
	game, err := games.Open("express", games.Keys{Preset: "standard"})
	if err != nil {
		t.Fatal(err)
	}
	for when, want := range map[string]string{
		"":                "Once your fifth dice have 14 or more marks in all",
		"marks_left >= 3": "If your fifth dice have 14 to 19 marks in all",
		"marks_left < 5":  "If your fifth dice have 18 or more marks in all",
		"free":            "If the throw is free and your fifth dice have 14 or more marks in all",
	} {
		habit := registry.HabitSpec{Name: "finish_rows_from", Numbers: []int{14}, When: when}
		if got := game.Catalogue().Sentence(habit); got != want+", mark rows that have 3 or 4 marks." {
			t.Errorf("when %q is worded %q", when, got)
		}
	}
}
