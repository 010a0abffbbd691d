package strategies_test

import (
	"fmt"
	"strings"
	"testing"

	"fivedice/internal/games"
	"fivedice/internal/habit"
	"fivedice/internal/limits"
	"fivedice/internal/registry"
	"fivedice/sim"
	"fivedice/sim/yacht"
	"fivedice/strategies"
)

// fastPathSetups are the rules and positions in which every row is tried. Between them, each player can play.
var fastPathSetups = map[string][]string{
	"yacht": {
		"start: {open: [ones, sixes, choice, yacht], upper: 42, score: 120}",
		"rules: yahtzee, start: {open: [ones, fours, choice], upper: 50, score: 200, yacht_made: true}",
	},
	"express": {"rules: standard", "rules: boxed, " + threeMarksLeft},
}

// The fast paths are Yacht's decision tables, Express's shared games, and playing a
// game only once for all tables. Each trusts what a row says that it reads. So this test
// also fails for a row that reads more than it says.
func TestEveryRowPlaysAlikeOnTheFastAndThePlainPath(t *testing.T) {
	t.Parallel()
	for _, catalogue := range games.Catalogues() {
		for _, player := range catalogue.Players {
			t.Run(catalogue.Name+"/"+player.Name, func(t *testing.T) {
				t.Parallel()
				played := false
				for _, keys := range fastPathSetups[catalogue.Name] {
					keys = "game: " + catalogue.Name + ", " + keys
					spec, playable := playableSpec(table(t, keys).Game, player.Name)
					if playable {
						lineup := append(withEachHabit(catalogue, spec), withEachVariable(t, keys, spec)...)
						checkBothPaths(t, keys, lineup)
						played = true
					}
				}
				if !played {
					t.Error("it can play in none of fastPathSetups")
				}
			})
		}
	}
}

func TestStopHabitsOverSeasonedPlayAlikeInSharedGames(t *testing.T) {
	t.Parallel()
	lineup := []string{
		"{name: stop1, play: seasoned, habits: [stop_at: -300]}", // The first to play is the one that records.
		"seasoned",
		"{name: stop2, play: seasoned, habits: [stop_at: 100]}",
		"{name: stop3, play: seasoned, habits: [stop_when_full: [7]]}",
		"blog",
		"{name: stop4, play: seasoned, habits: [stop_at: never]}",
	}
	for _, rules := range []string{"standard", "{preset: boxed, may_stop: true}"} {
		checkBothPaths(t, "game: express, rules: "+rules, lineup)
	}
}

// withEachVariable returns a strategy for each variable, whose moves depend on that variable's value.
func withEachVariable(t *testing.T, keys string, spec strategies.Spec) []string {
	t.Helper()
	game := table(t, keys).Game
	moveNumber := map[string]string{"yacht": "sum(keep) + points", "express": "low + 2 * high"}[game.Catalogue().Name]
	var lineup []string
	for _, variable := range game.Catalogue().Variables {
		// One of these forms turns the variable into a whole number, whatever its type.
		forms := []string{"(%s ? 1 : 0)", "abs(%s + 0)", "count(%s, # == 'ones')", "sum(map(%s, abs(# + 0)))", "len(%s)", "int(%s)"}
		before := len(lineup)
		for _, form := range forms {
			expression := fmt.Sprintf("(%s + %s) %% 3", fmt.Sprintf(form, variable.Name), moveNumber)
			if _, err := game.CheckHabit(strategies.Habit{Name: "prefer", Expression: expression}); err == nil {
				lineup = append(lineup, fmt.Sprintf("{%s, habits: [prefer: %q]}", playKeys(spec), expression))
				break
			}
		}
		if len(lineup) == before {
			t.Fatalf("no form fits the variable %s", variable.Name)
		}
	}
	return lineup
}

func checkBothPaths(t *testing.T, keys string, lineup []string) {
	t.Helper()
	yaml := "{" + keys + ", games: 60, exact: false, opponents: [random], strategies: [" + strings.Join(lineup, ", ") + "]}"
	fast := must(tryToPlay(t, yaml, limits.MaxGames))
	config := read(t, yaml)
	config.Game.(interface{ TakeNoFastPath() }).TakeNoFastPath()
	plain := must(tryConfig(t, config, 0))
	for i := range fast.Strategies {
		if gamesOf(&fast.Strategies[i]) != gamesOf(&plain.Strategies[i]) {
			t.Errorf("%s: %s plays differently on its fast path", keys, fast.Strategies[i].Name)
		}
	}
}

// gamesOf returns what a summary says of a strategy's own games.
func gamesOf(s *sim.StrategySummary) string {
	return asJSON(s.Histogram) + asJSON(s.Series) + asJSON(s.Habits) + asJSON(s.BestGame) + asJSON(s.WorstGame)
}

func TestAHabitThatDoesNotSayWhatItReadsIsNeverTabulated(t *testing.T) {
	t.Parallel()
	rules := must(yacht.Preset("clubhouse"))
	builder := must(strategies.Yacht(rules, must(rules.Sheet(yacht.BoxesOf(yacht.Sixes, yacht.Choice, yacht.Yacht), 40, 100, false))))
	builder.AddHabit(registry.Habit[yacht.Turn]{
		Name: "hurry_past_120",
		New: func(registry.HabitSpec) habit.Habit[yacht.Turn] {
			return habit.Each(func(turn *yacht.Turn, among sim.Moves) sim.Moves {
				if turn.Sheet().Score() < 120 {
					return among
				}
				return habit.Prefer(among, yacht.Fills)
			})
		},
	})
	lineup := strategies.Lineup{Exact: new(true), Strategies: []strategies.Spec{
		{Name: "habit", Player: "optimal", Habits: []strategies.Habit{{Name: "hurry_past_120"}}},
		{Name: "words", Player: "optimal", Habits: []strategies.Habit{{Name: "prefer", Expression: "fills", When: "score >= 120"}}},
	}}
	experiment := must(builder.Experiment(t.Context(), lineup, strategies.Options{Games: limits.MaxGames}))
	summary := must(sim.Run(t.Context(), experiment, 1, 500))
	checkAlike(t, summary)
	if own := summary.Strategies[0]; own.Habits[0] == 0 || own.ExactMean != nil {
		t.Errorf("it changed %v of the games, and has the exact mean %v", own.Habits[0], own.ExactMean)
	}
}
