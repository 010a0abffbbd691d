package strategies_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"fivedice/internal/games"
	"fivedice/internal/registry"
	"fivedice/internal/replay"
	"fivedice/strategies"
)

// A game refuses an illegal move, so to play is to check.
func TestEveryPlayerAndHabitIsLegalUnderEveryRuleSet(t *testing.T) {
	t.Parallel()
	tables := map[string][]string{"express": {
		"rules: standard", "rules: boxed", "rules: {may_stop: true, track: 12}", "rules: boxed, " + threeMarksLeft,
	}}
	for _, rules := range yachtRules {
		tables["yacht"] = append(tables["yacht"], "rules: "+rules+", start: {open: [ones, sixes, choice, yacht], upper: 0, score: 0}")
	}
	for _, catalogue := range games.Catalogues() {
		played := map[string]bool{}
		for _, keys := range tables[catalogue.Name] {
			keys = "game: " + catalogue.Name + ", " + keys
			var lineup []string
			for _, player := range catalogue.Players {
				if spec, playable := playableSpec(table(t, keys).Game, player.Name); playable {
					lineup = append(lineup, withEachHabit(catalogue, spec)...)
					played[player.Name] = true
				}
			}
			if _, err := tryToPlay(t, "{"+keys+", games: 200, exact: false, opponents: [random], strategies: ["+strings.Join(lineup, ", ")+"]}", 0); err != nil {
				t.Errorf("%s: %v", keys, err)
			}
		}
		if len(played) != len(catalogue.Players) {
			t.Errorf("of %s's players only %v played", catalogue.Name, played)
		}
	}
}

// playableSpec returns a player's plainest strategy. If the player needs a score, that is 50 above the start's.
func playableSpec(game games.Game, player string) (strategies.Spec, bool) {
	for _, score := range []int{0, game.Position()["score"].Number + 50} {
		spec := strategies.Spec{Player: player, Score: score}
		if _, err := game.Check(spec); err == nil {
			return spec, true
		}
	}
	return strategies.Spec{}, false
}

// playKeys writes such a strategy as the keys of a config.
func playKeys(spec strategies.Spec) string {
	if spec.Score > 0 {
		return fmt.Sprintf("play: %s, score: %d", spec.Player, spec.Score)
	}
	return "play: " + spec.Player
}

// withEachHabit returns a player under each habit, then alone, and then with mistakes.
func withEachHabit(catalogue *registry.Catalogue, spec strategies.Spec) (lineup []string) {
	base := playKeys(spec)
	for _, h := range catalogue.Habits {
		lineup = append(lineup, fmt.Sprintf("{%s, habits: [{%s: %s}]}", base, h.Name, h.Example))
	}
	return append(lineup, "{"+base+"}", "{"+base+", mistakes: 0.5}")
}

func TestTwins(t *testing.T) {
	t.Parallel()
	for _, player := range []string{"random", "seasoned", "expert"} {
		summary := play(t, "{game: express, games: 3000, tournament: {seats: 2}, strategies: ["+player+", {name: twin, play: "+player+"}]}")
		checkAlike(t, summary)
		near(t, player+"'s ties with its twin", summary.Pairs[0].Tie, 1, 0)
	}
	summary := play(t, "{game: yacht, games: 3000, tournament: {seats: 2}, strategies: [greedy, {name: twin, play: greedy}]}")
	checkAlike(t, summary)
	if p := summary.Pairs[0]; p.Win != p.Loss || p.Tie > 0.02 || p.Tie == 0 {
		t.Errorf("Yacht twins: %+v", p)
	}
}

func TestLikeOpponentsErrApart(t *testing.T) {
	t.Parallel()
	summary := play(t, "{game: express, games: 10k, strategies: [&a {play: seasoned, mistakes: 0.1}], opponents: [*a, *a, *a]}")
	near(t, "one of four's win share", summary.Strategies[0].WinShare, 0.25, 0.015)
	summary = play(t, "{game: express, games: 20k, strategies: [random, {play: expert, mistakes: 1}]}")
	if !summary.Pairs[0].WithinNoise {
		t.Errorf("a player that always errs differs from random by %v", summary.Pairs[0].Diff)
	}
}

// A habit changes a move just where the game would differ without it; scores show most of those.
func TestHowOftenAHabitChangedAMove(t *testing.T) {
	t.Parallel()
	summary := play(t, "{game: express, games: 20k, strategies: [seasoned, {play: seasoned, habits: [stop_at: 400]}, {name: idle, play: greedy, habits: [stop_at: 9000]}]}")
	if moves, scores := summary.Strategies[1].Habits[0], summary.Pairs[0].Changed; moves < scores || moves > 1.2*scores {
		t.Errorf("it changed a move in %v of the games, and the score in %v", moves, scores)
	}
	if got := strings.Join(summary.Warnings, "\n"); got != "idle: the habit stop_at: 9000 never changed a move" {
		t.Errorf("the warnings are %q", got)
	}
}

// Against exact values, the losses of a game's moves add up to the gap to the best play.
func TestRegretAddsUpToTheGap(t *testing.T) {
	t.Parallel()
	for _, keys := range []string{"game: yacht, " + lateStart, "game: express, " + threeMarksLeft} {
		summary := play(t, "{"+keys+", games: 20k, regret: true, strategies: [optimal, greedy]}")
		best, greedy := summary.Strategies[0], summary.Strategies[1]
		near(t, "optimal's regret", best.Regret.Loss, 0, 0)
		near(t, "greedy's regret", greedy.Regret.Loss, *best.ExactMean-greedy.Mean, 4**greedy.SE)
		if typical := greedy.Regret.Parts[0].Typical; typical.Loss <= 0 || typical.Played == typical.Best {
			t.Errorf("the typical mistake is %+v", typical)
		}
	}
}

func TestReplayRepeatsTheBestAndWorstGames(t *testing.T) {
	t.Parallel()
	for _, yaml := range []string{
		"{game: yacht, games: 2000, " + lateStart + ", strategies: [optimal, {play: greedy, mistakes: 0.2}]}",
		"{game: express, games: 2000, " + threeMarksLeft + `, tournament: {seats: 2},
			strategies: [optimal, random, {play: greedy, habits: [stop_when_ahead: {by: 0}]}]}`,
	} {
		c := read(t, yaml)
		for _, s := range play(t, yaml).Strategies {
			for _, game := range [][3]int{{int(s.BestGame.Game), s.BestGame.Table, s.Max}, {int(s.WorstGame.Game), s.WorstGame.Table, s.Min}} {
				which := replay.Request{Strategy: s.Name, Seed: c.Seed, Game: int64(game[0]), Table: game[1]}
				replay := must(c.Game.Replay(t.Context(), must(c.Lineup()), which, strategies.Options{}))
				if replay.Score != game[2] || s.Name == "optimal" && math.Abs(replay.Loss) > 0.01 {
					t.Errorf("%+v ends on %d with a loss of %v, want %d", which, replay.Score, replay.Loss, game[2])
				}
			}
		}
	}
}

func TestAnExpressionThatFailsEndsTheRun(t *testing.T) {
	t.Parallel()
	_, err := tryToPlay(t, `{game: express, games: 100, strategies: [{play: greedy, habits: [prefer: "rows[low + high]"]}]}`, 0)
	if err == nil || !strings.Contains(err.Error(), `the expression "rows[low + high]" failed at --rows`) {
		t.Error(err)
	}
}
