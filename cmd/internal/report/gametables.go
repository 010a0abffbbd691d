package report

import (
	"fmt"
	"slices"
	"strings"

	"fivedice/sim"
)

// A game reports what happens inside it as series. A series without labels is a single figure, such as
// how often the bonus is won. One with labels is a breakdown, such as the mean score of each box.
func isBreakdown(series *sim.Series) bool {
	return len(series.Labels) > 0
}

func seriesCell(series *sim.Series, i int) string {
	const decimals = 2
	value := series.Values[i]
	if series.Percent && value != nil {
		return formatPercent(*value)
	}
	return formatOptional(value, decimals)
}

// figuresTable has a column for each series that is a single figure.
func (r *Results) figuresTable() *Table {
	table := &Table{Title: "Per game", Header: []string{"Strategy"}, WordColumns: 1}
	for rank, i := range r.ranking() {
		cells := []string{r.Strategies[i].Name}
		for _, series := range r.Strategies[i].Series {
			if isBreakdown(&series) || series.Values[0] == nil {
				continue
			}
			cells = append(cells, seriesCell(&series, 0))
			if rank == 0 {
				table.Header = append(table.Header, series.Title)
			}
		}
		table.addFor(i, cells...)
	}
	return table
}

// breakdownTables returns a table for each breakdown, with a column for each of the best strategies.
func (r *Results) breakdownTables() []*Table {
	const maxStrategies = 6
	best := firstOf(r.ranking(), maxStrategies)
	header := []string{""}
	var key []string
	for column, i := range best {
		header = append(header, columnLetter(column))
		key = append(key, fmt.Sprintf("%s: %s", columnLetter(column), r.nameOf(i)))
	}
	var tables []*Table
	// Every strategy has the same series, in the same order.
	for seriesIndex, series := range r.Strategies[0].Series {
		if !isBreakdown(&series) {
			continue
		}
		table := &Table{Title: series.Title, Header: header, WordColumns: 1, Notes: []string{strings.Join(key, "; ")}}
		for row, label := range series.Labels {
			cells := []string{label}
			for _, i := range best {
				cells = append(cells, seriesCell(&r.Strategies[i].Series[seriesIndex], row))
			}
			table.Add(cells...)
		}
		tables = append(tables, table)
	}
	return tables
}

// columnLetter stands for a strategy above one of the first 26 columns. A number would read as a rank.
func columnLetter(column int) string {
	return string(rune('A' + column))
}

// habitTable says in how many games each habit changed a move. A habit that a strategy inherits is
// listed only under the strategy that it comes from.
func (r *Results) habitTable() *Table {
	table := &Table{Title: "Habits", Header: []string{"Strategy", "Habit", "Games changed"}, WordColumns: 2}
	own := r.ownHabits()
	var readyMadeListed []string
	for _, i := range r.ranking() {
		s := &r.Strategies[i]
		listsAll := isReadyMade(s) && !slices.Contains(readyMadeListed, s.Recipe.ReadyMade)
		if listsAll {
			readyMadeListed = append(readyMadeListed, s.Recipe.ReadyMade)
		}
		strategyCell := s.Name
		for habit, label := range s.HabitNames {
			if listsAll || slices.Contains(own[i], habit) {
				table.addFor(i, strategyCell, label, formatPercent(s.Habits[habit]))
				strategyCell = "" // A strategy is named only in its first row.
			}
		}
	}
	return table
}
