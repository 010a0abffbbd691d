package report

import (
	"fmt"
	"slices"
	"strings"

	"fivedice/cmd/internal/chart"
	"fivedice/internal/sample"
)

// ranking returns the strategies' indices, best first: by the run's goal, and where that is equal by mean score.
func (r *Results) ranking() []int {
	return r.standings(r.goal()).order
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
	table := &Table{Title: "Ranking by " + s.goal.name(), Header: []string{"Strategy"}, WordColumns: 1}
	if r.Tuning != nil && !areExact(s.order, s.figure) {
		table.Title += ", on fresh dice"
	}
	var columns []strategyColumn
	if r.recipesTellMore() {
		table.WordColumns++
		cell := func(i int) string { return madeOf(&r.Strategies[i]) }
		columns = append(columns, strategyColumn{header: "Made of", cell: cell})
	}
	columns = append(columns, r.figureColumns(s)...)
	for _, column := range columns {
		table.Header = append(table.Header, column.header)
	}

	hasTies := false
	entrants := r.entrants(s.order)
	for _, i := range shown {
		rank := s.rank(i, entrants)
		hasTies = hasTies || strings.Contains(rank, "-")
		cells := []string{rank + ". " + r.Strategies[i].Name}
		for _, column := range columns {
			cells = append(cells, column.cell(i))
		}
		table.addFor(i, cells...)
	}
	differencesIn := byPoints
	if len(r.Strategies) > 1 && r.hasPairedDifferences(s) {
		differencesIn = s.goal
	}
	legend := r.rankingLegend(hasTies)
	if len(r.Strategies) > 1 && !fitsHeader(r.Strategies[baseline].Name) {
		legend += fmt.Sprintf(" The baseline is %s.", r.nameOf(baseline))
	}
	table.Notes = slices.Concat([]string{legend}, differenceNotes(table, differencesIn), r.caveats())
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
func (r *Results) figureColumns(s *standings) []strategyColumn {
	columns := []strategyColumn{{header: s.goal.header(), cell: s.figureCell}}
	points := r.standings(byPoints)
	isPaired := r.hasPairedDifferences(s)
	if isPaired {
		columns = append(columns, r.baselineColumns(s)...)
	}
	if s.goal != byWins && r.judgedByWins() {
		columns = append(columns, strategyColumn{header: byWins.header(), cell: r.standings(byWins).figureCell})
	}
	if s.goal != byPoints {
		columns = append(columns, strategyColumn{header: byPoints.header(), cell: points.figureCell})
	}
	if !isPaired {
		columns = append(columns, r.baselineColumns(points)...)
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
func (r *Results) baselineColumns(s *standings) []strategyColumn {
	if len(r.Strategies) == 1 {
		return nil
	}
	cell := func(i int) string {
		if i == baseline {
			return "baseline"
		}
		return s.differenceCell(i, baseline)
	}
	header := versus(r.Strategies[baseline].Name, "baseline")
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

// differenceNotes explains a table's differences in a goal, as far as they need it.
func differenceNotes(table *Table, g goal) []string {
	var notes []string
	if g != byPoints {
		notes = append(notes, fmt.Sprintf("Differences in %s are in percentage points.", g.name()))
	}
	isUnclear := func(cell string) bool { return strings.HasPrefix(cell, noiseMark) }
	if hasFigure(table, isUnclear) {
		notes = append(notes, "~ is within noise, allowing for the number of comparisons.")
	}
	lacksMargin := func(cell string) bool { return isUnclear(cell) && !strings.Contains(cell, plusMinus) }
	if hasFigure(table, lacksMargin) {
		notes = append(notes, fmt.Sprintf("~ without ± means that under %d games differ.", sample.FewestForInterval))
	}
	return notes
}

// hasFigure reports whether any of a table's figures passes a test.
func hasFigure(table *Table, test func(cell string) bool) bool {
	return slices.ContainsFunc(table.Rows, func(row Row) bool {
		return slices.ContainsFunc(row.Cells[table.WordColumns:], test)
	})
}

// targetTables gives everyone's chance of each target that the ranking does not show, a few to a table.
func (r *Results) targetTables() []*Table {
	const targetsPerTable = 4
	rankedBy := r.goal()
	targets := slices.DeleteFunc(r.targets(), func(score int) bool { return byChanceOf(score) == rankedBy })
	order := r.ranking()
	var tables []*Table
	for scores := range slices.Chunk(targets, targetsPerTable) {
		table := &Table{Title: "Chance of each target", Header: []string{"Strategy"}, WordColumns: 1}
		for _, score := range scores {
			table.Header = append(table.Header, byChanceOf(score).header())
		}
		for _, i := range order {
			cells := []string{r.Strategies[i].Name}
			for _, score := range scores {
				g := byChanceOf(score)
				cells = append(cells, g.format(g.of(&r.Strategies[i])))
			}
			table.addFor(i, cells...)
		}
		tables = append(tables, table)
	}
	return tables
}
