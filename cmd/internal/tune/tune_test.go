package tune

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"fivedice/cmd/internal/job"
	"fivedice/cmd/internal/store"
	"fivedice/internal/configfile"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(err error) { must(0, err) }

// onBlock is a job.Progress that calls itself after each block of games.
type onBlock func()

func (onBlock) Start(string, int64, int64) {}
func (f onBlock) Set(int64)                { f() }
func (onBlock) Stop()                      {}

// gameCounter is a job.Progress that adds up how far its bars move, and calls stop once that is stopAfter.
type gameCounter struct {
	games, shown, stopAfter int64
	stop                    func()
}

func (c *gameCounter) Start(_ string, done, _ int64) { c.shown = done }
func (c *gameCounter) Stop()                         {}

func (c *gameCounter) Set(done int64) {
	c.games += done - c.shown
	c.shown = done
	if c.stopAfter > 0 && c.games >= c.stopAfter {
		c.stop()
	}
}

func readConfig(text string) *configfile.Config {
	return must(configfile.Read("test", strings.NewReader(text), configfile.Flags{}))
}

// tuneInto returns the result that a tuning saves in a folder, and its notices.
func tuneInto(t *testing.T, config *configfile.Config, dir string) (*store.Tuning, string) {
	t.Helper()
	var notices strings.Builder
	options := &job.Options{Workers: 1, Notices: &notices, Progress: onBlock(func() {}), SaveEvery: time.Hour}
	if _, err := Tune(t.Context(), config, dir, options); err != nil {
		t.Fatal(err)
	}
	return must(store.ReadRun(dir)).Tuning, notices.String()
}

func TestAnInterruptedTuningGoesOnToTheSameResult(t *testing.T) {
	t.Parallel()
	const config = `{game: express, games: 30k,
		strategies: [{play: greedy, habits: [stop_at: $t], vary: {t: [0, 10, 20]}}]}`
	// tune counts the games that it plays. It is interrupted after stopAfter of them, unless that is 0.
	tune := func(dir string, stopAfter int64) (games int64, err error) {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		counter := &gameCounter{stopAfter: stopAfter, stop: cancel}
		options := &job.Options{Workers: 1, Notices: io.Discard, Progress: counter, SaveEvery: time.Hour}
		_, err = Tune(ctx, readConfig(config), dir, options)
		return counter.games, err
	}

	whole := t.TempDir()
	wholeGames := must(tune(whole, 0))
	cut := t.TempDir()
	gamesBefore, err := tune(cut, wholeGames/2)
	if !errors.Is(err, context.Canceled) {
		t.Fatalf("the tuning ended with %v", err)
	}
	gamesAfter := must(tune(cut, 0))
	if gamesBefore+gamesAfter != wholeGames {
		t.Errorf("it played %d and %d games, want %d in all", gamesBefore, gamesAfter, wholeGames)
	}
	if diff := cmp.Diff(must(store.ReadRun(whole)).Tuning, must(store.ReadRun(cut)).Tuning); diff != "" {
		t.Error(diff)
	}
}

func TestTheJournalKeepsTrialsUpToTheFirstThatDiffers(t *testing.T) {
	t.Parallel()
	shape := func(key string) trialShape { return trialShape{key: key, candidates: 2, folds: 3, games: 10} }
	first := &journal{}
	for _, key := range []string{"a", "b", "c"} {
		first.next(shape(key)).Played = 10
	}
	resumed := must(store.Unseal[journal](must(store.Seal(first))))
	var played []int64
	for _, key := range []string{"a", "other", "c"} {
		played = append(played, resumed.next(shape(key)).Played)
	}
	if diff := cmp.Diff([]int64{10, 0, 0}, played); diff != "" {
		t.Error(diff)
	}
}

func TestAWinnerOnTheEdgeOfItsRangeGetsAWarning(t *testing.T) {
	t.Parallel()
	variables := []configfile.Variable{{Name: "n", Numeric: true, From: 0, To: 10, Step: 3}}
	for best, want := range map[string]int{"0": 1, "3": 0, "6": 0, "9": 1, "never": 0} {
		if got := edgeWarnings(variables, []string{best}); len(got) != want {
			t.Errorf("%s gives %q", best, got)
		}
	}
}
