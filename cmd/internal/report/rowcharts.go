package report

import (
	"math"
	"slices"
	"strings"

	"fivedice/cmd/internal/chart"
)

// plotByStrategy makes c a Dots chart with a row for each of some strategies, in the order given.
func (v *view) plotByStrategy(c *chart.Chart, legend string, strategies []int, estimateOf func(int) estimate) {
	trace := chart.Trace{Name: legend, Owner: chart.NoOwner}
	for _, i := range strategies {
		c.Rows = append(c.Rows, v.Strategies[i].Name)
		appendEstimate(&trace, estimateOf(i))
	}
	c.Kind = chart.Dots
	c.RowLabel = "Strategy"
	c.RowOwners = strategies
	c.Traces = []chart.Trace{trace}
}

// meanScore, winShare and gainOverBaseline return figures of strategy i, to be plotted.
func (v *view) meanScore(i int) estimate {
	return estimate{value: v.Strategies[i].Mean, interval: v.Strategies[i].CI95}
}

func (v *view) winShare(i int) estimate {
	return estimate{value: v.Strategies[i].WinShare, interval: v.Strategies[i].WinShareCI95}
}

func (v *view) gainOverBaseline(i int) estimate {
	pair := v.againstBaseline(i)
	return estimate{value: pair.Diff, interval: pair.CI95}
}

// differencesChart shows each strategy's gain over the baseline. It is nil if no other is drawn.
func (v *view) differencesChart() *chart.Chart {
	others := slices.DeleteFunc(v.drawnByRank(), func(i int) bool { return i == baseline })
	if len(others) == 0 {
		return nil
	}
	c := &chart.Chart{
		File:       "differences",
		Title:      "Points gained over " + v.Strategies[baseline].Name,
		Caption:    "On the same dice. An interval may be narrower than its dot.",
		ValueLabel: "Mean difference, in points",
		Zero:       true,
	}
	v.plotByStrategy(c, "mean, 95% interval", others, v.gainOverBaseline)
	return c
}

// winShareChart shows how often each strategy wins. It is nil unless the run is judged by wins.
func (v *view) winShareChart() *chart.Chart {
	if !v.judgedByWins() {
		return nil
	}
	c := &chart.Chart{
		File:       "win-share",
		Title:      "Share of the wins",
		Caption:    "Wins " + v.seating() + "; ties are split.",
		ValueLabel: "Win share",
		Percent:    true,
	}
	v.plotByStrategy(c, "share, 95% interval", v.drawnByRank(), v.winShare)
	return c
}

// crossChart shows how often each strategy beats each other. It is nil unless all were compared.
func (v *view) crossChart() *chart.Chart {
	order := v.drawnByRank()
	if len(order) < 2 || !v.hasAllPairs() {
		return nil
	}
	c := &chart.Chart{
		File:         "cross-table",
		Kind:         chart.Heat,
		Title:        "Who beats whom",
		Caption:      "The chance that the row outscores the column.",
		ValueLabel:   "Wins",
		XLabel:       "Against",
		RowLabel:     "Strategy",
		Percent:      true,
		RowOwners:    order,
		ColumnOwners: order,
		CSVRows:      [][]string{{"strategy", "against", "win", "tie", "loss"}},
	}
	pairs := v.pairMatrix()
	for _, i := range order {
		row := chart.Trace{Name: v.Strategies[i].Name, Owner: i}
		for _, j := range order {
			pair := pairs[i][j]
			if pair == nil {
				row.Y = append(row.Y, math.NaN())
				continue
			}
			row.Y = append(row.Y, pair.Win)
			c.CSVRows = append(c.CSVRows, []string{
				chart.TextCell(pair.A), chart.TextCell(pair.B),
				chart.NumberCell(pair.Win), chart.NumberCell(pair.Tie), chart.NumberCell(pair.Loss),
			})
		}
		c.Rows = append(c.Rows, row.Name)
		c.Traces = append(c.Traces, row)
	}
	c.Columns = c.Rows
	return c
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
			Rows:       series.Labels,
		}
		if series.Percent {
			c.ValueLabel = "Share of games"
		}
		for _, i := range v.drawn {
			trace := v.newTrace(i)
			for _, value := range v.Strategies[i].Series[seriesIndex].Values {
				trace.Y = append(trace.Y, valueOrNaN(value))
			}
			c.Traces = append(c.Traces, trace)
		}
		charts = append(charts, c)
	}
	return charts
}
