package strategies_test

import (
	"encoding/json"
	"reflect"
	"testing"

	"fivedice/internal/games"
	"fivedice/internal/replay"
	"fivedice/internal/training"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/express"
	"fivedice/strategies"
)

func TestAdviceHasTheFieldsOfBothGamesAndReadsBackFromJSON(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		keys  string
		faces []int
	}{
		{"game: yacht, start: {open: [choice, yacht]}", []int{1, 2, 4, 4, 6}},
		{"game: express", []int{1, 2, 4, 4, 6}},
		{"game: express, rules: {may_stop: true}, " + threeMarksLeft, []int{3, 3, 4, 4, 5}}, // a free throw
	} {
		question := strategies.Question{Hand: new(must(dice.HandOf(c.faces...)))}
		advice := must(table(t, c.keys).Game.Advise(t.Context(), question))
		for _, move := range advice.Moves {
			isYachts := move.Box != "" || move.Keep != nil
			isExpresss := move.Sums[0] != 0 || move.Fifth != nil
			if isYachts == isExpresss || isYachts != (advice.Game == "yacht") {
				t.Errorf("%s: %s", c.keys, asJSON(move))
			}
		}
		again := new(strategies.Advice)
		if err := json.Unmarshal([]byte(asJSON(advice)), again); err != nil || !reflect.DeepEqual(again, advice) {
			t.Errorf("%s: %s reads back as %s (%v)", c.keys, asJSON(advice), asJSON(again), err)
		}
	}
}

func TestMisuseIsAnErrorAndNoPanic(t *testing.T) {
	t.Parallel()
	for _, keys := range []string{"game: yacht, start: {open: [choice]}", "game: express"} {
		game := table(t, keys).Game
		greedy := strategies.Lineup{Strategies: []strategies.Spec{{Name: "greedy", Player: "greedy"}}}
		errorOf := func(_ any, err error) error { return err }
		for what, err := range map[string]error{
			"a hand that does not exist": errorOf(game.Advise(t.Context(), strategies.Question{Hand: new(dice.Hand(255))})),
			"an empty lineup":            errorOf(game.Experiment(t.Context(), strategies.Lineup{}, strategies.Options{})),
			"a habit without its value":  errorOf(game.CheckHabit(strategies.Habit{Name: "stop_at"})),
			"a replay of no strategy":    errorOf(game.Replay(t.Context(), greedy, replay.Request{}, strategies.Options{})),
			"a replay of game 0":         errorOf(game.Replay(t.Context(), greedy, replay.Request{Strategy: "greedy"}, strategies.Options{})),
			"an empty training":          errorOf(training.Express(t.Context(), must(express.Preset("boxed")), training.Plan{})),
			"an empty setup":             errorOf(games.Open(game.Catalogue().Name, games.Keys{})),
			"a game without a name":      errorOf(games.Open("", games.Keys{})),
		} {
			if err == nil {
				t.Errorf("%s: %s is taken", keys, what)
			}
		}
		for _, name := range []string{"no such habit", "stop_when_ahead", "stop_at"} {
			if label := game.Catalogue().Label(strategies.Habit{Name: name}); label != name {
				t.Errorf("%s without a value has the label %q", name, label)
			}
		}
	}
}

func TestAReplayUnderHouseRulesValuesEveryMove(t *testing.T) {
	t.Parallel()
	const yaml = "{game: express, rules: {penalty: 100}, games: 100, strategies: [seasoned]}"
	config := read(t, yaml)
	best := play(t, yaml).Strategies[0].BestGame
	which := replay.Request{Strategy: "seasoned", Seed: config.Seed, Game: best.Game}
	replay := must(config.Game.Replay(t.Context(), must(config.Lineup()), which, strategies.Options{}))
	first := replay.Steps[0]
	last := replay.Steps[len(replay.Steps)-1]
	if replay.Score != best.Score || first.Best == "" || first.Exact || last.Best == "" || !last.Exact {
		t.Errorf("game %d, of score %d, is replayed as %s", best.Game, best.Score, asJSON(replay))
	}
}

func TestStrategiesBuiltOneByOneMakeTheirMistakesAsInATournament(t *testing.T) {
	t.Parallel()
	builder := must(strategies.Express(must(express.Preset("standard")), express.Sheet{}))
	specs := []strategies.Spec{{Name: "a", Player: "greedy", Mistakes: 0.3}, {Name: "b", Player: "greedy", Mistakes: 0.3}}
	lineup := sim.Lineup[express.Turn]{Seats: 2}
	for _, spec := range specs {
		lineup.Strategies = append(lineup.Strategies, must(builder.Strategy(t.Context(), spec)))
	}
	oneByOne := must(sim.Run(t.Context(), must(sim.NewExperiment(builder.Game(), lineup)), 1, 500))
	tournament := must(builder.Experiment(t.Context(), strategies.Lineup{Strategies: specs, Seats: 2}, strategies.Options{}))
	if oneByOne.Pairs[0].Tie > 0.1 || asJSON(oneByOne) != asJSON(must(sim.Run(t.Context(), tournament, 1, 500))) {
		t.Errorf("they tie in %v of the games, or play otherwise than in a tournament", oneByOne.Pairs[0].Tie)
	}
}

func TestAReadyMadeStrategyCanBeBuiltByItsName(t *testing.T) {
	t.Parallel()
	for _, named := range games.CatalogueOf("express").Strategies {
		config := read(t, "{game: express, games: 300, strategies: [{name: mine, play: "+named.Name+", habits: [prolong]}]}")
		spec := strategies.Spec{Name: "mine", Player: named.Name, Habits: []strategies.Habit{{Name: "prolong"}}}
		if _, err := config.Game.Check(spec); err != nil {
			t.Fatal(err)
		}
		experiment := must(config.Game.Experiment(t.Context(), strategies.Lineup{Strategies: []strategies.Spec{spec}}, strategies.Options{}))
		if asJSON(must(sim.Run(t.Context(), experiment, 1, 300))) != asJSON(must(tryConfig(t, config, 0))) {
			t.Errorf("%s plays otherwise than in a config", named.Name)
		}
	}
}
