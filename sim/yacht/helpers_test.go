package yacht

import (
	"context"
	"encoding/json"
	"flag"
	"slices"

	"pgregory.net/rapid"

	"fivedice/internal/blocks"
	"fivedice/sim"
	"fivedice/sim/dice"
)

func init() { _ = flag.Set("rapid.seed", "1") } // Seeded, so that a run repeats; -rapid.seed overrides it.

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// handOf reads a hand such as "12556".
func handOf(digits string) dice.Hand {
	var faces []int
	for _, digit := range digits {
		faces = append(faces, int(digit-'0'))
	}
	return must(dice.HandOf(faces...))
}

// drawRules draws any preset, with any house rules.
func drawRules(t *rapid.T) *Rules {
	rules := must(Preset(rapid.SampledFrom(Presets()).Draw(t, "preset")))
	rules.Bonus = rapid.IntRange(0, 1000).Draw(t, "bonus")
	rules.BonusAt = rapid.IntRange(1, 105).Draw(t, "bonus at")
	rules.Rolls = rapid.IntRange(1, 5).Draw(t, "rolls")
	rules.YachtPoints = rapid.IntRange(1, 1000).Draw(t, "yacht points")
	if rules.Joker != NoJoker {
		rules.Joker = rapid.SampledFrom([]Joker{ForcedJoker, FreeJoker, NoJoker}).Draw(t, "joker")
	}
	if rules.Name() == jokerPreset {
		rules.ExtraYachtPoints = rapid.IntRange(0, maxExtraYachtPoints).Draw(t, "extra yacht points")
	}
	boxPoints := rapid.IntRange(1, maxBoxPoints)
	rules.SmallStraightPoints = boxPoints.Draw(t, "small straight")
	rules.LargeStraightPoints = boxPoints.Draw(t, "large straight")
	rules.FullHousePoints = rapid.OneOf(rapid.Just(SumOfDice), boxPoints).Draw(t, "full house")
	rules.InOrder = rapid.IntRange(0, 3).Draw(t, "order") == 3
	return &rules
}

// drawHand draws any hand, with five alike far more often than dice give it.
func drawHand(t *rapid.T) dice.Hand {
	if rapid.Bool().Draw(t, "five alike") {
		face := rapid.IntRange(1, 6).Draw(t, "face")
		return must(dice.HandOf(face, face, face, face, face))
	}
	return dice.Hand(rapid.IntRange(0, dice.Hands-1).Draw(t, "hand"))
}

// drawBox draws a box in which the hand may go.
func drawBox(t *rapid.T, rules *Rules, sheet Sheet, hand dice.Hand) Box {
	return rapid.SampledFrom(slices.Collect(rules.Fillable(sheet.Open(), hand).All())).Draw(t, "box")
}

// drawSheet draws a sheet that legal play can reach, with 1 to mostOpen boxes open.
func drawSheet(t *rapid.T, rules *Rules, mostOpen int) Sheet {
	open := rapid.IntRange(1, mostOpen).Draw(t, "open boxes")
	sheet := rules.EmptySheet()
	for sheet.Open().Len() > open {
		hand := drawHand(t)
		sheet = rules.Fill(sheet, hand, drawBox(t, rules, sheet, hand))
	}
	return sheet
}

// outcome is what an experiment gave.
type outcome struct {
	scores  []float64 // the first strategy's, by game
	summary string    // as JSON
}

// playGames plays the first games of seed 1, on one worker.
func playGames(t rapid.TB, game sim.Game[Turn], lineup sim.Lineup[Turn], games int) outcome {
	t.Helper()
	experiment := must(sim.NewExperiment(game, lineup))
	tally := experiment.NewTally(1, 1)
	var scores []float64
	keepScores := func(block *blocks.Block) error {
		_, count := block.Games()
		for i := range count {
			scores = append(scores, block.Score(0, i))
		}
		return nil
	}
	options := blocks.Options{Workers: 1, OnBlock: keepScores}
	if err := experiment.Play(context.Background(), tally, int64(games), options); err != nil {
		t.Fatal(err)
	}
	return outcome{scores: scores, summary: string(must(json.Marshal(tally.Summary())))}
}

// alone is a lineup of one player.
func alone(player sim.Player[Turn], traits sim.Traits) sim.Lineup[Turn] {
	return sim.Lineup[Turn]{Strategies: []sim.Strategy[Turn]{{Name: "tested", Player: player, Traits: traits}}}
}

// randomMove chooses any of a turn's moves, by the turn's own luck.
func randomMove(turn Turn) sim.Move { return sim.Move(turn.Spot().Luck().Pick(uint64(turn.Moves()))) }
