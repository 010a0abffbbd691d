package job

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"pgregory.net/rapid"

	"fivedice/cmd/internal/store"
	"fivedice/internal/configfile"
)

func init() { _ = flag.Set("rapid.seed", "1") } // Seeded, so that a run repeats; -rapid.seed overrides it.

// progressFunc is a Progress that calls itself after each block of games.
type progressFunc func(done int64)

func (progressFunc) Start(string, int64, int64) {}
func (f progressFunc) Set(done int64)           { f(done) }
func (progressFunc) Stop()                      {}

// newRun returns a run of the first of two shards, so that it draws no charts.
func newRun(dir string) *Run {
	const config = "{game: express, games: 80k, strategies: [greedy]}"
	return &Run{
		Config: must(configfile.Read("test", strings.NewReader(config), configfile.Flags{})),
		Dir:    dir,
		Shard:  store.Shard{Index: 1, Count: 2},
		Options: &Options{
			Workers:   1,
			Notices:   io.Discard,
			Progress:  progressFunc(func(int64) {}),
			SaveEvery: time.Hour,
		},
	}
}

// interrupt plays a run, and cancels it once it has so many games.
func interrupt(t *testing.T, run *Run, games int64) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	run.Progress = progressFunc(func(done int64) {
		if done >= games {
			cancel()
		}
	})
	if _, err := run.Play(ctx); !errors.Is(err, context.Canceled) {
		t.Fatalf("the run ended with %v", err)
	}
}

func TestAnInterruptedRunGoesOnToTheSameFiles(t *testing.T) {
	t.Parallel()
	cut := t.TempDir()
	interrupt(t, newRun(cut), 2000)
	saved := must(store.ReadRun(cut))
	if saved.Finished || saved.Played() < 2000 {
		t.Fatalf("it saved %d games, finished %v", saved.Played(), saved.Finished)
	}
	resumed := newRun(cut)
	resumed.Progress = progressFunc(func(done int64) {
		if done <= saved.Played() {
			t.Errorf("game %d is played again", done)
		}
	})
	must(resumed.Play(t.Context()))

	whole := t.TempDir()
	must(newRun(whole).Play(t.Context()))
	for _, name := range []string{store.TallyFile, "summary.json"} {
		got := must(os.ReadFile(filepath.Join(cut, name)))
		if !bytes.Equal(got, must(os.ReadFile(filepath.Join(whole, name)))) {
			t.Errorf("%s differs", name)
		}
	}
}

func TestPlayingAgainForTheRowsKeepsALongerCheckpoint(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	interrupt(t, newRun(dir), 20_000)
	before := must(store.ReadRun(dir)).Played()

	again := newRun(dir)
	again.GamesCSV = io.Discard
	again.SaveEvery = 0
	interrupt(t, again, 1)
	if after := must(store.ReadRun(dir)).Played(); after != before {
		t.Errorf("the checkpoint went from %d games to %d", before, after)
	}
}

func TestMergeNamesAnUnfinishedShardAndAMissingOne(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	interrupt(t, newRun(dir), 1)
	_, err := Merge(t.Context(), []string{dir}, t.TempDir(), &Options{})
	checkRefused(t, err, "(shard 1/2) is unfinished")
	checkRefused(t, err, "missing: shard 2/2")
}

func TestPrecisionChecksAreAtMostATenthApart(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		games := rapid.Int64Range(firstPrecisionCheck, 1e12).Draw(t, "games")
		next := nextPrecisionCheck(games)
		if next < games || next > games+games/10 || nextPrecisionCheck(next) != next {
			t.Fatalf("the next check is at %d", next)
		}
	})
}

func TestAnyNameGivesASafeFileName(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		piece := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{"../", `C:\`, strings.Repeat("𠮷", 99)}))
		name := safeFileName(piece.Draw(t, "start") + piece.Draw(t, "end"))
		isSafe := name != "" && len(name) <= 200 && utf8.ValidString(name) && !strings.ContainsAny(name, `./\:* `)
		if !isSafe {
			t.Fatalf("got %q", name)
		}
	})
}
