package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// TestGolden pins what a seed gives. `make test-cpus` runs it on every kind of processor.
// If a player changes on purpose, raise playersVersion and pass -update.
func TestGolden(t *testing.T) {
	t.Parallel()
	for _, config := range must(filepath.Glob("testdata/golden/*.yaml")) {
		t.Run(filepath.Base(config), func(t *testing.T) {
			t.Parallel()
			command := "run"
			resultFile := "summary.json"
			if strings.Contains(readFile(config), "\ntune:") {
				command = "tune"
				resultFile = "tune.json"
			}
			dir := t.TempDir()
			got := fivedice(t, command, config, "--json", "--out", dir)

			golden := strings.TrimSuffix(config, "yaml") + "json"
			if *update {
				writeFile(t, golden, got)
			}
			if diff := cmp.Diff(readFile(golden), got); diff != "" {
				t.Errorf("%s:\n%.2000s", golden, diff)
			}
			if readFile(dir, resultFile) != got {
				t.Errorf("%s is not what was printed", resultFile)
			}
		})
	}
}
