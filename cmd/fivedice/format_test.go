package main

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"fivedice/cmd/internal/store"
	"fivedice/sim"
)

// copyFormat1 returns a copy of one folder of testdata/format-1, and the path of its config.
// Those folders stand for what users have stored, so they are never made again.
func copyFormat1(t *testing.T, name string) (dir, config string) {
	t.Helper()
	dir = t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join("testdata/format-1", name))); err != nil {
		t.Fatal(err)
	}
	return dir, filepath.Join(dir, store.ConfigFile)
}

// checkKeeps checks that a decoded JSON value has all that a stored one has. Only keys may be added.
func checkKeeps(t *testing.T, path string, stored, again any) {
	t.Helper()
	switch stored := stored.(type) {
	case map[string]any:
		object, _ := again.(map[string]any)
		for key, value := range stored {
			kept, found := object[key]
			if !found {
				t.Errorf("%s has lost %s", path, key)
			}
			checkKeeps(t, path+"."+key, value, kept)
		}
	case []any:
		list, isList := again.([]any)
		if !isList || len(list) != len(stored) {
			t.Fatalf("%s is not a list of %d", path, len(stored))
		}
		for i := range stored {
			checkKeeps(t, fmt.Sprintf("%s[%d]", path, i), stored[i], list[i])
		}
	default:
		if stored != again {
			t.Errorf("%s reads as %v, and was stored as %v", path, again, stored)
		}
	}
}

func TestFormat1StillOpens(t *testing.T) {
	t.Parallel()
	resultFiles := map[string]string{
		"finished":   "summary.json",
		"checkpoint": "summary.json",
		"shard-1":    "summary.json",
		"tuning":     "tune.json",
		"discovery":  "discover.json",
	}
	for name, file := range resultFiles {
		dir, _ := copyFormat1(t, name)
		stored := readFile(dir, file)
		again := fivedice(t, "report", dir, "--json")
		checkKeeps(t, name, *parse[any](t, stored), *parse[any](t, again))
		if file != "summary.json" {
			continue
		}
		summary := parse[sim.Summary](t, again)
		if summary.Effects != nil || summary.Strategies[0].Recipe != nil || summary.Pairs[0].WinShareDiff != nil {
			t.Errorf("%s has figures that it cannot know", name)
		}
	}
}

// checkLacksOnlyWinDifferences compares the summary of some games, of which the first release played
// a part, with that of a fresh run. That release did not count how wins differ.
func checkLacksOnlyWinDifferences(t *testing.T, mixed, fresh string) {
	t.Helper()
	want := parse[sim.Summary](t, fresh)
	if want.Pairs[0].WinShareDiff == nil || want.Effects == nil {
		t.Fatal("the fresh run lacks figures too")
	}
	for i := range want.Pairs {
		want.Pairs[i].WinDifference = sim.WinDifference{}
	}
	for i := range want.Effects {
		want.Effects[i].WinDifference = sim.WinDifference{}
	}
	if diff := cmp.Diff(want, parse[sim.Summary](t, mixed)); diff != "" {
		t.Errorf("it differs from a fresh run:\n%.2000s", diff)
	}
}

func TestAFormat1SearchResumes(t *testing.T) {
	t.Parallel()
	dir, config := copyFormat1(t, "tuning")
	stored := readFile(dir, "tune.json")
	checkOutcome(t, done, "Resuming", "tune", config, "--out", dir)
	if diff := cmp.Diff(stored, readFile(dir, "tune.json")); diff != "" {
		t.Errorf("tune.json has changed:\n%s", diff)
	}
}

// A later search may ask for other races, and must then keep the stored result. The words may change.
func TestAFormat1DiscoveryKeepsItsLists(t *testing.T) {
	t.Parallel()
	dir, config := copyFormat1(t, "discovery")
	stored := parse[store.Discovery](t, readFile(dir, "discover.json"))
	again := parse[store.Discovery](t, fivedice(t, "discover", config, "--habits", "2", "--out", dir, "--json"))
	if diff := cmp.Diff(stored, again, cmpopts.IgnoreFields(store.HabitList{}, "Sentences", "Notes")); diff != "" {
		t.Errorf("discover.json has changed:\n%s", diff)
	}
}

// This run's expert reads the model that is kept beside its config.
func TestAFormat1ModelPlaysTheSame(t *testing.T) {
	t.Parallel()
	dir, config := copyFormat1(t, "finished")
	stored := parse[sim.Summary](t, readFile(dir, "summary.json"))
	again := summaryWithoutCharts(t, config, stored.Games)
	if diff := cmp.Diff(stored.Strategies[0].Histogram, again.Strategies[0].Histogram); diff != "" {
		t.Errorf("the model plays differently:\n%s", diff)
	}
}
