package main

import (
	"encoding/csv"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fivedice/cmd/internal/store"
)

// sampleModel is a model for the house rule track=4.
const sampleModel = "testdata/format-1/finished/kept-8d0fdc5935c4.model"

func check(err error) { must(0, err) }

// snapshot returns the time and the content of each file in a folder, hidden ones too.
func snapshot(dir string) map[string]string {
	files := map[string]string{".": must(os.Stat(dir)).ModTime().String()}
	for _, entry := range must(os.ReadDir(dir)) {
		files[entry.Name()] = must(entry.Info()).ModTime().String() + readFile(dir, entry.Name())
	}
	return files
}

func checkTitle(t *testing.T, dir, title string) {
	t.Helper()
	for _, name := range []string{"report.html", store.PostFile, store.ConfigFile} {
		if !strings.Contains(readFile(dir, name), title) {
			t.Errorf("%s in %s lacks the title %q", name, dir, title)
		}
	}
}

func TestAConfigPlaysTheModelThatItNames(t *testing.T) {
	t.Parallel()
	const games = 50
	dir, config := newWorkDir(t,
		"{game: express, rules: {track: 4}, strategies: [{play: expert, model: my.model}]}")
	meanOf := func(config string) float64 { return summaryWithoutCharts(t, config, games).Strategies[0].Mean }
	model := writeFile(t, dir.path("my.model"), readFile(sampleModel))
	first := meanOf(config)
	fivedice(t, "run", config, "--shard", "1/2", "--games", "2", "--out", string(dir))

	fivedice(t, "train", "express", "--set", "track=4", "--rounds", "1", "--seed", "7", "--out", model, "--force")
	elsewhere, sameConfig := newWorkDir(t, readFile(config))
	writeFile(t, elsewhere.path("my.model"), readFile(model))
	second := meanOf(sameConfig)
	if got := meanOf(config); got != second || first == second {
		t.Errorf("the models score %v and then %v, and the config %v", first, second, got)
	}

	saved := dir.path(store.ConfigFile)
	if got := meanOf(saved); got != first {
		t.Errorf("the saved config scores %v, and its run %v", got, first)
	}
	checkOutcome(t, done, "my.model has changed", "run", saved, "--shard", "1/2", "--out", t.TempDir())
	check(os.Remove(model))
	copied := writeFile(t, dir.path("copied.yaml"), readFile(saved))
	if meanOf(saved) != first || meanOf(copied) != first {
		t.Error("a saved config does not outlive its model")
	}
}

// readColumns returns the headings of a games CSV, and its numbers by column.
func readColumns(path string) (headings []string, columns [][]float64) {
	rows := must(csv.NewReader(strings.NewReader(readFile(path))).ReadAll())
	columns = make([][]float64, len(rows[0]))
	for _, row := range rows[1:] {
		for i, cell := range row {
			columns[i] = append(columns[i], must(strconv.ParseFloat(cell, 64)))
		}
	}
	return rows[0], columns
}

// shareOfWin returns the share of the win that goes to the first of some scores.
func shareOfWin(scores ...float64) float64 {
	if scores[0] < slices.Max(scores) {
		return 0
	}
	winners := slices.DeleteFunc(slices.Clone(scores), func(score float64) bool { return score != scores[0] })
	return 1 / float64(len(winners))
}

func TestTheWinsInAGamesCSVFollowFromItsScores(t *testing.T) {
	t.Parallel()
	const games = 1100
	dir, config := newWorkDir(t, `{game: express, strategies: [greedy, blog],
		opponents: [blog, {name: wary, play: greedy, habits: [stop_when_ahead: {by: 0}]}]}`)
	path := dir.path("games.csv")
	summaryWithoutCharts(t, config, games, "--games-csv", path, "--with-wins")
	headings, columns := readColumns(path)
	want := []string{
		"game", "greedy", "blog", "opponent 1: blog", "opponent 2: wary against greedy",
		"opponent 2: wary against blog", "win share: greedy", "win share: blog",
	}
	if !slices.Equal(headings, want) || len(columns[0]) != games {
		t.Fatalf("there are %d rows under %q", len(columns[0]), headings)
	}
	for game := range games {
		for strategy := range 2 {
			share := shareOfWin(columns[1+strategy][game], columns[3][game], columns[4+strategy][game])
			if got := columns[6+strategy][game]; math.Abs(got-share) > 1e-9 {
				t.Fatalf("game %d gives strategy %d the share %v, want %v", game+1, strategy, got, share)
			}
		}
	}

	checkOutcome(t, badInput, "needs that flag too", "run", config, "--with-wins")
	checkOutcome(t, badInput, "needs a config with opponents",
		"run", "express-blog", "--games-csv", path, "--with-wins")
}

func TestEachGameOfATournamentHasOneWinToShare(t *testing.T) {
	t.Parallel()
	dir, config := newWorkDir(t,
		"{game: yacht, start: {open: [choice]}, tournament: {seats: 2}, strategies: [greedy, random]}")
	path := dir.path("games.csv")
	summaryWithoutCharts(t, config, 100, "--games-csv", path, "--with-wins")
	_, columns := readColumns(path)
	for game := range columns[0] {
		if sum := columns[3][game] + columns[4][game]; sum != 1 {
			t.Fatalf("the shares of game %d add up to %v", game+1, sum)
		}
	}
}
