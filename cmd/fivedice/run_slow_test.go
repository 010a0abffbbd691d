//go:build slow

package main

import (
	"fmt"
	"testing"

	"fivedice/cmd/internal/store"
)

func TestShardsWorkersAndTheSavedConfigGiveTheSameFiles(t *testing.T) {
	t.Parallel()
	// The games fill two blocks and part of a third, and no shard ends where a block does.
	dir, config := newWorkDir(t, `{game: express, games: 2200, regret: true, tournament: {seats: 2},
		strategies: [seasoned, {name: by $n, play: greedy, habits: [stop_when_ahead: {by: $n}], vary: {n: [100]}}]}`)
	whole := dir.path("whole")
	fivedice(t, "run", config, "--workers", "1", "--out", whole)
	fivedice(t, "run", dir.path("whole/config.yaml"), "--workers", "16", "--out", dir.path("again"))
	checkSameFiles(t, dir.path("again"), whole)

	shards := []string{dir.path("first"), dir.path("second"), dir.path("third")}
	for i, shard := range shards {
		fivedice(t, "run", config, "--shard", fmt.Sprintf("%d/3", i+1), "--out", shard)
	}
	fivedice(t, "merge", shards[2], shards[0], shards[1], "--out", dir.path("merged"))
	checkSameFiles(t, dir.path("merged"), whole)

	older := must(store.ReadRun(shards[1]))
	older.PlayersVersion = "0"
	older.Experiment = "older"
	writeFile(t, dir.path("second/tally.json"), string(must(store.Seal(older))))
	checkOutcome(t, badInput, "second was played by another version",
		"merge", shards[0], shards[1], shards[2], "--out", dir.path("mixed"))
}
