package express_test

import (
	"context"
	"encoding/json"
	"flag"

	"pgregory.net/rapid"

	"fivedice/internal/blocks"
	"fivedice/sim"
	"fivedice/sim/express"
)

func init() { _ = flag.Set("rapid.seed", "1") } // Seeded, so that a run repeats; -rapid.seed overrides it.

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// drawRules draws any preset, with any house rules.
func drawRules(t *rapid.T) *express.Rules {
	rules := must(express.Preset(rapid.SampledFrom(express.Presets()).Draw(t, "preset")))
	if rapid.Bool().Draw(t, "house rules") {
		rules.Track = rapid.IntRange(1, 20).Draw(t, "track")
		rules.Penalty = rapid.IntRange(0, 10_000).Draw(t, "penalty")
		rules.MayStop = rapid.Bool().Draw(t, "may stop")
		for row := range rules.Points {
			rules.Points[row] = rapid.IntRange(0, 10_000).Draw(t, "points")
		}
	}
	return &rules
}

// outcome is what an experiment gave.
type outcome struct {
	scores  []float64 // by game, and then by strategy
	summary string    // as JSON
}

// playGames plays the first games of seed 1, on one worker.
func playGames(t rapid.TB, game sim.Game[express.Turn], lineup sim.Lineup[express.Turn], games int) outcome {
	t.Helper()
	experiment := must(sim.NewExperiment(game, lineup))
	tally := experiment.NewTally(1, 1)
	var scores []float64
	keepScores := func(block *blocks.Block) error {
		_, count := block.Games()
		for i := range count {
			for strategy := range lineup.Strategies {
				scores = append(scores, block.Score(strategy, i))
			}
		}
		return nil
	}
	options := blocks.Options{Workers: 1, OnBlock: keepScores}
	if err := experiment.Play(context.Background(), tally, int64(games), options); err != nil {
		t.Fatal(err)
	}
	return outcome{scores: scores, summary: string(must(json.Marshal(tally.Summary())))}
}

// randomMove chooses any of a turn's moves, by the turn's own luck.
func randomMove(turn express.Turn) sim.Move {
	return sim.Move(turn.Spot().Luck().Pick(uint64(turn.Moves())))
}
