package job

import (
	"io"
	"os"
	"strings"
	"testing"

	"fivedice/cmd/internal/store"
	"fivedice/internal/configfile"
)

// The names must be known before a run, to keep a games CSV off them, and in a folder without a manifest.
func TestEveryFileOfARunIsKnownByItsName(t *testing.T) {
	t.Parallel()
	for _, text := range []string{
		`{game: express, games: 200, regret: true, opponents: [random], tune: {maximize: {at_least: 0}},
		  strategies: [greedy, {play: greedy, habits: [fewest_rows]}, {play: blog, habits: [stop_at: $t], vary: {t: [0, 50]}}]}`,
		`{game: yacht, rules: classic, games: 200, tournament: {seats: 2}, strategies: [optimal, random]}`,
	} {
		config := must(configfile.Read("test", strings.NewReader(text), configfile.Flags{}))
		run := &Run{Config: config, Dir: t.TempDir(), Options: &Options{Notices: io.Discard, Progress: noProgress{}}}
		must(run.Play(t.Context()))
		for _, file := range must(os.ReadDir(run.Dir)) {
			if name := file.Name(); !strings.HasPrefix(name, ".") && !store.IsResultFile(name) {
				t.Errorf("%s is not known as a result", name)
			}
		}
	}
}

type noProgress struct{}

func (noProgress) Start(string, int64, int64) {}
func (noProgress) Set(int64)                  {}
func (noProgress) Stop()                      {}
