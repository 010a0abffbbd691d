package main

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"fivedice/cmd/internal/store"
	"fivedice/sim"
)

// summaryWithoutCharts plays games 1 to games of a config. Drawing takes most of a short run's
// time, so it plays them as the first of two shards, for which nothing is drawn.
func summaryWithoutCharts(t *testing.T, config string, games int64, flags ...string) *sim.Summary {
	t.Helper()
	args := []string{"run", config, "--games", fmt.Sprint(2 * games), "--shard", "1/2", "--json", "--out", t.TempDir()}
	return parse[sim.Summary](t, fivedice(t, append(args, flags...)...))
}

func TestUntilStopsAtThePrecisionWhateverTheWorkers(t *testing.T) {
	t.Parallel()
	const precision = 0.02
	dir, config := newWorkDir(t,
		"{game: yacht, games: 1B, until: {ci: 0.02}, start: {open: [choice]}, strategies: [optimal, random]}")
	one := fivedice(t, "run", config, "--json", "--workers", "1", "--out", dir.path("one"))
	three := fivedice(t, "run", config, "--json", "--workers", "3", "--out", dir.path("three"))
	if one != three {
		t.Error("the workers change the result")
	}
	summary := parse[sim.Summary](t, one)
	intervals := []*sim.Interval{summary.Strategies[0].CI95, summary.Strategies[1].CI95, summary.Pairs[0].CI95}
	widest := 0.0
	for _, interval := range intervals {
		widest = max(widest, (interval[1]-interval[0])/2)
	}
	// It looks after every tenth more games, so it should not overshoot by much more than that.
	if widest > precision || widest < precision/math.Sqrt(1.15) || !summary.Complete {
		t.Errorf("it stopped after %d games, at ± %v", summary.Games, widest)
	}
}

func TestTheGamesCSVHoldsEveryScore(t *testing.T) {
	t.Parallel()
	const games = 2500
	dir, config := newWorkDir(t, "{game: express, strategies: [greedy, {name: '=a, b', play: blog}]}")
	summary := summaryWithoutCharts(t, config, games, "--games-csv", dir.path("games.csv"))
	rows := strings.Split(strings.TrimSpace(readFile(dir.path("games.csv"))), "\n")
	sum := 0.0
	for i, row := range rows[1:] {
		var game, greedy, blog int
		must(fmt.Sscanf(row, "%d,%d,%d", &game, &greedy, &blog))
		if game != i+1 {
			t.Fatalf("row %d is game %d", i+1, game)
		}
		sum += float64(blog)
	}
	if rows[0] != `game,greedy,"'=a, b"` || math.Abs(sum/games-summary.Strategies[1].Mean) > 1e-9 {
		t.Errorf("under %s the mean is %v", rows[0], sum/games)
	}
}

func TestAFolderInUseIsLeftAlone(t *testing.T) {
	t.Parallel()
	dir, config := newWorkDir(t, "{game: express, games: 10, strategies: [greedy]}")
	busy := dir.path("busy")
	folder := must(store.Open(busy))
	defer folder.Close()
	checkOutcome(t, failed, "another fivedice is using "+busy, "run", config, "--out", busy, "--force")
}
