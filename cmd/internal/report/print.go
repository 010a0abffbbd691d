package report

import (
	"fmt"
	"strings"

	"fivedice/cmd/internal/chart"
	"fivedice/sim"
)

// rowLimits holds the most rows that each kind of table gets in the terminal.
type rowLimits struct {
	tuning, ranking, pairs, regret int
	// perStrategy is for the lesser tables that have a row or more for each strategy.
	perStrategy int
}

var (
	noRowLimits = rowLimits{
		tuning: AllRows, ranking: AllRows, pairs: AllRows, regret: AllRows, perStrategy: AllRows,
	}
	usualRowLimits = rowLimits{tuning: 15, ranking: 60, pairs: 30, regret: 7, perStrategy: 30}
)

const (
	// maxPrintedStrategies is how many get a histogram. In a run with more, the lesser tables are cut
	// to that many rows too, or they would push the ranking far off the screen.
	maxPrintedStrategies = chart.Colours
	// maxPrintedCrossTable is as many columns of a cross-table as fit the terminal.
	maxPrintedCrossTable = 6
)

func (r *Results) rowLimits(details bool) rowLimits {
	if details {
		return noRowLimits
	}
	limits := usualRowLimits
	if len(r.Strategies) > maxPrintedStrategies {
		limits.perStrategy = maxPrintedStrategies
		limits.regret = 2
	}
	return limits
}

// Print shows the results. With details it adds every breakdown, and cuts no table short.
func (r *Results) Print(t *Terminal, options Options, details bool) {
	limits := r.rowLimits(details)
	r.printHeading(t)
	t.Say("%s", r.finding())
	if r.Tuning != nil {
		printTables(t, limits.tuning, tuningTables(r.Tuning)...)
	}
	t.Table(r.rankingTable(), limits.ranking)
	if r.Tuning != nil && !details {
		return
	}

	r.printHistograms(t, options)
	if r.Tournament {
		t.Table(r.crossTable(maxPrintedCrossTable), AllRows)
	}
	t.Table(r.pairTable(), limits.pairs)
	printTables(t, limits.perStrategy, r.habitTable(), r.exactTable(), r.figuresTable(), r.spreadTable())
	if details {
		printTables(t, AllRows, r.breakdownTables()...)
	}
	for _, regret := range r.regretReports() {
		t.Table(regret.Table, limits.regret)
		for _, m := range regret.Mistakes {
			t.Say("%s", m.Description)
			t.Command(m.Command)
		}
	}
}

func (r *Results) printHeading(t *Terminal) {
	t.Title(r.heading())
	if r.Start != "" {
		// A position is stored as the flags of the advise command.
		t.Say("Every game starts from %s", strings.ReplaceAll(r.Start, "--", ""))
	}
	if !r.Complete {
		t.Title("Incomplete: these are not all of the experiment's games.")
	}
}

func printTables(t *Terminal, maxRows int, tables ...*Table) {
	for _, table := range tables {
		t.Table(table, maxRows)
	}
}

// printHistograms shows the scores of the best strategies, one above the other on one axis.
func (r *Results) printHistograms(t *Terminal, options Options) {
	const (
		tail         = 1e-3 // the share of games that is left out at each end
		linesToShare = 9
		minLinesEach = 2
	)
	var shown []*sim.StrategySummary
	for _, i := range r.ranking() {
		if options.draws(r.Strategies[i].Name) {
			shown = append(shown, &r.Strategies[i])
		}
	}
	shown = firstOf(shown, maxPrintedStrategies)
	b := roundBins(trimmedRange(shown, tail), scoreStep(shown), maxTerminalBins)
	height := max(minLinesEach, linesToShare/len(shown))

	t.Line("")
	t.Title(fmt.Sprintf("Final scores, %d to a column", b.width))
	for _, s := range shown {
		t.histogramBars(s.Name, sumByBin(b, s.Histogram), height)
	}
	t.histogramAxis(b)
}
