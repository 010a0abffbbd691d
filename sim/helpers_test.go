package sim_test

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"math"

	"pgregory.net/rapid"

	"fivedice/internal/blocks"
	"fivedice/internal/limits"
	"fivedice/internal/seat"
	"fivedice/sim"
	"fivedice/sim/express"
	"fivedice/sim/yacht"
)

func init() { _ = flag.Set("rapid.seed", "1") } // Seeded, so that a run repeats; -rapid.seed overrides it.

// seed is the seed of every test that needs only one.
const seed = 1

// tester is what *testing.T and *rapid.T have in common.
type tester interface {
	Helper()
	Context() context.Context
	Errorf(format string, args ...any)
	Fatal(args ...any)
}

type (
	expressLineup   = sim.Lineup[express.Turn]
	expressStrategy = sim.Strategy[express.Turn]
	expressFunc     = sim.PlayerFunc[express.Turn]
	yachtLineup     = sim.Lineup[yacht.Turn]
	yachtStrategy   = sim.Strategy[yacht.Turn]
	yachtFunc       = sim.PlayerFunc[yacht.Turn]
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func asJSON[T any](value T) string { return string(must(json.Marshal(value))) }

func near(t tester, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) { // Written so that NaN fails.
		t.Errorf("%s is %v, want %v ± %v", what, got, want, tolerance)
	}
}

func equal[T comparable](t tester, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func expressGame() sim.Game[express.Turn] {
	return must(express.NewGame(must(express.Preset("standard")), express.Sheet{}))
}

// yachtGame returns a short game of Yacht, which starts with just some boxes open.
func yachtGame(open ...yacht.Box) sim.Game[yacht.Turn] {
	rules := must(yacht.Preset("clubhouse"))
	return must(yacht.NewGame(rules, must(rules.Sheet(yacht.BoxesOf(open...), 0, 0, false))))
}

// firstMove always makes the lowest move. In Yacht, that scores the first roll.
func firstMove[T sim.Turn[T]](turn T) sim.Move { return turn.Moves().First() }

// randomStrategies returns strategies that choose at random, each in its own way.
func randomStrategies[T sim.Turn[T]](count int) []sim.Strategy[T] {
	strategies := make([]sim.Strategy[T], count)
	for n := range strategies {
		strategies[n].Name = fmt.Sprint("player ", n)
		strategies[n].Player = sim.PlayerFunc[T](func(turn T) sim.Move {
			return sim.Move(turn.Spot().Luck().Branch(n).Pick(uint64(turn.Moves())))
		})
	}
	return strategies
}

// withNotes makes a strategy note habits and mistakes at random, so that a tally has some.
func withNotes[T sim.Turn[T]](strategy sim.Strategy[T]) sim.Strategy[T] {
	choose := strategy.Player.(sim.PlayerFunc[T])
	strategy.Habits = []string{"one", "two"}
	strategy.Judge = "judge"
	strategy.Player = sim.PlayerFunc[T](func(turn T) sim.Move {
		spot := turn.Spot()
		if luck := spot.Luck(); luck%16 == 0 {
			spot.NoteChanged(uint64(luck) % 3)
			spot.NoteMistake("phase", "kind", float64(luck%101)/10, func() seat.Example {
				return seat.Example{Position: fmt.Sprint(spot.Game(), spot.Step())}
			})
		}
		return choose(turn)
	})
	return strategy
}

// drawLineup draws random strategies, seated at one table, in a tournament or against opponents.
func drawLineup[T sim.Turn[T]](t *rapid.T) sim.Lineup[T] {
	lineup := sim.Lineup[T]{Strategies: randomStrategies[T](rapid.IntRange(2, 4).Draw(t, "strategies"))}
	lineup.Strategies[0] = withNotes(lineup.Strategies[0])
	for i := range lineup.Strategies {
		if rapid.Bool().Draw(t, "makes mistakes") {
			lineup.Strategies[i].Recipe = &sim.Recipe{Player: lineup.Strategies[i].Name, Mistakes: 1}
			lineup.Strategies[i].Recipe.Habits = lineup.Strategies[i].Habits
		}
	}
	lineup.Strategies[1].Added = rapid.Bool().Draw(t, "added")
	switch rapid.SampledFrom([]string{"tournament", "opponents", "one table"}).Draw(t, "seating") {
	case "one table":
		return lineup // Nobody may watch there.
	case "tournament":
		lineup.Seats = rapid.IntRange(2, len(lineup.Strategies)).Draw(t, "seats")
	case "opponents":
		lineup.Opponents = randomStrategies[T](rapid.IntRange(1, limits.MaxSeats-1).Draw(t, "opponents"))
	}
	for _, entrants := range [][]sim.Strategy[T]{lineup.Strategies, lineup.Opponents} {
		for i := range entrants {
			entrants[i].Watches = rapid.Bool().Draw(t, "watches")
		}
	}
	return lineup
}

// drawExperiment draws a game and a lineup.
func drawExperiment(t *rapid.T) *sim.Experiment {
	if rapid.Bool().Draw(t, "express") {
		return must(sim.NewExperiment(expressGame(), drawLineup[express.Turn](t)))
	}
	return must(sim.NewExperiment(yachtGame(yacht.Ones, yacht.Choice), drawLineup[yacht.Turn](t)))
}

// tallyOf plays some games from game number first.
func tallyOf(t tester, e *sim.Experiment, first, games int64, workers int) *sim.Tally {
	t.Helper()
	tally := e.NewTally(seed, first)
	if err := e.Play(t.Context(), tally, games, blocks.Options{Workers: workers}); err != nil {
		t.Fatal(err)
	}
	return tally
}

// play returns the summary, and the scores by strategy and game. It uses one worker,
// so the players may keep counts without a lock.
func play[T sim.Turn[T]](
	t tester, game sim.Game[T], lineup sim.Lineup[T], games int64,
) (*sim.Summary, [][]float64) {
	t.Helper()
	scores := make([][]float64, len(lineup.Strategies))
	keepScores := func(block *blocks.Block) error {
		_, count := block.Games()
		for strategy := range scores {
			for i := range count {
				scores[strategy] = append(scores[strategy], block.Score(strategy, i))
			}
		}
		return nil
	}
	e := must(sim.NewExperiment(game, lineup))
	tally := e.NewTally(seed, 1)
	if err := e.Play(t.Context(), tally, games, blocks.Options{Workers: 1, OnBlock: keepScores}); err != nil {
		t.Fatal(err)
	}
	return tally.Summary(), scores
}

// playRandomExpress plays Express with some random strategies at one table.
func playRandomExpress(t tester, strategies int, games int64) (*sim.Summary, [][]float64) {
	t.Helper()
	return play(t, expressGame(), expressLineup{Strategies: randomStrategies[express.Turn](strategies)}, games)
}
