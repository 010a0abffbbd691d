package replay_test

import (
	"strings"
	"testing"

	"fivedice/internal/configfile"
	"fivedice/internal/replay"
	"fivedice/strategies"
)

const threeBoxesLeft = "game: yacht, start: {open: [fives, large_straight, yacht], upper: 50, score: 140}"

// replays returns each of a config's games, as its first strategy played it.
func replays(t *testing.T, config *configfile.Config) []*replay.Replay {
	t.Helper()
	lineup := must(config.Lineup())
	var games []*replay.Replay
	for game := range config.Games {
		which := replay.Request{Strategy: lineup.Strategies[0].Name, Seed: config.Seed, Game: game + 1}
		games = append(games, must(config.Game.Replay(t.Context(), lineup, which, strategies.Options{})))
	}
	return games
}

func TestAPlayerForATargetIsJudgedByItsChance(t *testing.T) {
	t.Parallel()
	const target = 225
	pointsLost := 0.0
	for _, replay := range replays(t, read(t, "{games: 30, strategies: [{play: target, score: 225}], "+threeBoxesLeft+"}")) {
		goal := replay.Goal
		if goal.Objective != strategies.ObjectiveTarget || *goal.Target != target || goal.Loss != 0 {
			t.Fatalf("target is replayed as %s", asJSON(replay))
		}
		last := replay.Steps[len(replay.Steps)-1].Goal
		if !last.Exact || (last.Chance == 1) != (replay.Score >= target) || (last.Chance == 0) != (replay.Score < target) {
			t.Errorf("a score of %d ends with %s", replay.Score, asJSON(last))
		}
		pointsLost += replay.Loss
	}
	if pointsLost == 0 {
		t.Error("the loss in points is not that against the best move for the mean")
	}
}

func TestOtherPlayersAreJudgedByTheMeanAlone(t *testing.T) {
	t.Parallel()
	for _, replay := range replays(t, read(t, "{games: 1, strategies: [greedy], opponents: [champion], "+threeBoxesLeft+"}")) {
		if strings.Contains(asJSON(replay), "goal") {
			t.Errorf("greedy is replayed as %s", asJSON(replay))
		}
	}
}

// Against finished opponents, the last move leaves no doubt about the share of the win.
func TestChampionsLastChanceIsItsShareOfTheWin(t *testing.T) {
	t.Parallel()
	const toBeat = 190
	config := read(t, `{games: 40, strategies: [{play: champion, mistakes: 0.2}],
		opponents: [{start: {score: 190, over: true}}], `+threeBoxesLeft+"}")
	chanceLost := 0.0
	for _, replay := range replays(t, config) {
		share := 0.0
		if replay.Score > toBeat {
			share = 1
		} else if replay.Score == toBeat {
			share = 0.5
		}
		last := replay.Steps[len(replay.Steps)-1].Goal
		near(t, "the last chance", last.Chance, share, 1e-9)
		if replay.Goal.Objective != strategies.ObjectiveWin || last.Opponents[0] != "{score: 190, over: true}" {
			t.Errorf("champion is replayed as %s", asJSON(replay))
		}
		chanceLost += replay.Goal.Loss
	}
	if chanceLost == 0 {
		t.Error("random moves cost nothing")
	}
}

func TestAReplayShowsTheOpponentsAsTheyStoodAtEachMove(t *testing.T) {
	t.Parallel()
	config := read(t, `{games: 3, strategies: [champion], `+threeBoxesLeft+`,
		opponents: [{play: optimal, start: {open: [choice, sixes, yacht], upper: 40, score: 130}}]}`)
	for _, replay := range replays(t, config) {
		for _, step := range replay.Steps {
			// With a start of its own, the opponent plays second.
			opponent := must(config.ReadOpponent(step.Goal.Opponents[0])).Position
			wantOpen := 4 - step.Turn
			if len(opponent["open"].Words) != wantOpen || opponent["score"].Number != step.Goal.OpponentScores[0] {
				t.Errorf("in turn %d, the opponent is %s", step.Turn, asJSON(step.Goal))
			}
		}
	}
}
