package answer

import (
	"fmt"
	"slices"
	"strconv"

	"fivedice/cmd/internal/chart"
)

// ranking returns the strategies' indices, best first: by the run's goal, and where that is equal by mean score.
func (r *Results) ranking() []int {
	return slices.Clone(r.standings(r.goal()).order)
}

// strategyColumn is a column of a table that has a row for each strategy.
type strategyColumn struct {
	header string
	// cell writes the entry of strategy i.
	cell func(i int) string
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
	table := &Table{Title: "Ranking by " + s.goal.name(), Header: []string{"Strategy"}, WordColumns: 1, MinRows: minRows}
	if r.Tuning != nil && !areExact(s.order, s.figure) {
		table.Title += ", on fresh dice"
	}
	var columns []strategyColumn
	if r.recipesTellMore() {
		table.WordColumns++
		cell := func(i int) string { return madeOf(&r.Strategies[i]) }
		columns = append(columns, strategyColumn{header: "Made of", cell: cell})
	}
	columns = append(columns, r.figureColumns(table, s)...)
	for _, column := range columns {
		table.Header = append(table.Header, column.header)
	}

	hasTies := false
	entrants := r.entrants(s.order)
	for _, i := range shown {
		best, worst := s.rank(i, entrants)
		rank := strconv.Itoa(best)
		if worst != best {
			rank += "-" + strconv.Itoa(worst)
			hasTies = true
		}
		cells := []string{rank + ". " + r.label(i)}
		for _, column := range columns {
			cells = append(cells, column.cell(i))
		}
		table.Add(cells...)
	}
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

// figureColumns returns the goal's figure, its difference from the baseline, and the other figures that matter.
func (r *Results) figureColumns(table *Table, s *standings) []strategyColumn {
	columns := []strategyColumn{{header: s.goal.header(), cell: s.figureCell}}
	points := r.standings(byPoints)
	isPaired := r.hasPairedDifferences(s)
	if isPaired {
		columns = append(columns, r.baselineColumns(table, s)...)
	}
	if s.goal != byWins && r.judgedByWins() {
		columns = append(columns, strategyColumn{header: byWins.header(), cell: r.standings(byWins).figureCell})
	}
	if s.goal != byPoints {
		columns = append(columns, strategyColumn{header: byPoints.header(), cell: points.figureCell})
	}
	if !isPaired {
		columns = append(columns, r.baselineColumns(table, points)...)
	}
	if s.goal == byPoints && !r.judgedByWins() {
		sd := func(i int) string { return formatOptional(deviationOf(&r.Strategies[i]), 0) }
		columns = append(columns, strategyColumn{header: "SD", cell: sd})
	}
	return columns
}

// hasPairedDifferences reports whether the differences from the baseline in the run's goal were
// measured game by game, or are exact.
func (r *Results) hasPairedDifferences(s *standings) bool {
	g := s.goal
	return g == byPoints || r.Tuning != nil || (g == byWins && r.hasPairedWins()) || areExact(s.order, s.figure)
}

// baselineColumns returns the column of differences from the baseline, or none for a lone strategy.
func (r *Results) baselineColumns(table *Table, s *standings) []strategyColumn {
	if len(r.Strategies) == 1 {
		return nil
	}
	cell := func(i int) string {
		if i == baseline {
			return "baseline"
		}
		return table.difference(s.goal, s.compare(i, baseline))
	}
	header := versus(r.label(baseline), "baseline")
	if s.goal != r.goal() {
		header = s.goal.differenceHeader(header)
	}
	return []strategyColumn{{header: header, cell: cell}}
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
	s := r.standings(r.goal())
	legend := r.marginLegend()
	if hasTies && areExact(s.order, s.figure) {
		legend += " Strategies that are level share a range of ranks."
	} else if hasTies {
		legend += " A range of ranks means that the order there is not clear."
	}
	if hasTies && !r.hasAllPairs() && !areExact(s.order, s.figure) {
		legend += " With so many strategies not all pairs are compared, so the ranges are cautious."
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
		return fmt.Sprintf("%s The mean is computed exactly for %s.", legend, listInProse(exact, r.nameOf))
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
		table := &Table{Title: title, Header: []string{"Strategy"}, WordColumns: 1}
		for _, score := range chunk {
			table.Header = append(table.Header, byChanceOf(score).header())
		}
		for _, i := range r.ranking() {
			cells := []string{r.label(i)}
			for _, score := range chunk {
				cells = append(cells, byChanceOf(score).format(chanceOf(&r.Strategies[i], score)))
			}
			table.Add(cells...)
		}
		tables = append(tables, table)
	}
	return tables
}
