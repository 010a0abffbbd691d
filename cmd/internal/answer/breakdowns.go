package answer

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"fivedice/cmd/internal/chart"
	"fivedice/internal/sample"
	"fivedice/sim"
)

// A game reports what happens inside it as series. A series without labels is a single figure, such as
// how often the bonus is won. One with labels is a breakdown, such as the mean score of each box.
func isBreakdown(series *sim.Series) bool {
	return len(series.Labels) > 0
}

// figuresTable has a column for each series that is a single figure.
func (r *Results) figuresTable() *Table {
	table := &Table{Title: "Per game", Header: []string{"Strategy"}, WordColumns: 1}
	for rank, i := range r.ranking() {
		cells := []string{r.label(i)}
		for _, series := range r.Strategies[i].Series {
			if isBreakdown(&series) || series.Values[0] == nil {
				continue
			}
			const decimals = 2
			cell := formatFixed(*series.Values[0], decimals)
			if series.Percent {
				cell = formatPercent(*series.Values[0])
			}
			cells = append(cells, cell)
			if rank == 0 {
				table.Header = append(table.Header, series.Title)
			}
		}
		if len(cells) > 1 {
			table.Add(cells...)
		}
	}
	return table
}

// sharesBehind names, for each breakdown whose cases hold only some of the games, the series that has
// each case's share of them.
var sharesBehind = map[string]string{"mean_by_rows_used": "rows_used", "no_penalty_by_rows_used": "rows_used"}

// solidValues returns the values of one of a strategy's breakdowns, with NaN for those from too few games.
func solidValues(s *sim.StrategySummary, series *sim.Series) chart.Numbers {
	shares := slices.IndexFunc(s.Series, func(other sim.Series) bool { return other.Name == sharesBehind[series.Name] })
	var values chart.Numbers
	for i, value := range series.Values {
		if shares >= 0 && math.Round(valueOrNaN(s.Series[shares].Values[i])*float64(s.Games)) < sample.FewestForInterval {
			value = nil
		}
		values = append(values, valueOrNaN(value))
	}
	return values
}

// breakdownCharts returns a chart for each of the game's breakdowns, with a trace for each strategy.
func (v *view) breakdownCharts() []*chart.Chart {
	var charts []*chart.Chart
	// Every strategy has the same series, in the same order.
	for seriesIndex, series := range v.Strategies[0].Series {
		if !isBreakdown(&series) {
			continue
		}
		c := &chart.Chart{
			File:       strings.ReplaceAll(series.Name, "_", "-"),
			Kind:       chart.Dots,
			Title:      series.Title,
			ValueLabel: "Mean",
			RowLabel:   series.By,
			Percent:    series.Percent,
			Zero:       true,
			Rows:       slices.Clone(series.Labels),
		}
		if series.Percent {
			c.ValueLabel = "Share of games"
		}
		if sharesBehind[series.Name] != "" {
			c.Caption = fmt.Sprintf("A figure from under %d games is left out.", sample.FewestForInterval)
		}
		for _, i := range v.drawn {
			trace := v.newTrace(i)
			trace.Y = solidValues(&v.Strategies[i], &v.Strategies[i].Series[seriesIndex])
			c.Traces = append(c.Traces, trace)
		}
		c.Reword(v.readable) // From here on the CSV keeps the keys, such as full_house, that scripts know.
		for row, key := range c.Rows {
			c.Rows[row] = capitalized(keysInWords(key))
		}
		dropEmptyRows(c)
		charts = append(charts, c)
	}
	return charts
}

// keysInWords writes a text that holds the game's keys, such as full_house, for a reader.
func keysInWords(text string) string { return strings.ReplaceAll(text, "_", " ") }

// dropEmptyRows removes the rows in which no trace has a value, unless that is all of them.
func dropEmptyRows(c *chart.Chart) {
	var empty []int
	for row := range c.Rows {
		if !slices.ContainsFunc(c.Traces, func(trace chart.Trace) bool { return !math.IsNaN(trace.Y[row]) }) {
			empty = append(empty, row)
		}
	}
	if len(empty) == len(c.Rows) {
		return
	}
	for _, row := range slices.Backward(empty) {
		c.Rows = slices.Delete(c.Rows, row, row+1)
		for i := range c.Traces {
			c.Traces[i].Y = slices.Delete(c.Traces[i].Y, row, row+1)
		}
	}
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
		strategyCell := r.label(i)
		for habit, label := range s.HabitNames {
			if listsAll || slices.Contains(own[i], habit) {
				table.Add(strategyCell, readableHabit(label), formatPercent(s.Habits[habit]))
				strategyCell = "" // A strategy is named only in its first row.
			}
		}
	}
	return table
}
