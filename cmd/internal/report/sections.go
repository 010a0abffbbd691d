package report

import (
	"slices"

	"fivedice/cmd/internal/chart"
)

// section is one part of the page. Each of its charts is also saved as files.
type section struct {
	// Title is its heading.
	Title string
	// Charts, Tables and Regrets are what it shows, in that order.
	Charts  []*chart.Chart
	Tables  []*Table
	Regrets []regretReport
}

// sections returns the page's sections in order, without those that have nothing to show.
func (v *view) sections() []section {
	var sections []section
	if v.Tuning != nil {
		sections = append(sections, section{
			Title:  "The search",
			Charts: []*chart.Chart{raceChart(v.Tuning)},
			Tables: tuningTables(v.Tuning),
		})
	}
	for _, s := range v.runSections() {
		s.Charts = slices.DeleteFunc(s.Charts, func(c *chart.Chart) bool { return c == nil })
		s.Tables = slices.DeleteFunc(s.Tables, func(t *Table) bool { return len(t.Rows) == 0 })
		// A chart may be passed on without the page, so it says what run it is from.
		for _, c := range s.Charts {
			c.Caption += " " + v.heading() + "."
		}
		if len(s.Charts) > 0 || len(s.Tables) > 0 {
			sections = append(sections, s)
		}
	}
	return sections
}

// runSections lists all that a run can show. What does not apply is a nil chart or an empty table.
func (v *view) runSections() []section {
	const maxInCrossTable = 12
	return []section{{
		Title:  "Ranking",
		Tables: []*Table{v.rankingTable()},
	}, {
		Title:  "Paired differences",
		Charts: []*chart.Chart{v.differencesChart()},
		Tables: []*Table{v.pairTable()},
	}, {
		Title:  "Scores",
		Charts: []*chart.Chart{v.histogramChart(), v.atLeastChart()},
		Tables: []*Table{v.exactTable(), v.spreadTable()},
	}, {
		Title:  "Winning",
		Charts: []*chart.Chart{v.winShareChart(), v.crossChart(), v.winsByScoreChart()},
		Tables: []*Table{v.crossTable(maxInCrossTable)},
	}, {
		Title:  "Sweeps",
		Charts: v.sweepCharts(),
	}, {
		Title:  "Inside the game",
		Charts: v.breakdownCharts(),
		Tables: []*Table{v.figuresTable(), v.habitTable()},
	}, {
		Title:   "Where the points go",
		Charts:  []*chart.Chart{v.regretChart()},
		Regrets: v.regretReports(),
	}}
}

func chartsOf(sections []section) []*chart.Chart {
	var charts []*chart.Chart
	for _, s := range sections {
		charts = append(charts, s.Charts...)
	}
	return charts
}
