package sim_test

import (
	"context"
	"math"
	"testing"

	"fivedice/internal/blocks"
	"fivedice/internal/sample"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/express"
	"fivedice/sim/yacht"
)

func TestMissingArgumentsAreErrors(t *testing.T) {
	t.Parallel()
	lineup := expressLineup{Strategies: randomStrategies[express.Turn](1)}
	_, err := sim.NewExperiment(nil, lineup)
	wantError(t, err, "game is nil")
	player := expressFunc(firstMove[express.Turn])
	for want, strategy := range map[string]expressStrategy{
		"no player":       {Name: "a", Player: expressFunc(nil)},
		"cannot be saved": {Name: "a", Player: player, Traits: sim.Traits{Exact: &sim.Exact{Mean: math.NaN()}}},
		"its recipe":      {Name: "a", Player: player, Traits: sim.Traits{Recipe: &sim.Recipe{Habits: []string{"h"}}}},
	} {
		_, err := sim.NewExperiment(expressGame(), expressLineup{Strategies: []expressStrategy{strategy}})
		wantError(t, err, want)
	}

	for _, e := range []*sim.Experiment{nil, {}} {
		_, err := sim.Run(t.Context(), e, seed, 1)
		wantError(t, err, "NewExperiment")
	}
	e := expressAtOneTable()
	var noContext context.Context
	_, err = sim.Run(noContext, e, seed, 1)
	wantError(t, err, "context is nil")
	for _, tally := range []*sim.Tally{nil, {}} {
		wantError(t, e.Play(t.Context(), tally, 1, blocks.Options{}), "NewTally")
		wantError(t, e.NewTally(seed, 1).Append(tally), "NewTally")
		wantError(t, tally.Append(e.NewTally(seed, 1)), "NewTally")
	}
}

func TestZeroValuesAreEmpty(t *testing.T) {
	t.Parallel()
	equal(t, "the strategies of the zero tally", len(new(sim.Tally).Summary().Strategies), 0)
	equal(t, "the strategies of an empty tally", len(yachtTournament().NewTally(seed, 1).Summary().Strategies), 0)
	share, interval := new(sim.StrategySummary).AtLeast(0)
	equal(t, "the share of no games", share, 0)
	equal(t, "its interval", interval, nil)
	_, compared := new(sim.Summary).Difference("a", "b")
	equal(t, "whether nobody was compared", compared, false)
	noValues := sim.SeriesList{{SeriesInfo: sim.SeriesInfo{Name: "a"}}, {SeriesInfo: sim.SeriesInfo{Name: "b", Labels: []string{"x"}}}}
	equal(t, "series without values", asJSON(noValues), `{"a":{},"b":{}}`)

	var spot sim.Spot
	spot.NoteChanged(1)
	spot.NoteMistake("phase", "kind", 1, nil)
	equal(t, "what the zero spot holds", uint64(spot.Game())+uint64(spot.Luck())+spot.Changed(), 0)
	wantError(t, spot.IllegalMove(1, "here"), "illegal move")
}

func TestAPlayersNonsenseIsAnError(t *testing.T) {
	t.Parallel()
	for _, watches := range []bool{false, true} {
		traits := sim.Traits{Watches: watches}
		for _, move := range []sim.Move{15, 63, 64, 255} {
			inExpress := expressLineup{Opponents: randomStrategies[express.Turn](1), Strategies: []expressStrategy{
				{Name: "a", Traits: traits, Player: expressFunc(func(express.Turn) sim.Move { return move })},
			}}
			_, err := sim.Run(t.Context(), must(sim.NewExperiment(expressGame(), inExpress)), seed, 5)
			wantError(t, err, "illegal move")
			inYacht := yachtLineup{Opponents: randomStrategies[yacht.Turn](1), Strategies: []yachtStrategy{
				{Name: "a", Traits: traits, Player: yachtFunc(func(yacht.Turn) sim.Move { return move })},
			}}
			_, err = sim.Run(t.Context(), must(sim.NewExperiment(yachtGame(yacht.Choice), inYacht)), seed, 5)
			wantError(t, err, "illegal move")
		}
	}
}

func TestAPanicOnAWorkerIsAnErrorThatKeepsTheGamesSoFar(t *testing.T) {
	t.Parallel()
	player := yachtFunc(func(turn yacht.Turn) sim.Move {
		if turn.Spot().Game() == 2000 {
			panic("out of ideas")
		}
		return firstMove(turn)
	})
	lineup := yachtLineup{Strategies: []yachtStrategy{{Name: "a", Player: player}}}
	e := must(sim.NewExperiment(yachtGame(yacht.Choice), lineup))
	tally := e.NewTally(seed, 1)
	wantError(t, e.Play(t.Context(), tally, 3000, blocks.Options{Workers: 1}), "out of ideas")
	const mostInABlock = 1024
	if _, kept := tally.Games(); kept < 2000-mostInABlock || kept >= 2000 {
		t.Errorf("%d games were kept", kept)
	}

	options := blocks.Options{Workers: 2, OnBlock: func(block *blocks.Block) error {
		block.Score(7, 0)
		return nil
	}}
	wantError(t, e.Play(t.Context(), e.NewTally(seed, 1), 1500, options), "out of range")
}

func TestOnlySensibleLossesAreNoted(t *testing.T) {
	t.Parallel()
	player := yachtFunc(func(turn yacht.Turn) sim.Move {
		for _, loss := range []float64{math.NaN(), math.Inf(1), math.Inf(-1), 1e300, -1, 2} {
			turn.Spot().NoteMistake("phase", "kind", loss, nil)
		}
		return firstMove(turn)
	})
	strategy := yachtStrategy{Name: "a", Player: player, Traits: sim.Traits{Judge: "judge"}}
	summary, _ := play(t, yachtGame(yacht.Choice), yachtLineup{Strategies: []yachtStrategy{strategy}}, 3)
	equal(t, "the loss", summary.Strategies[0].Regret.Loss, 2)
}

func TestZeroYachtRulesAndTurnsHaveNoBoxes(t *testing.T) {
	t.Parallel()
	var rules yacht.Rules
	sheet := rules.EmptySheet()
	equal(t, "the name", rules.Name(), "")
	equal(t, "the boxes", rules.Boxes()|sheet.Open()|rules.Fillable(0, 0), 0)
	equal(t, "the points", rules.Points(0, 0, yacht.Ones), 0)
	equal(t, "the score", rules.Fill(sheet, 0, yacht.Ones).Score(), 0)
	equal(t, "whether any rule differs", len(rules.HouseRules()) > 0, true)
	_, err := rules.Sheet(yacht.Upper, 0, 0, false)
	wantError(t, err, "preset")
	_, err = yacht.NewGame(rules, sheet)
	wantError(t, err, "preset")

	for _, turn := range []yacht.Turn{{}, rules.Turn(sheet, 0, 0), yacht.Turn{}.At(sheet, 0, 0)} {
		turn.AskForSmallBatches()
		equal(t, "the moves", turn.Moves(), 0)
		equal(t, "the rules' boxes", turn.Rules().Boxes(), 0)
		equal(t, "the game", turn.Spot().Game(), 0)
		equal(t, "a move in words", turn.Describe(0), "ones for 0")
		for range turn.Opponents() {
			t.Error("it has an opponent")
		}
	}
	clubhouse := must(yacht.Preset("clubhouse"))
	equal(t, "five alike in no box", clubhouse.Points(0, 0, 200), 0)
}

func TestZeroExpressValuesMarkNothing(t *testing.T) {
	t.Parallel()
	var rules express.Rules
	var sheet express.Sheet
	_, err := express.NewGame(rules, sheet)
	wantError(t, err, "preset")
	equal(t, "the house rules", len(rules.HouseRules()), 0)

	standard := must(express.Preset("standard"))
	for _, split := range []express.Split{{}, express.NewSplit(7, 2, 2), express.NewSplit(1, 2, 13)} {
		standard.Play(&sheet, split)
		equal(t, "the sheet", sheet, express.Sheet{})
		equal(t, "the score after", standard.ScoreAfter(&sheet, split), 0)
	}
	equal(t, "the score of no row", standard.RowScore(1, 7)+standard.RowScore(13, 7), 0)
	equal(t, "the marks of no row", sheet.Marks(1)+sheet.Marks(13), 0)
	// Split.Fifth gives 0 on a free throw.
	equal(t, "the marks of no face", sheet.Fifth(0)+sheet.Fifth(7), 0)
	equal(t, "the set of no face", express.FacesOf(-1, 0, 7), 0)
	equal(t, "whether no face is in a set", express.FacesOf(1, 6).Has(0), false)
	equal(t, "the dice that show no face", dice.Hand(0).Count(-1)+dice.Hand(0).Count(7), 0)

	for _, turn := range []express.Turn{{}, express.Turn{}.At(sheet, 0)} {
		equal(t, "the moves", turn.Moves(), 0)
		equal(t, "the rules", *turn.Rules(), rules)
		equal(t, "the game", turn.Spot().Game(), 0)
		for range turn.Opponents() {
			t.Error("it has an opponent")
		}
	}
}

func TestTooSmallASampleGivesNaN(t *testing.T) {
	t.Parallel()
	one := sample.Differences([]int64{3}, []int64{1}, 1)
	equal(t, "the mean of one", one.Mean(), 2)
	equal(t, "whether its margin is NaN", math.IsNaN(one.Margin(0.05)), true)
	for _, s := range []sample.Sample{
		{},
		{Count: 50, Unit: 1},
		sample.Differences(nil, nil, 1),
		sample.Differences([]int64{1, 2}, []int64{1}, 1),
		sample.Differences([]int64{1, 2}, []int64{3, 5}, 0),
	} {
		for _, figure := range []float64{s.Mean(), s.Variance(), s.StandardError(), s.Margin(0.05)} {
			equal(t, "whether a figure is NaN", math.IsNaN(figure), true)
		}
	}
}
