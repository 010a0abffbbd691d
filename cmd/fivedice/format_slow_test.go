//go:build slow

package main

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"fivedice/cmd/internal/store"
	"fivedice/sim"
)

func TestAFormat1RunGoesOn(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"checkpoint", "finished"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir, config := copyFormat1(t, name)
			games := fmt.Sprint(must(store.ReadRun(dir)).Played() + 100)
			fresh := fivedice(t, "run", config, "--out", t.TempDir(), "--games", games, "--json")
			checkOutcome(t, done, "Resuming", "run", config, "--out", dir, "--games", games)
			checkLacksOnlyWinDifferences(t, readFile(dir, "summary.json"), fresh)
		})
	}
}

// One strategy of these shards has a note that is not true of it, which a new shard must put right.
func TestFormat1ShardsMergeWithAnyOthers(t *testing.T) {
	t.Parallel()
	oldFirst, config := copyFormat1(t, "shard-1")
	oldSecond, _ := copyFormat1(t, "shard-2")
	newFirst, newSecond := t.TempDir(), t.TempDir()
	fivedice(t, "run", config, "--shard", "1/2", "--out", newFirst)
	fivedice(t, "run", config, "--shard", "2/2", "--out", newSecond)
	merge := func(first, second string) (summary, tally string) {
		out := t.TempDir()
		fivedice(t, "merge", first, second, "--out", out)
		return readFile(out, "summary.json"), readFile(out, store.TallyFile)
	}

	fresh, _ := merge(newFirst, newSecond)
	mixed, tally := merge(oldFirst, newSecond)
	checkLacksOnlyWinDifferences(t, mixed, fresh)
	if _, otherWayRound := merge(newFirst, oldSecond); otherWayRound != tally {
		t.Error("the tally depends on which shard is the old one")
	}

	bothOld, _ := merge(oldFirst, oldSecond)
	got, want := parse[sim.Summary](t, bothOld), parse[sim.Summary](t, mixed)
	if diff := cmp.Diff(want.Pairs, got.Pairs); diff != "" || got.Effects != nil {
		t.Errorf("two old shards give the effects %v, and other pairs:\n%s", got.Effects, diff)
	}
}
