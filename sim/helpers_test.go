package sim_test

import (
	"encoding/json"
	"fmt"
	"math"
	"testing"

	"fivedice/sim"
	"fivedice/sim/express"
	"fivedice/sim/yacht"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %v, want %v ± %v", what, got, want, tolerance)
	}
}

func expressGame() sim.Game[express.Turn] {
	return must(express.NewGame(must(express.Preset("standard")), express.Sheet{}))
}

// yachtGame starts with just some boxes open.
func yachtGame(open ...yacht.Box) sim.Game[yacht.Turn] {
	rules := must(yacht.Preset("clubhouse"))
	return must(yacht.NewGame(rules, must(rules.Sheet(yacht.BoxesOf(open...), 0, 0, false))))
}

// atRandom returns players that choose at random, each in its own way.
func atRandom[T sim.Turn[T]](count int) (all []sim.Strategy[T]) {
	for n := range count {
		all = append(all, sim.Strategy[T]{Name: fmt.Sprint("player ", n), Player: sim.PlayerFunc[T](func(turn T) sim.Move {
			return sim.Move(turn.Spot().Luck().Branch(n).Pick(uint64(turn.Moves())))
		})})
	}
	return all
}

// play returns the summary, and each strategy's score in every game.
func play[T sim.Turn[T]](t *testing.T, game sim.Game[T], lineup sim.Lineup[T], games int64) (*sim.Summary, [][]float64) {
	t.Helper()
	e, scores := must(sim.NewExperiment(game, lineup)), make([][]float64, len(lineup.Strategies))
	tally := e.NewTally(1, 1)
	err := e.Play(t.Context(), tally, games, sim.Options{Workers: 1, OnBlock: func(b *sim.Block) error {
		_, count := b.Games()
		for strategy := range scores {
			for i := range count {
				scores[strategy] = append(scores[strategy], b.Score(strategy, i))
			}
		}
		return nil
	}})
	if err != nil {
		t.Fatal(err)
	}
	return tally.Summary(), scores
}

func asJSON[T any](value T) string { return string(must(json.Marshal(value))) }
