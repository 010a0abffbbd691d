package report

import (
	"strconv"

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
	header := []string{"Rank"}
	for rank := range best {
		header = append(header, strconv.Itoa(rank+1))
	}
	var tables []*Table
	// Every strategy has the same series, in the same order.
	for seriesIndex, series := range r.Strategies[0].Series {
		if !isBreakdown(&series) {
			continue
		}
		table := &Table{Title: series.Title, Header: header, WordColumns: 1}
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

// habitTable says in how many games each habit changed a move.
func (r *Results) habitTable() *Table {
	table := &Table{Title: "Habits", Header: []string{"Strategy", "Habit", "Games changed"}, WordColumns: 2}
	for _, i := range r.ranking() {
		s := &r.Strategies[i]
		strategyCell := s.Name
		for habit, habitName := range s.HabitNames {
			table.addFor(i, strategyCell, habitName, formatPercent(s.Habits[habit]))
			strategyCell = "" // A strategy is named only in its first row.
		}
	}
	return table
}
