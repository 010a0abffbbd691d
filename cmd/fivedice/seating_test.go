package main

import (
	"cmp"
	"encoding/csv"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fivedice/cmd/internal/store"
	"fivedice/internal/replay"
	"fivedice/sim"
)

// seatedByLineup names stored tournaments of ten games, in which a strategy's place in the lineup gave
// it its dice or its mistakes. Beside each is the summary that the same release gave for twenty games.
var seatedByLineup = []string{"seated-yacht", "seated-express"}

func TestAStoredTournamentGoesOnWithItsOwnSeating(t *testing.T) {
	t.Parallel()
	for _, name := range seatedByLineup {
		for _, flags := range [][]string{nil, {"--games-csv", filepath.Join(t.TempDir(), "games.csv")}} {
			dir, config := copyFormat1(t, name)
			unfinished := must(store.ReadRun(dir))
			unfinished.Finished = false
			writeFile(t, filepath.Join(dir, store.TallyFile), string(must(store.Seal(unfinished))))
			want := readFile(dir, "twenty-games.json")
			got := fivedice(t, append([]string{"run", config, "--games", "20", "--out", dir, "--json"}, flags...)...)
			checkKeeps(t, name, *parse[any](t, want), *parse[any](t, got))
		}
	}
}

func TestAFinishedTournamentOfAnotherSeatingIsPlayedAfresh(t *testing.T) {
	t.Parallel()
	for _, name := range seatedByLineup {
		dir, config := copyFormat1(t, name)
		old := readFile(dir, store.TallyFile)
		got := fivedice(t, "run", config, "--out", dir, "--json")
		if got != fivedice(t, "run", config, "--out", t.TempDir(), "--json") || readFile(dir, "tally.previous.json") != old {
			t.Errorf("%s is not played afresh, or its games are lost", name)
		}
	}
}

func TestTheScoresAtSeveralTablesGiveARowsWins(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	config, path := filepath.Join(dir, "three.yaml"), filepath.Join(dir, "games.csv")
	writeFile(t, config, `{game: yacht, start: {open: [sixes, choice], upper: 42, score: 110}, games: 1500,
		strategies: [greedy, optimal, random], tournament: {seats: 2}}`)
	fivedice(t, "run", config, "--out", filepath.Join(dir, "out"), "--games-csv", path, "--with-wins")
	rows := must(csv.NewReader(strings.NewReader(readFile(path))).ReadAll())
	for _, row := range rows[1:] {
		cell := func(heading string) float64 { return must(strconv.ParseFloat(row[slices.Index(rows[0], heading)], 64)) }
		want := 0.5
		for _, rival := range []string{"greedy", "random"} {
			want += float64(cmp.Compare(cell("optimal against "+rival), cell(rival+" against optimal"))) / 4
		}
		if cell("win share: optimal") != want {
			t.Fatalf("under %q a row is %q", rows[0], row)
		}
	}
}

func TestTalliesOfTwoSeatingsDoNotJoin(t *testing.T) {
	t.Parallel()
	for _, name := range seatedByLineup {
		dir, config := copyFormat1(t, name)
		shard := t.TempDir()
		fivedice(t, "run", config, "--games", "20", "--shard", "2/2", "--out", shard)
		err := must(store.ReadRun(dir)).Tally.Append(must(store.ReadRun(shard)).Tally)
		if err == nil || !strings.Contains(err.Error(), "seat the strategies differently") {
			t.Errorf("%s: joining gives %v", name, err)
		}
	}
}

func TestATournamentsBestGamesReplayUnderEitherSeating(t *testing.T) {
	t.Parallel()
	for _, name := range seatedByLineup {
		stored, config := copyFormat1(t, name)
		fresh := t.TempDir()
		fivedice(t, "run", config, "--out", fresh)
		for _, dir := range []string{stored, fresh} {
			for _, s := range must(store.ReadRun(dir)).Summary().Strategies {
				for _, game := range []sim.Landmark{s.BestGame, s.WorstGame} {
					replay := parse[replay.Replay](t, fivedice(t, "replay", dir, "--json", "--strategy", s.Name,
						"--game", strconv.FormatInt(game.Game, 10), "--table", strconv.Itoa(max(game.Table, 1))))
					if replay.Score != game.Score {
						t.Errorf("%s: %s replays %+v with a score of %d", name, s.Name, game, replay.Score)
					}
				}
			}
		}
	}
}

func TestTheHigherScoreInARowWins(t *testing.T) {
	t.Parallel()
	const yacht = "game: yacht, start: {open: [sixes, choice], upper: 42, score: 110}, "
	for _, lineup := range []string{
		yacht + "strategies: [champion, optimal]",
		yacht + "strategies: [greedy, optimal]",
		"game: express, strategies: [{play: greedy, mistakes: 0.1}, {play: greedy, mistakes: 0.2}]",
	} {
		dir := t.TempDir()
		config, rows := filepath.Join(dir, "duel.yaml"), filepath.Join(dir, "games.csv")
		writeFile(t, config, "{games: 100, tournament: {seats: 2}, "+lineup+"}")
		fivedice(t, "run", config, "--out", filepath.Join(dir, "out"), "--games-csv", rows, "--with-wins")
		for _, row := range must(csv.NewReader(strings.NewReader(readFile(rows))).ReadAll())[1:] {
			want := "0.5 0.5"
			if first, second := must(strconv.Atoi(row[1])), must(strconv.Atoi(row[2])); first > second {
				want = "1 0"
			} else if first < second {
				want = "0 1"
			}
			if strings.Join(row[3:], " ") != want {
				t.Errorf("%s: a row is %q", lineup, row)
			}
		}
	}
}
