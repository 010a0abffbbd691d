//go:build slow

package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"testing"

	"fivedice/cmd/internal/store"
)

func TestATitleIsKeptWithTheResults(t *testing.T) {
	t.Parallel()
	dir, config := newWorkDir(t, "{title: From the config, game: express, games: 20, strategies: [greedy]}")
	saved := dir.path("saved")
	fivedice(t, "run", config, "--out", saved)
	checkTitle(t, saved, "From the config")
	checkOutcome(t, done, "already holds", "run", config, "--out", saved, "--title", "Für später")
	fivedice(t, "report", saved)
	checkTitle(t, saved, "Für später")

	fivedice(t, "report", saved, "--title", "Second thoughts")
	fivedice(t, "merge", saved, "--out", dir.path("merged"))
	checkTitle(t, dir.path("merged"), "Second thoughts")
	checkSameFiles(t, dir.path("merged"), saved)

	checkOutcome(t, badInput, "line break", "report", saved, "--title", "two\nlines")
	checkOutcome(t, badInput, "needs a value", "run", config, "--title", "")
}

func TestReportOutLeavesTheSavedFolderAlone(t *testing.T) {
	t.Parallel()
	out := filepath.Join(t.TempDir(), "post")
	saved, _ := copyFormat1(t, "finished")
	check(os.Chmod(saved, 0o500))
	t.Cleanup(func() { check(os.Chmod(saved, 0o700)) })
	before := snapshot(saved)
	fivedice(t, "report", saved, "--out", out, "--title", "Elsewhere")
	if !maps.Equal(snapshot(saved), before) {
		t.Error("the saved folder has changed")
	}
	checkTitle(t, out, "Elsewhere")
	// The copy has all that it takes to play the run again.
	checkOutcome(t, done, "already holds", "run", filepath.Join(out, store.ConfigFile), "--out", out)

	other, _ := copyFormat1(t, "checkpoint")
	checkOutcome(t, badInput, "another experiment", "report", other, "--out", out)
}

func TestAUsersReportStaysAndTheRunGoesOn(t *testing.T) {
	t.Parallel()
	const notes = "my own notes"
	for name, manifest := range map[string]string{
		"with a list of files": "config.yaml\nsummary.json\ntally.json\n",
		"without one":          "",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir, config := copyFormat1(t, "checkpoint")
			if manifest != "" {
				writeFile(t, filepath.Join(dir, ".fivedice"), manifest)
			}
			writeFile(t, filepath.Join(dir, store.PostFile), notes)
			games := fmt.Sprint(must(store.ReadRun(dir)).Played() + 10)
			const warning = "report.md was not written by fivedice"
			checkOutcome(t, done, warning, "run", config, "--out", dir, "--games", games)
			checkOutcome(t, done, warning, "run", config, "--out", dir, "--games", "10", "--force")
			if readFile(dir, store.PostFile) != notes || readFile(dir, "report.html") == "" {
				t.Error("the notes are replaced, or the page is empty")
			}
		})
	}
}
