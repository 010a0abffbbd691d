package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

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

func TestFormat1StillOpens(t *testing.T) {
	t.Parallel()
	resultFiles := map[string]string{
		"finished":   "summary.json",
		"checkpoint": "summary.json",
		"tuning":     "tune.json",
	}
	for name, file := range resultFiles {
		dir, _ := copyFormat1(t, name)
		stored := *parse[map[string]json.RawMessage](t, readFile(dir, file))
		again := *parse[map[string]json.RawMessage](t, fivedice(t, "report", dir, "--json"))
		for key, value := range stored {
			if string(again[key]) != string(value) {
				t.Errorf("%s: %s reads differently", name, key)
			}
		}
	}
}

func TestAFormat1CheckpointResumes(t *testing.T) {
	t.Parallel()
	dir, config := copyFormat1(t, "checkpoint")
	games := must(store.ReadRun(dir)).Played() + 100
	checkOutcome(t, done, "Resuming", "run", config, "--out", dir, "--games", fmt.Sprint(games))
	if summary := parse[sim.Summary](t, readFile(dir, "summary.json")); summary.Games != games {
		t.Errorf("it ended with %d games, want %d", summary.Games, games)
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
