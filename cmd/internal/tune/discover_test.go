package tune

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"fivedice/cmd/internal/job"
	"fivedice/cmd/internal/store"
	"fivedice/configs"
	"fivedice/internal/configfile"
	"fivedice/internal/registry"
	"fivedice/sim"
	"fivedice/strategies"
)

// fewHabits has four that help greedy, and one that does not.
var fewHabits = []strategies.Habit{
	{Name: "stop_at", Numbers: []int{-200}},
	{Name: "fill_rows", Numbers: []int{4, 5, 9, 10}},
	{Name: "prolong"},
	{Name: "discard", Numbers: []int{1, 6}},
	{Name: "open_only", Numbers: []int{4, 6, 7, 8, 10}},
}

// testDiscovery is a discovery that draws no charts.
type testDiscovery struct {
	config  *configfile.Config
	longest int
	// habits, unless nil, takes the place of the catalogue's, and conditions then does too.
	habits     []strategies.Habit
	conditions []registry.Condition
	workers    int
	saveEvery  time.Duration
	// onProgress, unless nil, is called before each round of a race, and after each block of fresh games.
	onProgress func()
}

func (s testDiscovery) run(ctx context.Context, dir string) (*store.Discovery, error) {
	options := &job.Options{Workers: s.workers, Notices: io.Discard, Progress: onBlock(func() {}), SaveEvery: s.saveEvery}
	if s.onProgress != nil {
		options.Progress = onBlock(s.onProgress)
	}
	d, err := newDiscoverer(s.config, s.longest, dir, options)
	if err != nil {
		return nil, err
	}
	if s.habits != nil {
		d.checkpoint.Habits = s.habits
		d.checkpoint.Conditions = s.conditions
	}
	if err := d.open(nil); err != nil {
		return nil, err
	}
	defer d.output.Close()
	run, err := d.find(ctx, d)
	if err != nil {
		return nil, err
	}
	return run.Discovery, nil
}

func playConfig(t *testing.T, config *configfile.Config) *sim.Summary {
	t.Helper()
	experiment := must(config.Game.Experiment(t.Context(), must(config.Lineup()), strategies.Options{}))
	return must(sim.Run(t.Context(), experiment, config.Seed, config.Games))
}

func savedFiles(dir string) map[string]string {
	files := map[string]string{}
	for _, name := range []string{store.SearchFile, store.TallyFile, store.DiscoveredFile} {
		files[name] = string(must(os.ReadFile(filepath.Join(dir, name))))
	}
	return files
}

// allLists returns every ordered list of so many different habits.
func allLists(habits []strategies.Habit, length int) [][]strategies.Habit {
	if length == 0 {
		return [][]strategies.Habit{nil}
	}
	var lists [][]strategies.Habit
	for i, first := range habits {
		for _, rest := range allLists(slices.Concat(habits[:i], habits[i+1:]), length-1) {
			lists = append(lists, slices.Concat([]strategies.Habit{first}, rest))
		}
	}
	return lists
}

func TestADiscoveryFindsWhatABruteForceDoes(t *testing.T) {
	t.Parallel()
	const bruteForceSeed, bruteForceGames = 99, 3000
	config := readConfig("{game: express, games: 16k, strategies: [greedy]}")
	search := testDiscovery{config: config, longest: 3, habits: fewHabits, saveEvery: time.Hour}
	dir := t.TempDir()
	must(search.run(t.Context(), dir))
	discovered := must(must(configfile.Load(configs.BuiltIns, filepath.Join(dir, store.DiscoveredFile), configfile.Flags{})).Lineup())

	for length := 1; length <= search.longest; length++ {
		var lineup strategies.Lineup
		for i, habits := range allLists(fewHabits, length) {
			lineup.Strategies = append(lineup.Strategies, strategies.Spec{Name: fmt.Sprint(i), Player: "greedy", Habits: habits})
		}
		experiment := must(config.Game.Experiment(t.Context(), lineup, strategies.Options{}))
		results := must(sim.Run(t.Context(), experiment, bruteForceSeed, bruteForceGames)).Strategies
		best := 0
		for i := range results {
			if results[i].Mean > results[best].Mean {
				best = i
			}
		}
		if diff := cmp.Diff(lineup.Strategies[best].Habits, discovered.Strategies[length].Habits); diff != "" {
			t.Errorf("the best list of %d differs:\n%s", length, diff)
		}
	}
}

// The catalogue's habits make more lists than one experiment takes, so some play side by side.
func TestADiscoveryIsTheSameOnAnyNumberOfWorkers(t *testing.T) {
	t.Parallel()
	filesWith := func(workers int) map[string]string {
		config := readConfig("{game: express, games: 2100, strategies: [greedy]}")
		dir := t.TempDir()
		must(testDiscovery{config: config, longest: 1, workers: workers, saveEvery: time.Hour}.run(t.Context(), dir))
		return savedFiles(dir)
	}
	if !cmp.Equal(filesWith(1), filesWith(5)) {
		t.Error("five workers write other files than one")
	}
}

func TestADiscoveryGoesOnToTheSameResultAfterAnInterruptOrAKill(t *testing.T) {
	t.Parallel()
	const config = "{game: express, rules: {penalty: 190}, games: 4k, strategies: [greedy]}"
	// discover calls a function at each step of progress, and returns how many there were.
	discover := func(ctx context.Context, dir string, saveEvery time.Duration, at func(step int)) (int, error) {
		steps := 0
		search := testDiscovery{config: readConfig(config), longest: 2, habits: fewHabits, workers: 1, saveEvery: saveEvery}
		search.onProgress = func() {
			steps++
			at(steps)
		}
		_, err := search.run(ctx, dir)
		return steps, err
	}
	whole := t.TempDir()
	allSteps := must(discover(t.Context(), whole, time.Hour, func(int) {}))
	checkGoesOn := func(how, dir string, mustSkipSteps bool) {
		steps := must(discover(t.Context(), dir, time.Hour, func(int) {}))
		if !cmp.Equal(savedFiles(whole), savedFiles(dir)) {
			t.Errorf("%s, it writes other files", how)
		}
		if mustSkipSteps && steps >= allSteps {
			t.Errorf("%s, it takes all %d steps again", how, steps)
		}
	}

	// These fall in the first race, in a later one, and among the fresh games.
	for _, stop := range []int{2, allSteps / 2, allSteps - 2} {
		interrupted, killed := t.TempDir(), t.TempDir()
		ctx, cancel := context.WithCancel(t.Context())
		_, err := discover(ctx, interrupted, 0, func(step int) {
			if step == stop {
				// A kill leaves the folder as it is at this moment.
				check(os.CopyFS(killed, os.DirFS(interrupted)))
				cancel()
			}
		})
		cancel()
		if !errors.Is(err, context.Canceled) {
			t.Fatalf("an interrupt at step %d gives %v", stop, err)
		}
		checkGoesOn(fmt.Sprint("interrupted at step ", stop), interrupted, stop > 2)
		checkGoesOn(fmt.Sprint("killed at step ", stop), killed, stop > 2)
	}
	checkGoesOn("once finished", whole, true)
}

func TestTheDiscoveredConfigRepeatsEachFigure(t *testing.T) {
	t.Parallel()
	cases := map[string]struct {
		config, bestPlayer string
		habits             []strategies.Habit
		figure             func(*sim.StrategySummary) float64
	}{
		"the mean, over a base with habits and an odd name": {
			config: `{game: express, games: 1500, seed: 7, title: "a: #b",
				strategies: [{name: "null", play: blog, mistakes: 0.1}, random]}`,
			habits:     fewHabits,
			bestPlayer: "expert",
			figure:     func(s *sim.StrategySummary) float64 { return s.Mean },
		},
		"wins, over a base with the name of a list": {
			config: `{game: express, rules: {track: 5}, games: 1500, tune: win_share,
				strategies: [{name: 1 habit, play: greedy}], opponents: [seasoned]}`,
			habits: append([]strategies.Habit{{Name: "stop_when_ahead", Numbers: []int{0, -1_000_000}}}, fewHabits[2]),
			figure: func(s *sim.StrategySummary) float64 { return s.WinShare },
		},
		"a target, late in a game of Yacht": {
			config: `{game: yacht, games: 300, tune: {at_least: 80}, strategies: [greedy],
				start: {open: [sixes, choice, yacht], upper: 45, score: 45}}`,
			bestPlayer: "target",
			figure: func(s *sim.StrategySummary) float64 {
				chance, _ := s.AtLeast(80)
				return chance
			},
		},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			config := readConfig(c.config)
			search := testDiscovery{config: config, longest: 2, habits: c.habits, saveEvery: time.Hour}
			found := must(search.run(t.Context(), dir))
			discovered := must(configfile.Load(configs.BuiltIns, filepath.Join(dir, store.DiscoveredFile), configfile.Flags{}))
			if discovered.Seed == config.Seed || discovered.Title != config.Title {
				t.Errorf("the seed is %d, and the title %q", discovered.Seed, discovered.Title)
			}

			reported := []store.Measured{found.Base, found.Lists[0].Measured, found.Lists[1].Measured}
			if c.bestPlayer != "" {
				reported = append(reported, *found.BestPlayer)
				if found.BestPlayer.Name != c.bestPlayer {
					t.Errorf("the best player is %s", found.BestPlayer.Name)
				}
			}
			again := playConfig(t, discovered)
			for i, measured := range reported {
				if s := &again.Strategies[i]; s.Name != measured.Name || c.figure(s) != measured.Value {
					t.Errorf("%q has %v, and %q had %v", s.Name, c.figure(s), measured.Name, measured.Value)
				}
			}
			checkHabitsPasteIntoAConfig(t, found, must(discovered.Lineup()))
		})
	}
}

// checkHabitsPasteIntoAConfig requires that the JSON of the longest list reads as the habits that come before the base's.
func checkHabitsPasteIntoAConfig(t *testing.T, found *store.Discovery, discovered strategies.Lineup) {
	t.Helper()
	length := len(found.Lists)
	pasted := readConfig(fmt.Sprintf("{game: %s, opponents: [greedy], strategies: [{play: greedy, habits: %s}]}",
		found.Game, must(json.Marshal(found.Lists[length-1].Habits))))
	want := slices.Concat(must(pasted.Lineup()).Strategies[0].Habits, discovered.Strategies[0].Habits)
	if diff := cmp.Diff(want, discovered.Strategies[length].Habits); diff != "" {
		t.Error(diff)
	}
}

func TestTheDiscoveredConfigPlaysTheModelOfTheSearch(t *testing.T) {
	t.Parallel()
	model := must(os.ReadFile("../../../internal/express/expert/weights/standard.model"))
	path := filepath.Join(t.TempDir(), "mine.model")
	check(os.WriteFile(path, model, 0o600))
	config := readConfig(fmt.Sprintf(`{game: express, games: 40,
		strategies: [{play: expert, model: %q}], opponents: [{play: expert, model: %[1]q}]}`, path))
	check(os.WriteFile(path, []byte("no longer a model"), 0o600))

	search := testDiscovery{config: config, longest: 1, habits: fewHabits[:1], saveEvery: time.Hour}
	if _, err := search.run(t.Context(), t.TempDir()); err != nil {
		t.Error(err)
	}
}

func TestADiscoveryRefusesWhatItCannotSearch(t *testing.T) {
	t.Parallel()
	for keys, want := range map[string]string{
		"strategies: [{play: greedy, habits: [stop_at: $t], vary: {t: [1, 2]}}]":          "cannot have vary",
		"strategies: [greedy, random], tournament: {seats: 2}":                            "not in a tournament",
		"strategies: [greedy], until: {ci: 1}":                                            "cannot take until",
		"strategies: [{play: {command: [bot]}}]":                                          "a bot may be an opponent",
		"strategies: [greedy], opponents: [{play: {command: [bot]}}]":                     "not allowed",
		"strategies: [{play: greedy, habits: [" + strings.Repeat("prolong, ", 62) + "]}]": "has 62 already",
	} {
		_, err := newDiscoverer(readConfig("{game: express, "+keys+"}"), 3, "", &job.Options{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60s: %v", keys, err)
		}
	}
}

func TestHabitsThatWatchAreTriedOnlyAgainstOpponents(t *testing.T) {
	t.Parallel()
	watches := func(h strategies.Habit) bool { return h.Name == "stop_when_ahead" }
	for keys, want := range map[string]bool{"": false, "opponents: [greedy]": true} {
		d := must(newDiscoverer(readConfig("{game: express, strategies: [greedy], "+keys+"}"), 1, "", &job.Options{}))
		if slices.ContainsFunc(d.checkpoint.Habits, watches) != want {
			t.Errorf("with %q, the habits are %v", keys, d.checkpoint.Habits)
		}
	}
}
