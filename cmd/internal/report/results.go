package report

import (
	"context"
	"slices"

	"fivedice/cmd/internal/chart"
	"fivedice/cmd/internal/store"
	"fivedice/sim"
)

// TuningFile is where a tuning's result is saved.
const TuningFile = "tune.json"

// DiscoveryFile is where the result of a search for habits is saved.
const DiscoveryFile = "discover.json"

const (
	summaryJSONFile = "summary.json"
	summaryCSVFile  = "summary.csv"
	pageFile        = "report.html"
	markdownFile    = "report.md"
)

// MainFiles are written for every finished run.
var MainFiles = []string{
	summaryJSONFile, summaryCSVFile, "histogram.csv", "histogram.png", "histogram.svg", pageFile, markdownFile,
}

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
	// Title is the user's heading for the results, or empty.
	Title string
	// RepeatCommand makes these results again from their config.yaml. It is quoted for a shell.
	RepeatCommand string
	// AdviseFlags holds what an advise command needs besides the rules and a position, such as "--model"
	// and a file's name. Each element is one argument, not yet quoted.
	AdviseFlags []string
	// config is the text of the run's config.yaml, which the page quotes.
	config []byte
	// firstAlike gives for each seat the first that makes the same moves: see [sim.Tally.SameMoves]. It may be empty.
	firstAlike []int
}

// NewResults sums up a run. config is the text of its config.yaml.
func NewResults(run *store.Run, config []byte) *Results {
	return &Results{
		Summary: run.Summary(), Tuning: run.Tuning, Discovery: run.Discovery,
		config: config, firstAlike: run.Tally.SameMoves(),
	}
}

// Draw returns the files of the charts, the page and report.md, and any warnings.
func (r *Results) Draw(ctx context.Context, options Options) (store.Files, []string, error) {
	v := r.newView(options)
	sections := v.sections()
	files, fontWarnings, err := chart.Files(ctx, chartsOf(sections))
	if err != nil {
		return nil, nil, err
	}
	files[pageFile], err = v.page(sections)
	if err != nil {
		return nil, nil, err
	}
	files[markdownFile] = r.markdown(shownCharts(sections))
	return files, slices.Concat(v.warnings, fontWarnings), nil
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
