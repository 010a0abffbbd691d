package configfile

import (
	"flag"
	"os"
	"strings"
)

func init() { _ = flag.Set("rapid.seed", "1") } // Seeded, so that a run repeats; -rapid.seed overrides it.

// clean is a valid config in the usual spelling. Most tests change one thing in it.
const clean = `game: express
games: 1000000
strategies:
  - greedy
  - name: 捨てる
    play: greedy
    habits:
      - discard: [1, 6]
      - prefer_sums: [5, 6, 7, 8, 9]
      - stop_at: 600
`

// cleanWith returns clean with some pairs of old and new text replaced.
func cleanWith(oldAndNew ...string) string { return strings.NewReplacer(oldAndNew...).Replace(clean) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func readText(text string) (*Config, error) {
	return Read("test.yaml", strings.NewReader(text), Flags{})
}

// savedText returns a config as a results folder keeps it.
func savedText(c *Config) string { return string(must(c.Files())["config.yaml"]) }

// reporter is what testing.T and rapid.T have in common.
type reporter interface {
	Helper()
	Fatalf(format string, args ...any)
}

// checkSavedAlike checks that a config, saved and read again, is the same experiment.
func checkSavedAlike(t reporter, c *Config) {
	t.Helper()
	again, err := readText(savedText(c))
	if err != nil {
		t.Fatalf("the saved config is refused: %v\n%s", err, savedText(c))
	}
	sameRun := again.Games == c.Games && again.Until == c.Until && again.Goal == c.Goal
	if again.Identity() != c.Identity() || !sameRun {
		t.Fatalf("it is saved as another experiment:\n%s", savedText(c))
	}
}

var builtInFiles = os.DirFS("../../configs")
