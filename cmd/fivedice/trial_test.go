package main

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/play"
	"fivedice/internal/games"
	"fivedice/sim"
	"fivedice/strategies"
)

// lastTrialReply plays a trial to its end or, if stop is true, to its first reply.
func lastTrialReply(t *testing.T, table *play.Table, trial play.Trial, stop bool) (last *play.TrialReply, err error) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err = table.Answer(ctx, play.Request{Trial: &trial}, func(reply play.Reply) {
		last = reply.Trial
		if stop {
			cancel()
		}
	})
	return last, err
}

// checkRunAgrees requires that run makes of a trial's config what the page was told.
func checkRunAgrees(t *testing.T, config string, games int64, worth answer.Worth) {
	t.Helper()
	dir, path := newWorkDir(t, config)
	stdout, warnings, _ := attempt(t, "run", path, "--out", dir.path("out"))
	printed := strings.Join(strings.Fields(stdout+warnings), " ")
	summary := parse[sim.Summary](t, readFile(dir.path("out"), "summary.json"))
	changed := fmt.Sprintf("%.1f%%", 100*summary.Effects[0].Changed)
	if summary.Games != games || changed != worth.Changed {
		t.Errorf("run changed %s of %d games, and the trial %s of %d", changed, summary.Games, worth.Changed, games)
	}
	for _, figure := range append(worth.Warnings, worth.Verdict, worth.Difference, worth.Without, worth.With) {
		if !strings.Contains(printed, figure) {
			t.Errorf("run does not say %q:\n%s", figure, printed)
		}
	}
}

func TestATrialsConfigGivesItsFiguresInRun(t *testing.T) {
	t.Parallel()
	table := new(play.Table)
	for _, trial := range []play.Trial{
		{Game: "yacht", Player: "optimal", Habits: []strategies.Habit{
			{Name: "avoid", Expression: "box == 'yacht' // \"<b>\": $x # \a\n && points == 0", When: "turn <= 9"},
			{Name: "fill_first", Boxes: []string{"yacht", "full_house"}},
		}},
		{Game: "yacht", Player: "greedy", Habits: []strategies.Habit{{Name: "chase_yacht"}, {Name: "stop_at", Numbers: []int{99}}}},
		{Game: "yacht", Rules: "classic", Player: "by_eye", Habits: []strategies.Habit{{Name: "keep", Word: "run"}}},
		{Game: "express", Player: "seasoned", Habits: []strategies.Habit{{Name: "discard", Numbers: []int{4, 3}}}},
		{Game: "express", Rules: "easy", Player: "expert", Habits: []strategies.Habit{{Name: "prolong", When: "throw > 12"}}},
	} {
		trial.Games = 1500
		whole := must(lastTrialReply(t, table, trial, false)).Figures
		if whole.Games != trial.Games || whole.Verdict == "" {
			t.Errorf("%s: %d games, and the verdict %q", trial.Player, whole.Games, whole.Verdict)
		}
		checkRunAgrees(t, whole.Config, whole.Games, whole.Worth)

		trial.Games = 1_000_000
		stopped, err := lastTrialReply(t, table, trial, true)
		if !errors.Is(err, context.Canceled) || stopped.Figures.Verdict != "" {
			t.Fatalf("%s, stopped: %v, and the verdict %q", trial.Player, err, stopped.Figures.Verdict)
		}
		checkRunAgrees(t, stopped.Figures.Config, stopped.Figures.Games, stopped.Figures.Worth)
	}
}

func TestAllThatATrialOffersCanBeTried(t *testing.T) {
	t.Parallel()
	table := new(play.Table)
	for _, game := range games.Catalogues() {
		for _, rules := range game.Presets {
			trial := play.Trial{Game: game.Name, Rules: rules, Player: "random", Games: 0}
			form := must(lastTrialReply(t, table, trial, false)).Form
			// Only stop_when_ahead needs opponents.
			if len(form.Habits) < len(game.Habits)-1 || len(form.Examples) < 5 {
				t.Errorf("%s offers %d habits and %d examples", rules, len(form.Habits), len(form.Examples))
			}
			trial.Games = 1
			for _, offered := range append(form.Habits, form.Examples...) {
				trial.Habits = []strategies.Habit{offered.Habit}
				if _, err := lastTrialReply(t, table, trial, false); err != nil {
					t.Errorf("%s, %s: %v", rules, offered.Help, err)
				}
			}
		}
	}
}

func TestATrialSaysWhatIsWrong(t *testing.T) {
	t.Parallel()
	table := new(play.Table)
	habits := []strategies.Habit{
		{Name: "prolong"}, {Name: "avoid", Expression: "opns > 0"}, {Name: "prolong", When: "opens > 0"},
		{Name: "discard"}, {Name: "prefer", Expression: "best_opposing"},
	}
	checks := must(lastTrialReply(t, table, play.Trial{Game: "express", Habits: habits}, false)).Form.Checks
	for i, said := range []string{checks[0].Sentence, checks[1].Fault, checks[2].WhenFault, checks[3].Fault, checks[4].Fault} {
		if want := []string{"fewest marks", `"opens"`, "opens", "needs a value", "opponents"}[i]; !strings.Contains(said, want) {
			t.Errorf("habit %d: %+v lacks %q", i, checks[i], want)
		}
	}
	for want, trial := range map[string]play.Trial{
		"1,000,000 games": {Player: "greedy", Habits: habits[:1], Games: 1_000_001},
		"12 habits":       {Player: "greedy", Habits: make([]strategies.Habit, 13), Games: 1},
		"needs a habit":   {Player: "greedy", Games: 1},
		"needs a value":   {Player: "greedy", Habits: habits[3:4], Games: 1},
		"opponents":       {Player: "champion", Habits: habits[:1], Games: 1},
		"unknown player":  {Player: "{command: [./bot]}", Habits: habits[:1], Games: 1},
		"% is 0":          {Player: "greedy", Habits: []strategies.Habit{{Name: "prefer", Expression: "1 % opens"}}, Games: 1},
	} {
		trial.Game = "express"
		if _, err := lastTrialReply(t, table, trial, false); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
