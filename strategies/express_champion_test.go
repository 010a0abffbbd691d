package strategies_test

import (
	"errors"
	"strings"
	"testing"

	"fivedice/internal/blocks"
	"fivedice/internal/registry"
	"fivedice/internal/training"
	"fivedice/sim"
	"fivedice/sim/express"
	"fivedice/strategies"
)

func TestExpressChampionPlaysAlikeOnAnyNumberOfWorkersAndInAnySeat(t *testing.T) {
	t.Parallel()
	gamesWith := func(opponents string, workers int) string {
		config := read(t, "{game: express, strategies: [champion], opponents: ["+opponents+"]}")
		experiment := must(config.Game.Experiment(t.Context(), must(config.Lineup()), strategies.Options{}))
		tally := experiment.NewTally(1, 1)
		if err := experiment.Play(t.Context(), tally, 1100, blocks.Options{Workers: workers}); err != nil {
			t.Fatal(err)
		}
		champion := &tally.Summary().Strategies[0]
		return gamesOf(champion) + asJSON(champion.WinShare)
	}
	want := gamesWith("expert, weighted, seasoned", 1)
	if gamesWith("expert, weighted, seasoned", 2) != want {
		t.Error("the number of workers changes its games")
	}
	if gamesWith("seasoned, expert, weighted", 1) != want {
		t.Error("the order of its opponents changes its games")
	}
	if gamesWith("expert, weighted, blog", 1) == want {
		t.Error("another opponent does not change its games")
	}
}

func TestHabitsAndMistakesLieOverExpressChampion(t *testing.T) {
	t.Parallel()
	summary := play(t, `{game: express, games: 1000, opponents: [expert], strategies: [
		champion,
		{name: idle, play: champion, habits: [max_rows: 11]},
		{name: narrow, play: champion, habits: [always_discard: [3, 4]]},
		{name: sloppy, play: champion, mistakes: 0.2}]}`)
	checkAlike(t, summary)
	plain := &summary.Strategies[0]
	for _, hampered := range summary.Strategies[2:] {
		if hampered.WinShareCI95[1] > plain.WinShareCI95[0] {
			t.Errorf("%s wins %v, and champion %v", hampered.Name, hampered.WinShare, plain.WinShare)
		}
	}
}

// shortTrackModels trains both players briefly, under a house rule.
func shortTrackModels(t *testing.T) (rules express.Rules, forExpert, forChampion []byte) {
	t.Helper()
	rules = must(express.Preset("standard"))
	rules.Track = 2
	forExpert = must(training.Express(t.Context(), rules, training.Plan{Rounds: 1}))
	rounds := 0
	plan := training.Plan{Player: "champion", Rounds: 1, OnRound: func(done int) { rounds += done }}
	forChampion = must(training.Express(t.Context(), rules, plan))
	if rounds != 1 {
		t.Errorf("the rounds that were reported add up to %d", rounds)
	}
	return rules, forExpert, forChampion
}

func TestExpressChampionSaysWhyAModelDoesNotFit(t *testing.T) {
	t.Parallel()
	rules, forExpert, forChampion := shortTrackModels(t)
	house := must(strategies.Express(rules, express.Sheet{}))
	standard := must(strategies.Express(must(express.Preset("standard")), express.Sheet{}))
	const command = "fivedice train express --player champion --rules standard --set track=2"
	for _, c := range []struct {
		game   *strategies.Builder[express.Turn]
		player string
		model  []byte
		want   string
	}{
		{game: house, player: "champion", want: "champion has no built-in model for house rules; make one with `" + command},
		{game: house, player: "champion", model: forExpert, want: "for expert, not champion; make one for champion with `" + command},
		{game: standard, player: "expert", model: forChampion, want: "other rules (--rules standard --set track=2)"},
		{game: house, player: "champion", model: []byte{}, want: "not a fivedice model"},
		{game: house, player: "champion", model: forChampion[:1000], want: "cut short"},
		{game: standard, player: "champion", model: forChampion, want: "other rules (--rules standard --set track=2)"},
	} {
		_, err := c.game.Check(strategies.Spec{Player: c.player, Model: c.model})
		if err == nil || !strings.Contains(err.Error(), c.want) || errors.Is(err, registry.ErrNoModel) != (c.model == nil) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}

	spec := strategies.Spec{Name: "own", Player: "champion", Model: forChampion}
	if watches, err := house.Check(spec); err != nil || !watches {
		t.Errorf("its own model: %v, %v", watches, err)
	}
}

func TestExpertPlaysByTheExpertInAChampionsModel(t *testing.T) {
	t.Parallel()
	rules, forExpert, forChampion := shortTrackModels(t)
	lineup := strategies.Lineup{Strategies: []strategies.Spec{
		{Name: "own file", Player: "expert", Model: forExpert},
		{Name: "champion's file", Player: "expert", Model: forChampion},
	}}
	builder := must(strategies.Express(rules, express.Sheet{}))
	experiment := must(builder.Experiment(t.Context(), lineup, strategies.Options{}))
	if changed := must(sim.Run(t.Context(), experiment, 1, 500)).Pairs[0].Changed; changed != 0 {
		t.Errorf("the scores differ in %v of the games", changed)
	}
}

func TestChampionsTrainingBuildsOnAGivenExpert(t *testing.T) {
	t.Parallel()
	rules, forExpert, forChampion := shortTrackModels(t)
	plan := training.Plan{Player: "champion", Rounds: 1, ExpertModel: forExpert}
	if string(must(training.Express(t.Context(), rules, plan))) != string(forChampion) {
		t.Error("it differs from the model that trained the same expert itself")
	}

	for want, plan := range map[string]training.Plan{
		"expert or champion": {Player: "greedy", Rounds: 1},
		"takes no target":    {Player: "champion", Rounds: 1, Target: new(600)},
		"only champion's":    {Rounds: 1, ExpertModel: forExpert},
		"other rules":        {Player: "champion", Rounds: 1, ExpertModel: forExpert},
	} {
		_, err := training.Express(t.Context(), must(express.Preset("boxed")), plan)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
