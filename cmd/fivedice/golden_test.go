package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"fivedice/sim"
)

// TestGolden pins what a seed gives. `make test-cpus` runs it on every kind of processor.
// If a player changes on purpose, raise playersVersion and pass -update.
func TestGolden(t *testing.T) {
	for _, config := range must(filepath.Glob("testdata/golden/*.yaml")) {
		command, dir := "run", t.TempDir()
		if strings.Contains(readFile(config), "\ntune:") {
			command = "tune"
		}
		got, golden := fivedice(t, command, config, "--json", "--out", dir), strings.TrimSuffix(config, "yaml")+"json"
		if *update {
			writeFile(t, golden, got)
		}
		if diff := cmp.Diff(readFile(golden), got); diff != "" {
			t.Errorf("%s:\n%.2000s", golden, diff)
		}
		if file := map[string]string{"run": "summary.json", "tune": "tune.json"}[command]; readFile(dir, file) != got {
			t.Errorf("%s: %s is not what was printed", config, file)
		}
	}
}

// The samples are what users have stored, so they are never made again.
func TestFormat1StillOpens(t *testing.T) {
	samples := os.DirFS(must(filepath.Abs("testdata/format-1")))
	t.Chdir(t.TempDir())
	if err := os.CopyFS(".", samples); err != nil {
		t.Fatal(err)
	}
	for dir, file := range map[string]string{"finished": "summary.json", "checkpoint": "summary.json", "tuning": "tune.json"} {
		stored := parse[map[string]json.RawMessage](t, readFile(dir, file))
		again := parse[map[string]json.RawMessage](t, fivedice(t, "report", dir, "--json"))
		for key, value := range *stored {
			if string((*again)[key]) != string(value) {
				t.Errorf("%s: %s reads differently now", dir, key)
			}
		}
	}
	for _, args := range [][]string{{"run", "checkpoint/config.yaml", "--out", "checkpoint"}, {"tune", "tuning/config.yaml", "--out", "tuning"}} {
		if _, notices, status := attempt(t, args...); status != done || !strings.Contains(notices, "Resuming") {
			t.Errorf("%q: status %d\n%s", args, status, notices)
		}
	}
	// This run's expert reads the model that is kept beside its config.
	stored, again := parse[sim.Summary](t, readFile("finished/summary.json")), parse[sim.Summary](t, fivedice(t, "run", "finished/config.yaml", "--json"))
	if diff := cmp.Diff(stored.Strategies[0].Histogram, again.Strategies[0].Histogram); diff != "" {
		t.Errorf("the model plays differently now:\n%s", diff)
	}
}
