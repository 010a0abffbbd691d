package docs

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"fivedice/cmd/internal/store"
	"fivedice/configs"
	"fivedice/internal/configfile"
	"fivedice/sim"
)

const published = project + "/results/published"

// A run is the published figures of one experiment. Its first strategy is the baseline.
type run struct {
	t          *testing.T
	name       string
	strategies []strategy
}

// A strategy is one line of a figures.json. Asking it for a figure that is not published fails the test.
type strategy struct {
	t          *testing.T
	experiment string
	name       string
	// figures is keyed by the paths that cmd/internal/dev/publish lists.
	figures map[string]json.RawMessage
}

func readPublished[T any](t *testing.T, experiment, file string) T {
	t.Helper()
	var value T
	if err := json.Unmarshal([]byte(readFile(t, published, experiment, file)), &value); err != nil {
		t.Fatalf("%s/%s: %v", experiment, file, err)
	}
	return value
}

func readRun(t *testing.T, experiment string) run {
	t.Helper()
	r := run{t: t, name: experiment}
	for _, figures := range readPublished[[]map[string]json.RawMessage](t, experiment, "figures.json") {
		s := strategy{t: t, experiment: experiment, figures: figures}
		s.name = figure[string](s, "name")
		r.strategies = append(r.strategies, s)
	}
	return r
}

// readTuning returns a tuning, of which only Best and Validation are published.
func readTuning(t *testing.T, experiment string) store.Tuning {
	t.Helper()
	return readPublished[store.Tuning](t, experiment, "tuned.json")
}

func (r run) strategy(name string) strategy {
	for _, s := range r.strategies {
		if s.name == name {
			return s
		}
	}
	r.t.Fatalf("%s has no strategy %q", r.name, name)
	return strategy{}
}

func figure[T any](s strategy, path string) T {
	raw, found := s.figures[path]
	if !found {
		s.t.Fatalf("%s: %q has no published %s; see cmd/internal/dev/publish", s.experiment, s.name, path)
	}
	var value T
	if err := json.Unmarshal(raw, &value); err != nil {
		s.t.Fatalf("%s: the %s of %q: %v", s.experiment, path, s.name, err)
	}
	return value
}

func (s strategy) number(path string) float64 { return figure[float64](s, path) }

// cell returns one value of a series that has a value for each row, or for each number of rows.
func (s strategy) cell(path string, label int) float64 {
	value, found := figure[map[int]float64](s, path)[label]
	if !found {
		s.t.Fatalf("%s: the %s of %q has no value for %d", s.experiment, path, s.name, label)
	}
	return value
}

// mean writes the mean score and its interval.
func (s strategy) mean() string {
	return estimate(s.number("mean"), figure[sim.Interval](s, "ci95"))
}

// winShare writes the share of wins and its interval.
func (s strategy) winShare() string {
	return percentEstimate(s.number("win_share"), figure[sim.Interval](s, "win_share_ci95"))
}

// rate writes a figure that is a share of the strategy's games, and its interval.
func (s strategy) rate(path string) string { return shareOfGames(s.number(path), s.number("games")) }

// gain writes how many points the strategy scores above the baseline.
func (s strategy) gain() string {
	if s.number("pair/changed") == 0 {
		return "identical"
	}
	interval := figure[*sim.Interval](s, "pair/ci95")
	if interval == nil {
		return "too few differ"
	}
	// A pair's difference is the baseline's score less the strategy's.
	gain := signedEstimate(-s.number("pair/diff"), *interval)
	if figure[bool](s, "pair/within_noise") {
		return "~ " + gain
	}
	return gain
}

func TestThePublishedResultsAreOfTodaysExperiments(t *testing.T) {
	t.Parallel()
	files := must(filepath.Glob(published + "/*/config.yaml"))
	if len(files) == 0 {
		t.Fatal("no config is published")
	}
	for _, file := range files {
		name := filepath.Base(filepath.Dir(file))
		builtIn := must(configfile.Load(configs.BuiltIns, name, configfile.Flags{}))
		if string(must(builtIn.Files())["config.yaml"]) != readFile(t, file) {
			t.Errorf("%s has changed; run `make results docs ONLY=%[1]s`", name)
		}
	}
}

func TestThePublishedResultsAreSmall(t *testing.T) {
	t.Parallel()
	const maxBytes = 700_000
	var size int64
	for _, file := range must(filepath.Glob(published + "/*/*")) {
		size += must(os.Stat(file)).Size()
	}
	if size == 0 || size > maxBytes {
		t.Errorf("the published results take %d bytes; the limit is %d", size, maxBytes)
	}
}
