package sim_test

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"fivedice/sim"
	"fivedice/sim/express"
	"fivedice/sim/yacht"
)

func experiments() map[string]*sim.Experiment {
	watching := atRandom[yacht.Turn](3)
	watching[1].Watches = true
	return map[string]*sim.Experiment{
		"express":           must(sim.NewExperiment(expressGame(), sim.Lineup[express.Turn]{Strategies: atRandom[express.Turn](3)})),
		"express opponents": must(sim.NewExperiment(expressGame(), sim.Lineup[express.Turn]{Strategies: atRandom[express.Turn](1), Opponents: atRandom[express.Turn](2)})),
		"yacht tournament":  must(sim.NewExperiment(yachtGame(yacht.Sixes, yacht.Choice), sim.Lineup[yacht.Turn]{Strategies: watching, Seats: 2})),
	}
}

func tallyOf(t *testing.T, e *sim.Experiment, first, games int64, workers int) *sim.Tally {
	t.Helper()
	tally := e.NewTally(5, first)
	if err := e.Play(t.Context(), tally, games, sim.Options{Workers: workers}); err != nil {
		t.Fatal(err)
	}
	return tally
}

func TestWorkersAndSlicesGiveTheSameBytes(t *testing.T) {
	const games = 17_000
	for name, e := range experiments() {
		want := asJSON(tallyOf(t, e, 1, games, 1))
		for _, workers := range []int{3, 16} {
			if asJSON(tallyOf(t, e, 1, games, workers)) != want {
				t.Errorf("%s: %d workers give another tally", name, workers)
			}
		}
		var joined sim.Tally
		err := errors.Join(json.Unmarshal([]byte(asJSON(tallyOf(t, e, 1, 777, 2))), &joined), joined.Append(tallyOf(t, e, 778, games-777, 2)))
		if err != nil || asJSON(&joined) != want {
			t.Errorf("%s: two slices give another tally (%v)", name, err)
		}
		if joined.Append(tallyOf(t, e, games+2, 1, 1)) == nil {
			t.Errorf("%s: a slice was joined across a gap", name)
		}
	}
}

func TestACancelledRunGoesOnToTheSameBytes(t *testing.T) {
	const games = 30_000
	e := experiments()["express"]
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	tally := e.NewTally(5, 1)
	err := e.Play(ctx, tally, games, sim.Options{Workers: 3, OnBlock: func(*sim.Block) error { cancel(); return nil }})
	_, played := tally.Games()
	if !errors.Is(err, context.Canceled) || played == 0 || played == games {
		t.Fatalf("after %d games: %v", played, err)
	}
	if err := e.Play(t.Context(), tally, games-played, sim.Options{}); err != nil || asJSON(tally) != asJSON(tallyOf(t, e, 1, games, 2)) {
		t.Errorf("going on gives another tally (%v)", err)
	}
}

func TestWastingRandomNumbersMovesNoDice(t *testing.T) {
	frugal := sim.PlayerFunc[express.Turn](func(turn express.Turn) sim.Move { return turn.Moves().First() })
	wasteful := sim.PlayerFunc[express.Turn](func(turn express.Turn) sim.Move {
		for stream := turn.Spot().Luck().Stream(); stream.IntN(20) > 0; {
			stream.Uint64()
		}
		return frugal(turn)
	})
	_, scores := play(t, expressGame(), sim.Lineup[express.Turn]{Strategies: []sim.Strategy[express.Turn]{{Name: "a", Player: wasteful}, {Name: "b", Player: frugal}}}, 2000)
	if !slices.Equal(scores[0], scores[1]) {
		t.Error("the scores differ")
	}
}

func TestARerollNeverShiftsTheNextTurn(t *testing.T) {
	// Each fills the yacht box first, in its own way, and then choice with the first roll.
	player := func(reroll bool) yacht.Player {
		return sim.PlayerFunc[yacht.Turn](func(turn yacht.Turn) sim.Move {
			if !turn.Sheet().Open().Has(yacht.Yacht) {
				return sim.Move(yacht.Choice)
			} else if keepNone, legal := turn.Keeping(); legal && reroll {
				return keepNone
			}
			return sim.Move(yacht.Yacht)
		})
	}
	lineup := sim.Lineup[yacht.Turn]{Strategies: []sim.Strategy[yacht.Turn]{{Name: "a", Player: player(true)}, {Name: "b", Player: player(false)}}}
	_, scores := play(t, yachtGame(yacht.Choice, yacht.Yacht), lineup, 2000)
	for i, score := range scores[0] {
		if int(score-scores[1][i])%50 != 0 {
			t.Fatalf("game %d: %v and %v", i+1, score, scores[1][i])
		}
	}
}

func TestAnIllegalMoveNamesStrategyGameAndPosition(t *testing.T) {
	cheat := sim.Strategy[express.Turn]{Name: "cheat", Player: sim.PlayerFunc[express.Turn](func(express.Turn) sim.Move { return 40 })}
	_, err := sim.Run(t.Context(), must(sim.NewExperiment(expressGame(), sim.Lineup[express.Turn]{Strategies: []sim.Strategy[express.Turn]{cheat}})), 1, 10)
	if err == nil || !strings.Contains(err.Error(), `"cheat" made illegal move 40 in game 1, at --rows`) {
		t.Error(err)
	}
}

func TestTheLastGamesThatCanBeNumbered(t *testing.T) {
	e := experiments()["express"]
	tally := tallyOf(t, e, sim.MaxGames-99, 100, 1)
	if best := tally.Summary().Strategies[0].BestGame.Game; best <= sim.MaxGames-100 || best > sim.MaxGames {
		t.Errorf("the best game is number %d", best)
	}
	if e.Play(t.Context(), tally, 1, sim.Options{}) == nil {
		t.Error("a game past the limit was played")
	}
}
