package answer

import (
	"slices"

	"fivedice/cmd/internal/store"
	"fivedice/sim"
	"fivedice/strategies"
)

// TuningFile is where a tuning's result is saved.
const TuningFile = "tune.json"

// DiscoveryFile is where the result of a search for habits is saved.
const DiscoveryFile = "discover.json"

// The files of a summary.
const (
	SummaryJSONFile = "summary.json"
	SummaryCSVFile  = "summary.csv"
)

// baseline is the index of the strategy with which the others are compared.
const baseline = 0

// Results is a run, ready to be shown. Printing and drawing require that it has at least one game.
type Results struct {
	// Summary holds the run's statistics.
	*sim.Summary
	// Tuning is the search that the run checks on fresh dice, or nil for an ordinary run.
	Tuning *store.Tuning
	// Discovery is the search for habits whose lists the run measures on fresh dice, or nil.
	Discovery *store.Discovery
	// Explanation says why the run's second strategy differs from its first, or is nil.
	Explanation *store.Explanation
	// Title is the user's heading for the results, or empty.
	Title string
	// Config is the text of the run's config.yaml, Lineup is who plays in it, and RepeatCommand makes these
	// results again from it. All are empty if that file is lost.
	Config        string
	Lineup        strategies.Lineup
	RepeatCommand Command
	// ModelFile is the path of the model with which advise values the run's positions, or is empty.
	ModelFile string
	// shortfalls says how the run falls short of what its config asks.
	shortfalls []string
	// standingsBy keeps the standings by each goal, once they are worked out.
	standingsBy map[goal]*standings
	// firstAlike gives for each seat the first that makes the same moves: see [sim.Tally.SameMoves]. It may be empty.
	firstAlike []int
}

// NewResults sums up a run.
func NewResults(run *store.Run) *Results {
	summary := run.Summary()
	return &Results{
		Summary: summary, Tuning: run.Tuning, Discovery: run.Discovery, Explanation: run.Explanation,
		shortfalls: run.Shortfalls(summary), firstAlike: run.Tally.SameMoves(),
	}
}

// Names returns the strategies' names, in the config's order.
func (r *Results) Names() []string {
	var names []string
	for i := range r.Strategies {
		names = append(names, r.Strategies[i].Name)
	}
	return names
}

// entrants returns those of some strategies that have seats of their own. A sweep's added "never" has none
// in a tournament: it is there to be compared with, and can neither win nor take a rank.
func (r *Results) entrants(strategies []int) []int {
	return slices.DeleteFunc(slices.Clone(strategies), r.standsIn)
}

func (r *Results) standsIn(i int) bool { return r.Strategies[i].StandsInFor != "" }

// indexByName gives each strategy's index.
func (r *Results) indexByName() map[string]int {
	indexOf := map[string]int{}
	for i, name := range r.Names() {
		indexOf[name] = i
	}
	return indexOf
}
