package report

import (
	"cmp"
	"slices"
	"strings"

	"fivedice/cmd/internal/chart"
)

// section is one part of the page. Each of its charts is also saved as files.
type section struct {
	// ID is what the contents list links to, and Title its heading.
	ID    string
	Title string
	// Charts, Tables and Regrets are what it shows, in that order.
	Charts  []*chart.Chart
	Tables  []*Table
	Regrets []regretReport
	// onlySaved holds charts that are saved but not shown, since they would repeat another.
	onlySaved []*chart.Chart
}

// The IDs of the sections that can come first. No chart's file has such a name.
const (
	searchSection = "about-search"
	habitsSection = "about-habits"
	sweepsSection = "about-sweeps"
	targetSection = "about-target"
	winsSection   = "about-wins"
	scoresSection = "about-scores"
)

// answeringSection holds the section whose first chart answers each question.
var answeringSection = map[question]string{
	askRanking:   scoresSection,
	askHabits:    habitsSection,
	askSweep:     sweepsSection,
	askTarget:    targetSection,
	askWins:      winsSection,
	askTuning:    searchSection,
	askDiscovery: searchSection,
}

// IsEmpty reports whether the page has nothing to show for the section.
func (s *section) IsEmpty() bool {
	return len(s.Charts) == 0 && len(s.Tables) == 0
}

// sections returns the page's sections in order: the one that answers the run's question, the tables that
// back the answer, and then the rest. Any may be empty.
func (v *view) sections() []section {
	sections := v.topics()
	for i := range sections {
		s := &sections[i]
		s.Charts = v.finishCharts(s.Charts)
		s.onlySaved = v.finishCharts(s.onlySaved)
		s.Tables = slices.DeleteFunc(s.Tables, func(t *Table) bool { return len(t.Rows) == 0 })
	}
	placeOf := func(id string) int {
		return slices.IndexFunc(sections, func(s section) bool { return s.ID == id })
	}
	first := placeOf(answeringSection[v.question()])
	if len(sections[first].Charts) == 0 {
		first = placeOf(scoresSection)
	}
	mainFigures := section{ID: "about-figures", Title: "Main figures", Tables: v.answerTables()}
	return slices.Concat([]section{sections[first], mainFigures}, sections[:first], sections[first+1:])
}

// topics lists all that a run can show. What does not apply is a nil chart or an empty table.
func (v *view) topics() []section {
	search := section{ID: searchSection, Title: "The search", Charts: []*chart.Chart{v.raceChart(), v.strengthChart()}}
	if v.Tuning != nil {
		search.Tables = tuningTables(v.Tuning)
	}
	return []section{search, {
		ID:     sweepsSection,
		Title:  "Sweeps",
		Charts: v.sweepCharts(),
	}, {
		ID:     targetSection,
		Title:  "The target",
		Charts: v.targetCharts(),
	}, {
		ID:    habitsSection,
		Title: "Habits",
		Charts: []*chart.Chart{
			v.effectsChart("effects-wins", v.gainInWins()),
			v.effectsChart("effects", v.gainInPoints()),
		},
	}, v.winsTopic(), v.scoresTopic(), {
		ID:     "about-differences",
		Title:  "Paired differences",
		Charts: []*chart.Chart{v.differencesChart()},
		Tables: []*Table{v.pairTable()},
	}, {
		ID:     "about-game",
		Title:  "Inside the game",
		Charts: v.breakdownCharts(),
		Tables: []*Table{v.figuresTable(), v.habitTable()},
	}, {
		ID:      "about-regret",
		Title:   "Where the points go",
		Charts:  []*chart.Chart{v.regretChart()},
		Regrets: v.regretReports(),
	}}
}

// winsTopic shows nothing without opponents or a tournament. The run's own strategies then make up the
// table, and those that play alike split their wins, so the worst can seem to win most.
func (v *view) winsTopic() section {
	const maxInCrossTable = 12
	wins := section{ID: winsSection, Title: "Winning"}
	if v.judgedByWins() {
		wins.Charts = []*chart.Chart{v.winShareChart(), v.winDifferencesChart(), v.crossChart(), v.winsByScoreChart()}
		wins.Tables = []*Table{v.crossTable(maxInCrossTable)}
	}
	return wins
}

func (v *view) scoresTopic() section {
	scores := section{
		ID:     scoresSection,
		Title:  "Scores",
		Tables: []*Table{v.exactTable(), v.spreadTable(), v.extremesTable()},
	}
	histogram := v.histogramChart()
	humps := v.humpsChart()
	switch {
	case humps == nil || len(v.drawn) > 1:
		scores.Charts = []*chart.Chart{humps, histogram}
	case histogram.Width == humps.Width:
		scores.Charts = []*chart.Chart{histogram}
		scores.onlySaved = []*chart.Chart{humps}
	default:
		scores.Charts = []*chart.Chart{histogram, humps}
	}
	scores.Charts = append(scores.Charts, v.atLeastChart())
	return scores
}

// finishCharts drops the nil charts. To the others it adds what run they are from, since a chart may be
// passed on without the page.
func (v *view) finishCharts(charts []*chart.Chart) []*chart.Chart {
	charts = slices.DeleteFunc(charts, func(c *chart.Chart) bool { return c == nil })
	for _, c := range charts {
		c.Heading = v.Title
		c.Caption = strings.TrimSpace(c.Caption)
		c.Selection = v.selection()
		c.Source = cmp.Or(c.Source, v.heading()+".")
		if v.isUnderWay() {
			c.Title += " (from a game under way)"
		}
		for _, sentence := range v.circumstances() {
			c.Source += " " + sentence
		}
		c.Reword(readableHabit)
	}
	return charts
}

// chartsOf returns all the charts that are saved.
func chartsOf(sections []section) []*chart.Chart {
	charts := shownCharts(sections)
	for _, s := range sections {
		charts = append(charts, s.onlySaved...)
	}
	return charts
}

// shownCharts returns the charts that a reader is shown, starting with the one that answers the question.
func shownCharts(sections []section) []*chart.Chart {
	var charts []*chart.Chart
	for _, s := range sections {
		charts = append(charts, s.Charts...)
	}
	return charts
}
