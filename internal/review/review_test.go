package review_test

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"fivedice/internal/configfile"
	"fivedice/internal/games"
	"fivedice/internal/registry"
	"fivedice/internal/replay"
	"fivedice/internal/review"
	"fivedice/sim/dice"
	"fivedice/strategies"
)

func readWritten(yaml string) *games.Written {
	return must(configfile.ReadWrittenGame("test", strings.NewReader(yaml)))
}

func reviewOf(t *testing.T, yaml string) *review.Review {
	t.Helper()
	written := readWritten(yaml)
	return must(written.Review(t.Context(), review.Options{})).Players[0]
}

// reviewedGame is a game of a run, as replay and review each see it.
type reviewedGame struct {
	replay *replay.Replay
	review *review.Review
}

// reviewRecordings plays a config's games with one of its strategies, and takes each through its file to a review.
func reviewRecordings(t *testing.T, config *configfile.Config, strategy string) []reviewedGame {
	t.Helper()
	var reviewed []reviewedGame
	for game := range config.Games {
		which := replay.Request{Strategy: strategy, Seed: config.Seed, Game: game + 1}
		replay := must(config.Game.Replay(t.Context(), must(config.Lineup()), which, strategies.Options{}))
		file := must(configfile.MarshalWrittenGame(&games.Written{Game: config.Game, Turns: replay.Written}))
		written := must(configfile.ReadWrittenGame("test", bytes.NewReader(file)))
		sameRules := asJSON(written.Game.RuleSet().HouseRules()) == asJSON(config.Game.RuleSet().HouseRules()) &&
			written.Game.RuleSet().Name() == config.Game.RuleSet().Name()
		if !sameRules || asJSON(written.Game.Position()) != asJSON(config.Game.Position()) {
			t.Fatalf("the rules or the start differ in\n%s", file)
		}
		written.Game = config.Game // That one has been solved already.
		reviewed = append(reviewed, reviewedGame{replay: replay, review: must(written.Review(t.Context(), review.Options{})).Players[0]})
	}
	return reviewed
}

// checkAddsUp requires that a finished game's score is what was expected, plus its throws' luck, less its moves' losses.
func checkAddsUp(t *testing.T, game reviewedGame) {
	t.Helper()
	review := game.review
	if !review.Finished || review.Score != game.replay.Score || len(review.Moves) != len(game.replay.Steps) {
		t.Fatalf("%s is reviewed as %s", asJSON(game.replay), asJSON(review))
	}
	var luck, loss float64
	for _, move := range review.Moves {
		luck += move.Luck
		loss += move.Loss
		if move.Loss < 0 || (move.Loss == 0) != (move.Best == move.Played) {
			t.Errorf("a move is reviewed as %s", asJSON(move))
		}
	}
	near(t, "the luck", review.Luck, luck, 1e-9)
	near(t, "the loss", review.Loss, loss, 1e-9)
	near(t, "the sum", review.Expected+luck-loss, float64(game.replay.Score), 1e-6)
}

// checkOptimalLosesNothing reviews some games of optimal. setup is a config's game, rules and start.
func checkOptimalLosesNothing(t *testing.T, games int, setup string) {
	t.Helper()
	config := read(t, fmt.Sprintf("{games: %d, strategies: [optimal], %s}", games, setup))
	for _, game := range reviewRecordings(t, config, "optimal") {
		checkAddsUp(t, game)
		if game.review.Loss != 0 || !game.review.Exact {
			t.Errorf("%s: optimal is reviewed as %s", setup, asJSON(game.review))
		}
	}
}

func TestARecordedGameOfOptimalReviewsWithNoLoss(t *testing.T) {
	t.Parallel()
	for _, setup := range []string{
		"game: express, " + threeMarksLeft,
		"game: express, rules: {preset: boxed, may_stop: true, points: {4: 90}}, " + threeMarksLeft,
		"game: yacht, rules: classic",
		"game: yacht, rules: {preset: yahtzee, joker: free, rolls: 6}, " +
			"start: {open: [twos, sixes, full_house], upper: 50, score: 200, yacht_made: true}",
	} {
		checkOptimalLosesNothing(t, 10, setup)
	}
}

// meanLuck returns the mean of some games' luck, and its standard error.
func meanLuck(games []reviewedGame) (mean, standardError float64) {
	var sum, sumOfSquares float64
	for _, game := range games {
		sum += game.review.Luck
		sumOfSquares += game.review.Luck * game.review.Luck
	}
	count := float64(len(games))
	mean = sum / count
	return mean, math.Sqrt((sumOfSquares/count - mean*mean) / (count - 1))
}

func TestWeakPlayersScoresAddUpAndTheirLuckAveragesOut(t *testing.T) {
	t.Parallel()
	const twoMarksLeft = "start: {rows: [0,0,4,7,8,9,8,4,0,0,0], fifth: {1: 7, 2: 6, 6: 7}}"
	for _, setup := range []string{
		"game: yacht, games: 150, rules: classic",
		"game: yacht, games: 150, rules: {preset: yahtzee, rolls: 5}, " +
			"start: {open: [fives, sixes, full_house, large_straight], upper: 40, score: 150, yacht_made: true}",
		"game: express, games: 60, rules: {may_stop: true}, " + twoMarksLeft,
	} {
		t.Run(setup, func(t *testing.T) {
			t.Parallel()
			config := read(t, "{strategies: [{name: weak, play: greedy, mistakes: 0.3}], "+setup+"}")
			games := reviewRecordings(t, config, "weak")
			loss := 0.0
			for _, game := range games {
				checkAddsUp(t, game)
				near(t, "the loss", game.review.Loss, game.replay.Loss, 0.02)
				loss += game.review.Loss / float64(len(games))
			}
			luck, standardError := meanLuck(games)
			near(t, "the mean luck", luck, 0, 3*standardError)
			if loss < 5 {
				t.Errorf("a weak player loses only %v points a game", loss)
			}
		})
	}
}

func TestAWholeGameOfExpressAddsUpAndIsMarkedAsAnEstimate(t *testing.T) {
	t.Parallel()
	config := read(t, "{game: express, games: 2, strategies: [blog]}")
	for _, game := range reviewRecordings(t, config, "blog") {
		checkAddsUp(t, game)
		near(t, "the loss", game.review.Loss, game.replay.Loss, 0.05)
		if game.review.Exact || game.review.Moves[0].Exact {
			t.Errorf("estimates pass for exact in %s", asJSON(game.review))
		}
	}
}

func TestTheLuckOfEveryPossibleThrowAveragesZero(t *testing.T) {
	t.Parallel()
	afterKeepingNothing := readWritten(`{game: yacht, start: {open: [fives, sixes], upper: 50, score: 140},
		turns: [{rolls: [11234], box: sixes}, {rolls: [12555], keeps: [none]}]}`)
	endgame := readWritten(`{game: express, start: {rows: [0,0,5,6,9,10,8,4,0,0,0], fifth: {1: 7, 2: 7, 6: 7}}}`)
	var yachtLuck, expressLuck float64
	for hand := range dice.Hand(dice.Hands) {
		chance := float64(hand.Ways()) / dice.Throws
		lastTurn := &afterKeepingNothing.Turns[1]
		lastTurn.Rolls = append(lastTurn.Rolls[:1], hand)
		yachtLuck += chance * must(afterKeepingNothing.Review(t.Context(), review.Options{})).Players[0].Next.Luck
		endgame.Turns = []registry.WrittenTurn{{Dice: &hand}}
		expressLuck += chance * must(endgame.Review(t.Context(), review.Options{})).Players[0].Luck
	}
	near(t, "the mean luck of a reroll", yachtLuck, 0, 1e-9)
	near(t, "the mean luck of a throw", expressLuck, 0, 0.01)
}

func TestAReviewHasTheReferenceValues(t *testing.T) {
	t.Parallel()
	// Tom Verhoeff values keeping 2,3,4 at a final 243.41, and 1,2,3,4 at 243.10.
	verhoeff := reviewOf(t, `{game: yacht, rules: {preset: yahtzee, joker: free},
		start: {open: [twos, fives, 3 of a kind, 4 of a kind, large straight, yahtzee, chance], upper: 48, score: 103},
		turns: [{rolls: [12344], keeps: [1234]}]}`)
	move := verhoeff.Moves[0]
	near(t, "the value of the best keep", verhoeff.Expected+move.Luck, 243.41, 0.005)
	near(t, "the value of the keep", move.Value, 243.10, 0.005)
	if move.Best != "keep 2,3,4" || verhoeff.Finished || verhoeff.Next != nil || verhoeff.Score != 103 {
		t.Errorf("it is reviewed as %s", asJSON(verhoeff))
	}

	endgame := reviewOf(t, `{game: express, start: {rows: [0,0,3,6,8,9,7,5,0,0,0], fifth: {1: 7, 2: 5, 6: 7}},
		turns: [{dice: 12446}]}`)
	near(t, "the start", endgame.Expected, 286.071, 0.01)
	near(t, "the luck", endgame.Luck, 331.692-286.071, 0.02)
	near(t, "the value", endgame.Value, 331.692, 0.01)
	if endgame.Next.Best != "7 and 8, fifth 2" || endgame.Next.Played != "" || len(endgame.Moves) != 0 {
		t.Errorf("it is reviewed as %s", asJSON(endgame))
	}
}

func TestAWrittenGameWithImpossibleDiceIsAnErrorAndNoPanic(t *testing.T) {
	t.Parallel()
	const noHand = dice.Hand(255)
	for game, turns := range map[string][]registry.WrittenTurn{
		"yacht": {
			{Rolls: []dice.Hand{noHand}},
			{Rolls: []dice.Hand{0}, Keeps: [][]int{{-1}}},
			{Rolls: []dice.Hand{0}, Box: "attic"},
		},
		"express": {
			{Dice: new(noHand)},
			{Dice: new(dice.Hand(0)), Fifth: 99},
			{Dice: new(dice.Hand(0)), Sums: []int{258, 2}},
		},
	} {
		for _, turn := range turns {
			written := readWritten(fmt.Sprintf("game: %s", game))
			written.Turns = []registry.WrittenTurn{turn}
			_, err := written.Review(t.Context(), review.Options{})
			if fault, isFault := errors.AsType[*registry.TurnError](err); !isFault || fault.Turn != 1 {
				t.Errorf("%+v gives %v", turn, err)
			}
		}
	}
}
