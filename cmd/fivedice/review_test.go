package main

import (
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fivedice/internal/replay"
	"fivedice/internal/review"
	"fivedice/strategies"
)

func TestTheExampleGamesAreWholeAndAddUp(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"yacht-game.yaml", "express-game.yaml"} {
		path := filepath.Join("../../docs/examples", name)
		review := parse[review.Review](t, fivedice(t, "review", path, "--json"))
		sum := review.Expected + review.Luck - review.Loss
		if !review.Finished || math.Abs(sum-float64(review.Score)) > 1e-6 {
			t.Errorf("%s has a score of %d, and adds up to %v", name, review.Score, sum)
		}
	}
}

// checkAdviseAgreesWithReplay asks advise about each exact step of a replay that has a goal.
func checkAdviseAgreesWithReplay(t *testing.T, game, config string) {
	t.Helper()
	dir, configPath := newWorkDir(t, "{game: "+game+", games: 4, "+config+"}")
	fivedice(t, "run", configPath, "--out", dir.path("out"), "--shard", "1/2")
	replay := parse[replay.Replay](t, fivedice(t, "replay", dir.path("out"), "--game", "1", "--json"))
	checked := 0
	for _, step := range replay.Steps {
		if !step.Goal.Exact {
			continue
		}
		args := slices.Concat([]string{"advise", game, "--json"}, strings.Fields(step.Position))
		if target := replay.Goal.Target; target != nil {
			args = append(args, "--target", strconv.Itoa(*target))
		}
		for _, opponent := range step.Goal.Opponents {
			args = append(args, "--opponent", opponent)
		}
		moves := parse[strategies.Advice](t, fivedice(t, args...)).Moves
		played := moves[slices.IndexFunc(moves, func(m strategies.AdvisedMove) bool { return m.Text == step.Played })]
		if math.Abs(played.Value-step.Goal.Chance) > 1e-4 || math.Abs(played.Loss-step.Goal.Loss) > 1e-4 {
			t.Errorf("%q gives %+v, and replay %+v", args, played, step.Goal)
		}
		checked++
	}
	if checked == 0 {
		t.Error("no step is exact")
	}
}

func TestAdviseAgreesWithAReplayByItsGoal(t *testing.T) {
	t.Parallel()
	const start = "start: {open: [fives, choice], upper: 50, score: 140}, "
	checkAdviseAgreesWithReplay(t, "yacht", start+"strategies: [{play: target, score: 210, mistakes: 0.5}]")
	checkAdviseAgreesWithReplay(t, "yacht", start+"strategies: [{play: champion, mistakes: 0.5}], opponents: [greedy]")
}

func TestAReplayOfExpressIsJudgedByItsGoal(t *testing.T) {
	t.Parallel()
	const start = "start: {rows: [0,0,4,7,8,9,8,4,0,0,0], fifth: {1: 7, 2: 6, 6: 7}}, "
	checkAdviseAgreesWithReplay(t, "express",
		start+"strategies: [{play: champion, mistakes: 0.5}], opponents: [{start: {score: 400, over: true}}]")

	checkAdviseAgreesWithReplay(t, "express", start+"strategies: [champion], opponents: [greedy]")

	model := filepath.Join(t.TempDir(), "target.model")
	fivedice(t, "train", "express", "--target", "450", "--rounds", "1", "--out", model)
	checkAdviseAgreesWithReplay(t, "express", start+"strategies: [{play: expert, model: "+strconv.Quote(model)+"}]")
}
