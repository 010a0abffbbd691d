package main

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"fivedice/cmd/internal/store"
	"fivedice/sim"
)

func TestShardsWorkersAndTheSavedConfigGiveTheSameFiles(t *testing.T) {
	scratch(t, `{game: express, games: 5000, regret: true, tournament: {seats: 2},
		strategies: [seasoned, {name: by $n, play: greedy, habits: [stop_when_ahead: {by: $n}], vary: {n: [100]}}]}`)
	fivedice(t, "run", "test.yaml", "--workers", "1", "--out", "whole")
	fivedice(t, "run", "whole/config.yaml", "--workers", "16", "--out", "again")
	checkSameFiles(t, "again", "whole")
	for shard := range 3 {
		fivedice(t, "run", "test.yaml", "--shard", fmt.Sprintf("%d/3", shard+1), "--out", fmt.Sprint(shard))
	}
	fivedice(t, "merge", "2", "0", "1", "--out", "merged")
	checkSameFiles(t, "merged", "whole")

	old := must(store.ReadRun("1"))
	old.Players, old.Experiment = "0", "older"
	writeFile(t, "1/tally.json", string(must(store.Seal(old))))
	if _, notices, status := attempt(t, "merge", "0", "1", "2", "--out", "mixed"); status != badInput || !strings.Contains(notices, "1 was played by another version") {
		t.Errorf("status %d\n%s", status, notices)
	}
}

func TestUntilStopsAtThePrecisionWhateverTheWorkers(t *testing.T) {
	scratch(t, "{game: yacht, games: 1B, until: {ci: 0.02}, start: {open: [choice]}, strategies: [optimal, random]}")
	one := fivedice(t, "run", "test.yaml", "--json", "--workers", "1", "--out", "one")
	if one != fivedice(t, "run", "test.yaml", "--json", "--workers", "3", "--out", "three") {
		t.Error("the workers change the result")
	}
	summary := parse[sim.Summary](t, one)
	widest := 0.0
	for _, i := range []*sim.Interval{summary.Strategies[0].CI95, summary.Strategies[1].CI95, summary.Pairs[0].CI95} {
		widest = max(widest, (i[1]-i[0])/2)
	}
	if widest > 0.02 || widest < 0.02/math.Sqrt(1.15) || !summary.Complete {
		t.Errorf("it stopped after %d games, at ± %v", summary.Games, widest)
	}
}

func TestTheGamesCSVHoldsEveryScore(t *testing.T) {
	scratch(t, "{game: express, games: 2500, strategies: [greedy, {name: '=a, b', play: blog}]}")
	summary := parse[sim.Summary](t, fivedice(t, "run", "test.yaml", "--json", "--games-csv", "games.csv"))
	rows, sum := strings.Split(strings.TrimSpace(readFile("games.csv")), "\n"), 0.0
	for i, row := range rows[1:] {
		var game, greedy, blog int
		if must(fmt.Sscanf(row, "%d,%d,%d", &game, &greedy, &blog)); game != i+1 {
			t.Fatalf("row %d is game %d", i+1, game)
		}
		sum += float64(blog)
	}
	if rows[0] != `game,greedy,"'=a, b"` || math.Abs(sum/2500-summary.Strategies[1].Mean) > 1e-9 {
		t.Errorf("under %s the mean is %v", rows[0], sum/2500)
	}
}

func TestAFolderInUseIsLeftAlone(t *testing.T) {
	scratch(t, "{game: express, games: 10, strategies: [greedy]}")
	folder := must(store.Open("busy"))
	defer folder.Close()
	if _, notices, status := attempt(t, "run", "test.yaml", "--out", "busy", "--force"); status != failed || !strings.Contains(notices, "another fivedice is using busy") {
		t.Errorf("status %d\n%s", status, notices)
	}
}

func TestSlurmTasksGetTheirSlices(t *testing.T) {
	for variables, want := range map[string]string{
		"ID=3 MIN=1 MAX=8 COUNT=8": "3/8", "ID=0 MIN=0 MAX=3": "1/4", "ID=10 MIN=2 MAX=14 STEP=4 COUNT=4": "3/4",
		"ID=7 MIN=1 MAX=7 COUNT=3": "evenly spaced", "": "sbatch --array",
	} {
		shard, err := parseShard("slurm", func(name string) string {
			_, rest, _ := strings.Cut(" "+variables, " "+strings.TrimPrefix(name, "SLURM_ARRAY_TASK_")+"=")
			return strings.Split(rest, " ")[0]
		})
		if err == nil && shard.String() != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, %v", variables, shard, err)
		}
	}
}

func TestTuneFindsTheBestOfASweepInAThirdOfTheGames(t *testing.T) {
	for goal, value := range map[string]func(sim.StrategySummary) (float64, *sim.Interval){
		"mean":            func(s sim.StrategySummary) (float64, *sim.Interval) { return s.Mean, s.CI95 },
		"win_share":       func(s sim.StrategySummary) (float64, *sim.Interval) { return s.WinShare, s.WinShareCI95 },
		"{at_least: 100}": func(s sim.StrategySummary) (float64, *sim.Interval) { return s.AtLeast(100) },
	} {
		scratch(t, `{game: express, games: 20k, opponents: [blog], tune: {maximize: `+goal+`},
			strategies: [{name: $t, play: seasoned, habits: [stop_at: $t], vary: {t: {from: -400, to: 400, step: 100}}}]}`)
		sweep, tuning := parse[sim.Summary](t, fivedice(t, "run", "test.yaml", "--json")), parse[store.Tuning](t, fivedice(t, "tune", "test.yaml", "--json", "--out", "tuned"))
		winner, _ := value(sweep.Strategies[slices.IndexFunc(sweep.Strategies, func(s sim.StrategySummary) bool { return s.Name == tuning.BestName })])
		for _, s := range sweep.Strategies {
			if _, interval := value(s); winner < interval[0] {
				t.Errorf("%s: %s wins with %v, but %s has %v", goal, tuning.BestName, winner, s.Name, *interval)
			}
		}
		if all := sweep.Games * int64(len(sweep.Strategies)); tuning.GamesPlayed > all/3 || tuning.Validation.Seed == sweep.Seed {
			t.Errorf("%s: %d games of %d, validated on seed %d", goal, tuning.GamesPlayed, all, tuning.Validation.Seed)
		}
		again := parse[sim.Summary](t, fivedice(t, "run", "tuned/tuned.yaml", "--json")).Strategies
		if validated, _ := value(again[len(again)-1]); validated != tuning.Validation.Value {
			t.Errorf("%s: tuned.yaml gives %v, and the validation %v", goal, validated, tuning.Validation.Value)
		}
	}
}
