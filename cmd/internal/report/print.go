package report

import (
	"fmt"
	"slices"

	"fivedice/cmd/internal/chart"
	"fivedice/sim"
)

const (
	// screenLines is the most that a run prints without --details, warnings and notices included.
	screenLines = 45
	// noticeLines is the room left for the command's notices, such as where the results are.
	noticeLines = 2
	// minRowsShown is as far as a table is cut to fit the screen.
	minRowsShown = 4
	// maxPrintedStrategies is how many get a histogram.
	maxPrintedStrategies = chart.Colours
	// maxPrintedCrossTable is as many columns of a cross-table as fit the terminal.
	maxPrintedCrossTable = 6
)

// Print shows the answer to the run's question on one screen. With details it goes on to every
// breakdown, and cuts no table short.
func (r *Results) Print(t *Terminal, options Options, details bool) {
	switch {
	case details:
		r.printInFull(t, options)
	case r.Discovery != nil:
		r.printDiscovery(t)
	default:
		r.printOneScreen(t, options)
	}
}

// printOneScreen shows the headlines and their tables, and histograms if there is room left for them.
func (r *Results) printOneScreen(t *Terminal, options Options) {
	const hint = "Add --details for every table, or open " + pageFile + " for the charts."
	const hintLines = 2
	room := screenLines - noticeLines - hintLines - r.warningLines() - lineCount(r.printHeadlines)
	ranking := r.shortRankingTable()
	answers := r.tablesAround(ranking, r.tableOfEffects(r.askedEffects()))
	if r.question() == askSweep && r.isOneSweep(r.standings(r.goal())) {
		// The sweep's table ranks them all. The ranking would only add a gain over the first setting,
		// which could be taken for the worth of the habit.
		answers = slices.DeleteFunc(answers, func(table *Table) bool { return table == ranking })
		settings := answers[0]
		settings.Notes = slices.Concat([]string{r.rankingLegend(false)}, settings.Notes, r.caveats())
	}
	tables := slices.Concat(r.searchTables(), answers, []*Table{r.regretSummaryTable()})
	fitted := fitTables(tables, ranking, room)

	r.printHeadlines(t)
	fitted.print(t)
	if r.Tuning == nil {
		r.printHistogramsWithin(t, options, room-lineCount(fitted.print))
	}
	t.Line("")
	t.Note(hint)
}

func (r *Results) printInFull(t *Terminal, options Options) {
	const histogramHeight = 3
	r.printHeadlines(t)
	printTables(t, r.searchTables()...)
	printTables(t, r.answerTables()...)
	printHistograms(t, r.histogramCandidates(options), maxPrintedStrategies, histogramHeight)
	if r.Tournament {
		printTables(t, r.crossTable(maxPrintedCrossTable))
	}
	printTables(t, r.pairTable(), r.habitTable(), r.exactTable(), r.humpsTable(), r.figuresTable())
	printTables(t, r.spreadTable(), r.extremesTable())
	printTables(t, r.breakdownTables()...)
	for _, regret := range r.regretReports() {
		printTables(t, regret.Table)
		for _, m := range regret.Mistakes {
			t.Say("%s", m.Description)
			t.Command(m.Command)
		}
	}
}

func (r *Results) printHeadlines(t *Terminal) {
	if r.Title != "" {
		t.Title(r.Title)
	}
	t.Title(r.heading())
	for _, sentence := range slices.Concat(r.circumstances(), r.headlines()) {
		t.Say("%s", sentence)
	}
}

// warningLines returns how many lines the command takes to print the warnings.
func (r *Results) warningLines() int {
	lines := 0
	for _, warning := range r.AllWarnings() {
		lines += len(wrapLines("warning: "+warning, terminalWidth, wrappedIndent))
	}
	return lines
}

// searchTables returns a tuning's tables, or none for an ordinary run.
func (r *Results) searchTables() []*Table {
	if r.Tuning == nil {
		return nil
	}
	return tuningTables(r.Tuning)
}

func printTables(t *Terminal, tables ...*Table) {
	for _, table := range tables {
		t.Table(table, AllRows)
	}
}

// cutTable is a table of which only the first rows are shown.
type cutTable struct {
	table *Table
	rows  int
}

type cutTables []cutTable

// print shows the tables, and a note that several have only under the first of them.
func (tables cutTables) print(t *Terminal) {
	var shownNotes []string
	for _, cut := range tables {
		table := *cut.table
		isShown := func(note string) bool { return slices.Contains(shownNotes, note) }
		table.Notes = slices.DeleteFunc(slices.Clone(table.Notes), isShown)
		shownNotes = append(shownNotes, table.Notes...)
		t.Table(&table, cut.rows)
	}
}

// fitTables cuts tables until they fit so many lines. The earlier a table, the more it matters, so rows
// go from the last tables first. If that is not enough, whole tables go, but never the first or the ranking.
func fitTables(tables []*Table, ranking *Table, room int) cutTables {
	const maxTables = 4 // beside the ranking; more could not fit
	var fitted cutTables
	for _, table := range tables {
		if table == ranking || (len(table.Rows) > 0 && len(fitted) < maxTables) {
			fitted = append(fitted, cutTable{table: table, rows: min(len(table.Rows), screenLines)})
		}
	}
	overflows := func() bool { return lineCount(fitted.print) > room }
	for i := len(fitted) - 1; i >= 0; i-- {
		for fitted[i].rows > minRowsShown && overflows() {
			fitted[i].rows--
		}
	}
	for i := len(fitted) - 1; i > 0 && overflows(); i-- {
		if fitted[i].table != ranking {
			fitted = slices.Delete(fitted, i, i+1)
		}
	}
	return fitted
}

// histogramCandidates returns the strategies that the options ask to draw, best first.
func (r *Results) histogramCandidates(options Options) []*sim.StrategySummary {
	var candidates []*sim.StrategySummary
	for _, i := range r.ranking() {
		if options.draws(r.Strategies[i].Name) {
			candidates = append(candidates, &r.Strategies[i])
		}
	}
	return candidates
}

// printHistogramsWithin shows as many histograms as fit so many lines, as tall as they fit.
func (r *Results) printHistogramsWithin(t *Terminal, options Options, room int) {
	const minHeight, linesToShare, fewestWorthShowing = 2, 9, 3
	candidates := r.histogramCandidates(options)
	fewest := min(len(candidates), fewestWorthShowing)
	for count := min(len(candidates), maxPrintedStrategies); count >= fewest; count-- {
		for height := max(minHeight, linesToShare/count); height >= minHeight; height-- {
			write := func(t *Terminal) { printHistograms(t, candidates, count, height) }
			if lineCount(write) <= room {
				write(t)
				return
			}
		}
	}
}

// printHistograms shows the scores of the first count strategies, one above the other on one axis.
func printHistograms(t *Terminal, candidates []*sim.StrategySummary, count, height int) {
	const tail = 1e-3 // the share of games that is left out at each end
	shown := firstOf(candidates, count)
	b := roundBins(trimmedRange(shown, tail), scoreStep(shown), maxTerminalBins)
	whose := ""
	if len(shown) < len(candidates) {
		whose = fmt.Sprintf(" of the first %d of %d", len(shown), len(candidates))
	}
	t.Line("")
	t.Title(fmt.Sprintf("Final scores%s, %s to a column", whose, Plural(b.width, "point")))
	for _, s := range shown {
		t.histogramBars(readableHabit(s.Name), sumByBin(b, s.Histogram), height)
	}
	t.histogramAxis(b)
}
