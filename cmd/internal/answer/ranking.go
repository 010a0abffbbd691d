package answer

import (
	"fmt"
	"slices"

	"fivedice/cmd/internal/chart"
)

// ranking returns the strategies' indices, best first: by the run's goal, and where that is equal by mean score.
func (r *Results) ranking() []int {
	return slices.Clone(r.standings(r.goal()).order)
}

// rankingTable lists the strategies, best first, with what they are made of and their main figures.
func (r *Results) rankingTable() *Table {
	s := r.standings(r.goal())
	return r.rankingOf(s, r.entrants(s.order))
}

// shortRankingTable is rankingTable with only the leading setting of each sweep, since a sweep has its own table.
func (r *Results) shortRankingTable() *Table {
	s := r.standings(r.goal())
	var hidden []int
	for _, group := range r.comparableSweeps() {
		hidden = append(hidden, r.entrants(s.bestFirst(group.members))[1:]...)
	}
	entrants := r.entrants(s.order)
	shown := slices.DeleteFunc(slices.Clone(entrants), func(i int) bool {
		return i != baseline && slices.Contains(hidden, i)
	})
	table := r.rankingOf(s, shown)
	if len(shown) < len(entrants) {
		table.Title += ", without the other settings"
	}
	return table
}

// rankingOf returns the ranking's rows for some of the strategies.
func (r *Results) rankingOf(s *standings, shown []int) *Table {
	const minRows = 4
	table := &Table{Title: "Ranking by " + s.goal.name(), WordColumns: 1, MinRows: minRows}
	if r.Tuning != nil && !areExact(s.order, s.figure) {
		table.Title += ", on fresh dice"
	}
	hasTies := false
	entrants := r.entrants(s.order)
	columns := []column{{header: "Strategy", cell: func(i int) string {
		best, worst := s.rank(i, entrants)
		if worst == best {
			return fmt.Sprintf("%d. %s", best, r.label(i))
		}
		hasTies = true
		return fmt.Sprintf("%d-%d. %s", best, worst, r.label(i))
	}}}
	if r.recipesTellMore() {
		table.WordColumns++
		columns = append(columns, column{header: "Made of", cell: func(i int) string { return madeOf(&r.Strategies[i]) }})
	}
	columns = append(columns, s.figureColumn())
	if len(r.Strategies) > 1 {
		over := func(i int) (int, bool) { return baseline, i != baseline }
		columns = append(columns, table.differenceColumn(s, versus(r.label(baseline), "baseline"), over))
	}
	if s.goal != byWins && r.judgedByWins() {
		columns = append(columns, r.standings(byWins).figureColumn())
	}
	if s.goal != byPoints {
		columns = append(columns, r.standings(byPoints).figureColumn())
	} else if !r.judgedByWins() {
		columns = append(columns, r.deviationColumn(0))
	}
	table.fill(shown, append(columns, r.regretColumns(table)...)...)

	legend := r.rankingLegend(hasTies)
	if len(r.Strategies) > 1 && !fitsHeader(r.label(baseline)) {
		legend += fmt.Sprintf(" The baseline is %s.", r.nameOf(baseline))
	}
	table.Notes = slices.Concat([]string{legend}, table.Notes, r.caveats())
	return table
}

// recipesTellMore reports whether all strategies have recipes, and some recipe is more than its name.
func (r *Results) recipesTellMore() bool {
	tellsMore := false
	for i := range r.Strategies {
		s := &r.Strategies[i]
		if s.Recipe == nil {
			return false
		}
		tellsMore = tellsMore || madeOf(s) != s.Name
	}
	return tellsMore
}

// versus heads a column of differences with a strategy's name, or with other words if that is too long.
func versus(name, otherwise string) string {
	if fitsHeader(name) {
		return "vs " + name
	}
	return "vs " + otherwise
}

// fitsHeader reports whether a strategy's name is short enough to stand above a column of figures.
func fitsHeader(name string) bool {
	const maxColumns = 10
	return chart.TextColumns(name) <= maxColumns
}

// rankingLegend explains the ranking's signs and columns.
func (r *Results) rankingLegend(hasTies bool) string {
	legend := r.marginLegend()
	if hasTies {
		legend += " A range of ranks means that the order there is not clear."
	}
	if r.judgedByWins() {
		legend += fmt.Sprintf(" Wins are the games won %s, with ties split.", r.seating())
	}
	return legend
}

// marginLegend says what ± means, and whose figures have none because they are exact.
func (r *Results) marginLegend() string {
	const legend = "± is a 95% interval."
	var exact []int
	for i := range r.Strategies {
		if exactly(meanOf(&r.Strategies[i])) != "" {
			exact = append(exact, i)
		}
	}
	switch {
	case len(exact) == 0:
		return legend
	case len(exact) == len(r.Strategies) && r.goal() == byPoints && !r.judgedByWins():
		return "The means and their differences are computed exactly."
	case len(exact) == len(r.Strategies) && areExact(exact, r.standings(r.goal()).figure) && r.Tournament:
		return "The figures are computed exactly."
	case len(exact) == len(r.Strategies):
		return legend + " A figure without one is computed exactly."
	default:
		return fmt.Sprintf("%s The mean is computed exactly for %s. "+
			"The other means include this run's luck, so compare by the differences.", legend, listInProse(exact, r.nameOf))
	}
}

// targetTables gives everyone's chance of each target that the ranking does not show.
func (r *Results) targetTables() []*Table {
	targets := slices.DeleteFunc(r.targets(), func(score int) bool { return byChanceOf(score) == r.goal() })
	return r.chanceTables("Chance of each target", targets)
}

// chancesPerTable is as many chances as fit a screen, side by side with their margins.
const chancesPerTable = 4

// chanceTables gives everyone's chance of each of some scores, a few to a table.
func (r *Results) chanceTables(title string, scores []int) []*Table {
	var tables []*Table
	for chunk := range slices.Chunk(scores, chancesPerTable) {
		columns := []column{r.nameColumn()}
		for _, score := range chunk {
			columns = append(columns, r.standings(byChanceOf(score)).figureColumn())
		}
		table := &Table{Title: title, WordColumns: 1}
		table.fill(r.ranking(), columns...)
		tables = append(tables, table)
	}
	return tables
}
