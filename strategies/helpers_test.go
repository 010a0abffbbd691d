package strategies_test

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"fivedice/internal/configfile"
	"fivedice/sim"
	"fivedice/strategies"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %v, want %v ± %v", what, got, want, tolerance)
	}
}

func read(t *testing.T, yaml string) *configfile.Config {
	t.Helper()
	c, err := configfile.Read("test", strings.NewReader(yaml), configfile.Flags{})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// tryToPlay prepares the players as for so many games, and plays the config's.
func tryToPlay(t *testing.T, yaml string, preparedFor int64) (*sim.Summary, error) {
	t.Helper()
	return tryConfig(t, read(t, yaml), preparedFor)
}

func tryConfig(t *testing.T, c *configfile.Config, preparedFor int64) (*sim.Summary, error) {
	t.Helper()
	defer c.Game.Close()
	e, err := c.Game.Experiment(t.Context(), must(c.Lineup()), strategies.Options{Games: preparedFor, AllowPrograms: true})
	if err != nil {
		return nil, err
	}
	return sim.Run(t.Context(), e, c.Seed, c.Games)
}

func play(t *testing.T, yaml string) *sim.Summary {
	t.Helper()
	return must(tryToPlay(t, yaml, 0))
}

// table reads a game, its rules and a position from a config's keys.
func table(t *testing.T, keys string) *configfile.Table {
	t.Helper()
	return read(t, "{strategies: [random], "+keys+"}").Table
}

func asJSON[T any](value T) string { return string(must(json.Marshal(value))) }

func series(s *sim.StrategySummary, name string) float64 {
	for _, one := range s.Series {
		if one.Name == name {
			return *one.Values[0]
		}
	}
	return math.NaN()
}

// checkAlike requires that the first two strategies play the same games.
func checkAlike(t *testing.T, s *sim.Summary) {
	t.Helper()
	if p := s.Pairs[0]; p.Changed != 0 || p.Diff != 0 || asJSON(s.Strategies[0].Series) != asJSON(s.Strategies[1].Series) {
		t.Errorf("%s and %s differ in %v of the games", p.A, p.B, p.Changed)
	}
}
