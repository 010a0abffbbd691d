package main

import (
	"math"
	"os"
	"strings"
	"testing"

	"fivedice/configs"
	"fivedice/sim"
)

const penaltySweep = `game: express
games: 300
vary: {p: [100, 200]}
rules: {penalty: $p}
strategies: [greedy, {name: stop, play: greedy, habits: [stop_at: 100]}]
`

type sweepJSON struct {
	Settings []struct {
		Values  map[string]float64
		Summary sim.Summary
	}
}

func TestASweepOfTheBonusHasTheReferenceMeans(t *testing.T) {
	t.Parallel()
	dir, config := newWorkDir(t, "{game: yacht, games: 50, exact: true, vary: {b: [0, 20]}, rules: {bonus: $b}, strategies: [optimal]}")
	settings := parse[sweepJSON](t, fivedice(t, "run", config, "--json", "--out", dir.path("out"))).Settings
	for i, want := range []float64{176.119621, 182.646931} {
		if got := *settings[i].Summary.Strategies[0].ExactMean; math.Abs(got-want) > 1e-6 || settings[i].Values["b"] != float64(20*i) {
			t.Errorf("%v: mean %v, want %v", settings[i].Values, got, want)
		}
	}
}

func TestASweepOfRulesIsItsRunsAndResumes(t *testing.T) {
	t.Parallel()
	dir, config := newWorkDir(t, penaltySweep)
	whole := fivedice(t, "run", config, "--json", "--out", dir.path("whole"))
	alone := writeFile(t, dir.path("alone.yaml"), strings.NewReplacer("vary: {p: [100, 200]}\n", "", "$p", "100").Replace(penaltySweep))
	if fivedice(t, "run", alone, "--json", "--out", dir.path("alone")) != readFile(dir.path("whole/penalty-100/summary.json")) {
		t.Error("a setting differs from a run of its rules")
	}

	shorter := writeFile(t, dir.path("shorter.yaml"), strings.Replace(penaltySweep, ", 200]", "]", 1))
	fivedice(t, "run", shorter, "--games", "100", "--out", dir.path("parts"))
	checkOutcome(t, done, "Resuming after the 100 games", "run", dir.path("whole/config.yaml"), "--out", dir.path("parts"))
	if err := os.Remove(dir.path("whole/report.html")); err != nil {
		t.Fatal(err)
	}
	redrawn := fivedice(t, "report", dir.path("whole"), "--json")
	if redrawn != whole || readFile(dir.path("parts/sweep.json")) != whole || readFile(dir.path("parts/report.html")) != readFile(dir.path("whole/report.html")) {
		t.Error("the resumed or redrawn sweep differs")
	}
	checkOutcome(t, badInput, "holds a sweep of rules", "run", alone, "--out", dir.path("whole"))
	checkOutcome(t, badInput, "another experiment", "run", config, "--seed", "2", "--out", dir.path("whole"))
	checkOutcome(t, badInput, "name one of its subfolders", "replay", dir.path("whole"), "--game", "1")
}

func TestForceLeavesNoSettingOfAnEarlierSweep(t *testing.T) {
	t.Parallel()
	dir, config := newWorkDir(t, strings.Replace(penaltySweep, "200]", "200, 300]", 1))
	out := "--out=" + dir.path("out")
	checkFolders := func(want map[string]bool) {
		t.Helper()
		for name, stays := range want {
			if _, err := os.Stat(dir.path("out/" + name)); (err == nil) != stays {
				t.Errorf("%s: got %v, want it to stay: %v", name, err, stays)
			}
		}
	}
	fivedice(t, "run", config, out)
	writeFile(t, dir.path("out/penalty-300/notes.txt"), "mine")
	other := writeFile(t, dir.path("other.yaml"), strings.Replace(penaltySweep, ", 200]", "]", 1))
	fivedice(t, "run", other, out, "--force", "--seed", "2")
	checkFolders(map[string]bool{
		"penalty-100/tally.json": true, "penalty-200": false, "penalty-300/tally.json": false, "penalty-300/notes.txt": true,
	})
	fivedice(t, "run", writeFile(t, dir.path("plain.yaml"), "{game: express, games: 10, strategies: [greedy]}"), out, "--force")
	checkFolders(map[string]bool{"penalty-100": false, "penalty-300/notes.txt": true})
}

func TestWhatCannotWorkWithASweepOfRulesIsRefused(t *testing.T) {
	t.Parallel()
	dir, config := newWorkDir(t, penaltySweep)
	out := "--out=" + dir.path("out")
	checkOutcome(t, badInput, "--shard cuts up one run", "run", config, out, "--shard", "1/2")
	checkOutcome(t, badInput, "--games-csv holds one run", "run", config, out, "--games-csv", dir.path("games.csv"))
	checkOutcome(t, badInput, "in which $p stands", "run", config, out, "--set", "penalty=5")
	checkOutcome(t, badInput, "only `fivedice run` plays", "tune", config, out)
	checkOutcome(t, badInput, "only `fivedice run` plays", "discover", config, out)
	for want, edit := range map[string][2]string{
		"(at p = -5)":             {"200]", "-5]"},
		"never use $p":            {"$p", "100"},
		"can stand only in rules": {"stop_at: 100", "stop_at: $p"},
		"more than 64 settings":   {"[100, 200]", "{from: 0, to: 200}"},
	} {
		checkOutcome(t, badInput, want, "run", writeFile(t, dir.path("bad.yaml"), strings.Replace(penaltySweep, edit[0], edit[1], 1)), out)
	}
	if _, err := os.Stat(dir.path("out")); err == nil {
		t.Error("a refused sweep made a folder")
	}
	if _, err := configs.Load(config, configs.Flags{}); err == nil {
		t.Error("configs.Load took one setting for the whole sweep")
	}
}
