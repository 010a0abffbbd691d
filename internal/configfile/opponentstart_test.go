package configfile

import (
	"math"
	"strings"
	"testing"

	"fivedice/internal/blocks"
	"fivedice/sim"
	"fivedice/strategies"
)

// summaryOfText plays a config.
func summaryOfText(t *testing.T, text string) *sim.Summary {
	t.Helper()
	c, err := readText(text)
	if err != nil {
		t.Fatal(err)
	}
	experiment := must(c.Game.Experiment(t.Context(), must(c.Lineup()), strategies.Options{Games: c.Games}))
	return must(sim.Run(t.Context(), experiment, c.Seed, c.Games))
}

// exactYachtDistribution returns the computed distribution of optimal's final score from a position.
func exactYachtDistribution(t *testing.T, start string) [][2]float64 {
	t.Helper()
	text := "{game: yacht, games: 1, exact: true, strategies: [optimal], start: " + start + "}"
	return summaryOfText(t, text).Strategies[0].ExactDistribution
}

// winShareOfThree returns the first player's share of the wins, from three independent distributions.
func winShareOfThree(own, second, third [][2]float64) float64 {
	share := 0.0
	for _, a := range own {
		for _, b := range second {
			for _, c := range third {
				if a[0] < max(b[0], c[0]) {
					continue
				}
				winners := 1.0
				for _, other := range []float64{b[0], c[0]} {
					if other == a[0] {
						winners++
					}
				}
				share += a[1] * b[1] * c[1] / winners
			}
		}
	}
	return share
}

func TestYachtOpponentsFromTheirOwnStartsWinAsTheirDistributionsSay(t *testing.T) {
	t.Parallel()
	const (
		own   = "{open: [fives, sixes], upper: 50, score: 140}"
		other = "{open: [ones, choice, yacht], upper: 55, score: 158}"
		games = 100_000
	)
	want := winShareOfThree(exactYachtDistribution(t, own), exactYachtDistribution(t, other), [][2]float64{{190, 1}})

	// The second strategy watches, but its habit never applies. With it the tables are played together.
	const watcher = `{name: watcher, play: optimal, habits: [{prefer: "0", when: "best_opposing < 0"}]}`
	for _, players := range []string{"optimal", "optimal, " + watcher} {
		summary := summaryOfText(t, "{game: yacht, games: 100000, start: "+own+", strategies: ["+players+"], "+
			"opponents: [{play: optimal, start: "+other+"}, {start: {score: 190, over: true}}]}")
		for _, s := range summary.Strategies {
			if margin := 4 * math.Sqrt(want*(1-want)/games); math.Abs(s.WinShare-want) > margin {
				t.Errorf("%s of [%s] wins %.4f, want %.4f ± %.4f", s.Name, players, s.WinShare, want, margin)
			}
		}
	}
}

func TestExpressOpponentsFromTheirOwnStartsPlayTheSameThrows(t *testing.T) {
	t.Parallel()
	const (
		own   = "{rows: [0,0,4,7,8,9,8,4,0,0,0], fifth: {1: 7, 2: 6, 6: 7}}"
		other = "{rows: [0,0,3,6,8,9,7,5,0,0,0], fifth: {1: 7, 2: 5, 6: 7}}"
		games = 2000
	)
	// Alone, each plays the same throws as at the table. So its scores there tell who wins each game.
	scoresAlone := func(start string) []int {
		c := must(readText("{game: express, strategies: [optimal], start: " + start + "}"))
		experiment := must(c.Game.Experiment(t.Context(), must(c.Lineup()), strategies.Options{}))
		var scores []int
		keep := func(block *blocks.Block) error {
			_, count := block.Games()
			for game := range count {
				scores = append(scores, int(block.Score(0, game)))
			}
			return nil
		}
		tally := experiment.NewTally(c.Seed, 1)
		if err := experiment.Play(t.Context(), tally, games, blocks.Options{OnBlock: keep}); err != nil {
			t.Fatal(err)
		}
		return scores
	}
	certain := func(score int) [][2]float64 { return [][2]float64{{float64(score), 1}} }
	want := 0.0
	otherScores := scoresAlone(other)
	for game, score := range scoresAlone(own) {
		want += winShareOfThree(certain(score), certain(otherScores[game]), certain(300)) / games
	}

	const watcher = `{name: watcher, play: optimal, habits: [{prefer: "0", when: "best_opposing < 300"}]}`
	summary := summaryOfText(t, "{game: express, games: 2000, start: "+own+", strategies: [optimal, "+watcher+"], "+
		"opponents: [{play: optimal, start: "+other+"}, {start: {score: 300, over: true}}]}")
	for _, s := range summary.Strategies {
		if math.Abs(s.WinShare-want) > 1e-9 {
			t.Errorf("%s wins %v, want %v", s.Name, s.WinShare, want)
		}
	}
	starts := summary.OpponentStarts
	if len(starts) != 2 || !strings.Contains(starts[0].Position, "1:7,2:5,6:7") || *starts[1].FinalScore != 300 {
		t.Errorf("the summary has the starts %+v", starts)
	}
}

func TestAnOpponentsStartIsSavedAndIsPartOfTheExperiment(t *testing.T) {
	t.Parallel()
	withOpponents := func(opponents string) *Config {
		text := "{game: yacht, start: {open: [choice], score: 90}, strategies: [greedy], opponents: [" + opponents + "]}"
		if err := validate(text); err != nil {
			t.Errorf("the schema refuses %s: %v", opponents, err)
		}
		return must(readText(text))
	}
	opponentsOf := map[string]string{}
	for _, opponents := range []string{
		"greedy, greedy",
		"greedy, {play: greedy, start: {}}",
		"{play: greedy, start: {}}, greedy",
		"greedy, {play: greedy, start: {open: [choice], score: 91}}",
		"greedy, {play: greedy, start: {score: 90, over: true}}",
		"greedy, {play: greedy, start: {score: 91, over: true}}",
		"greedy, {name: Ann, start: {score: 91, over: true}}",
		"greedy, {start: {score: 91, over: true}}",
	} {
		c := withOpponents(opponents)
		checkSavedAlike(t, c)
		if earlier, taken := opponentsOf[c.Identity()]; taken {
			t.Errorf("[%s] and [%s] have one identity", opponents, earlier)
		}
		opponentsOf[c.Identity()] = opponents
	}
	repeated := withOpponents("greedy, {play: greedy, start: {score: 90, open: [choice]}}")
	if got := opponentsOf[repeated.Identity()]; got != "greedy, greedy" {
		t.Errorf("an opponent that repeats the config's start has the identity of [%s]", got)
	}
}

func TestAMisplacedOrFaultyStartIsRefused(t *testing.T) {
	t.Parallel()
	const express, yacht = "game: express, strategies: [greedy], ", "game: yacht, strategies: [greedy], "
	for text, want := range map[string]string{
		"game: yacht, strategies: [{play: greedy, start: {}}]":                                 "only an entry of opponents",
		"game: yacht, strategies: [random, {play: greedy, start: {}}], tournament: {seats: 2}": "in a tournament too",

		express + "opponents: [{play: greedy, start: {score: 600}}]":            "write {score: 600, over: true}",
		express + "opponents: [{start: {over: true}}]":                          "needs its score",
		express + "opponents: [{start: {over: true, score: 5, fifth: {1: 2}}}]": "a finished game has no fifth",
		express + "opponents: [{play: greedy, start: {fifth: {1: 8}}}]":         "the game is over",
		express + "opponents: [{play: optimal, start: {}}]":                     "at most 8 marks left",
		yacht + "opponents: [{start: {over: true, score: -1}}]":                 "from 0 to",
		yacht + "opponents: [{play: gready, start: {over: true, score: 9}}]":    "greedy",
		yacht + "opponents: [{start: {open: [choice], score: 0}}]":              "needs play:",
	} {
		if _, err := readText("{" + text + "}"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: the error is %v, want %q in it", text, err, want)
		}
	}
}
