package answer

import (
	"slices"
	"strings"

	"fivedice/cmd/internal/chart"
)

// The IDs of the sections that can come first.
const (
	searchSection      = "about-search"
	habitsSection      = "about-habits"
	sweepsSection      = "about-sweeps"
	targetSection      = "about-target"
	winsSection        = "about-wins"
	scoresSection      = "about-scores"
	regretSection      = "about-regret"
	differencesSection = "about-differences"
)

// answeringSection holds the section whose first chart answers each question.
var answeringSection = map[question]string{
	askRanking:   scoresSection,
	askHabits:    habitsSection,
	askSweep:     sweepsSection,
	askTarget:    targetSection,
	askWins:      winsSection,
	askTuning:    differencesSection,
	askDiscovery: searchSection,
}

// sections returns the topics that have something to show, starting with the one that answers the question.
func (v *view) sections() []Section {
	var sections []Section
	for _, s := range v.topics() {
		s.Charts = v.finishCharts(s.Charts)
		s.onlySaved = v.finishCharts(s.onlySaved)
		s.Tables = withRows(s.Tables)
		if len(s.Charts) > 0 || len(s.Tables) > 0 {
			sections = append(sections, s)
		}
	}
	// Each of these that is there moves to the front, so the last of them leads.
	for _, id := range []string{scoresSection, answeringSection[v.question()], regretSection} {
		if place := slices.IndexFunc(sections, func(s Section) bool { return s.ID == id }); place > 0 {
			sections = slices.Concat(sections[place:place+1], sections[:place], sections[place+1:])
		}
	}
	return sections
}

func withRows(tables []*Table) []*Table {
	return slices.DeleteFunc(tables, func(t *Table) bool { return len(t.Rows) == 0 })
}

// topics lists all that a run can show. What does not apply is a nil chart or an empty table.
func (v *view) topics() []Section {
	return []Section{{
		ID:     searchSection,
		Title:  "The search",
		Charts: []*chart.Chart{v.strengthChart()},
	}, {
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
			v.effectsChart("effects-wins", byWins),
			v.effectsChart("effects", byPoints),
		},
	}, v.winsTopic(), v.scoresTopic(), {
		ID:     differencesSection,
		Title:  "Paired differences",
		Charts: []*chart.Chart{v.differencesChart("differences", byPoints)},
	}, {
		ID:     "about-game",
		Title:  "Inside the game",
		Charts: v.breakdownCharts(),
		Tables: []*Table{v.figuresTable(), v.habitTable()},
	}, {
		ID:     regretSection,
		Title:  "Where the points go",
		Charts: []*chart.Chart{v.regretChart()},
		Tables: v.regretTables(),
	}}
}

// winsTopic shows nothing without opponents or a tournament. The run's own strategies then make up the
// table, and those that play alike split their wins, so the worst can seem to win most.
func (v *view) winsTopic() Section {
	wins := Section{ID: winsSection, Title: "Winning"}
	if v.judgedByWins() {
		wins.Charts = []*chart.Chart{v.winShareChart(), v.differencesChart("win-differences", byWins), v.crossChart(), v.winsByScoreChart()}
	}
	return wins
}

func (v *view) scoresTopic() Section {
	scores := Section{
		ID:     scoresSection,
		Title:  "Scores",
		Tables: append(v.roundScoreTables(), v.spreadTable(), v.extremesTable()),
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
		c.Source = v.heading() + "."
		if v.isUnderWay() {
			c.Title += " (from a game under way)"
		}
		for _, sentence := range v.circumstances() {
			c.Source += " " + sentence
		}
		c.Reword(v.readable)
	}
	return charts
}

// readable returns a text of a chart as a reader should see it. Charts are made with the names that their
// CSV files need.
func (v *view) readable(text string) string {
	if v.Tuning != nil {
		if i, isName := v.indexByName()[text]; isName {
			return v.label(i)
		}
	}
	return readableHabit(text)
}
