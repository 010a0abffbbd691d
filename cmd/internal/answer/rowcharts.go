package answer

import (
	"fmt"
	"math"
	"slices"

	"fivedice/cmd/internal/chart"
)

// plotByStrategy makes c a Dots chart with a row for each of some strategies, in the order given.
// csvName is what the CSV calls its one trace.
func (v *view) plotByStrategy(c *chart.Chart, csvName string, strategies []int, g goal) {
	s := v.standings(g)
	trace := chart.Trace{Name: c.ValueLabel, CSVName: csvName, Owner: chart.NoOwner, NotInLegend: true}
	for _, i := range strategies {
		e := s.figure(i)
		c.Rows = append(c.Rows, v.Strategies[i].Name)
		appendEstimate(&trace, e)
		c.RowNotes = append(c.RowNotes, g.formatInProse(e))
	}
	if hasIntervals(&trace) {
		c.Caption += intervalsCaption
	}
	c.Kind = chart.Dots
	c.Traces = []chart.Trace{trace}
}

// intervalsCaption explains the lines of a Dots chart.
const intervalsCaption = "Each line is a 95% interval, and may be narrower than its dot."

func hasIntervals(trace *chart.Trace) bool {
	return slices.ContainsFunc(trace.Low, func(low float64) bool { return !math.IsNaN(low) })
}

// targetCharts shows everyone's chance of each of the first few scores that a strategy plays to reach.
func (v *view) targetCharts() []*chart.Chart {
	const maxTargets = 3
	var charts []*chart.Chart
	for index, target := range firstOf(v.targets(), maxTargets) {
		c := &chart.Chart{
			File:       fmt.Sprintf("target-%d", index+1),
			Title:      fmt.Sprintf("The chance of at least %d points", target),
			ValueLabel: "Share of games",
			Percent:    true,
			Zero:       true,
		}
		g := byChanceOf(target)
		v.plotByStrategy(c, "chance, 95% interval", v.standings(g).bestFirst(v.drawn), g)
		charts = append(charts, c)
	}
	return charts
}

// winShareChart shows how often each strategy wins.
func (v *view) winShareChart() *chart.Chart {
	c := &chart.Chart{
		File:       "win-share",
		Title:      "How often each strategy wins",
		Caption:    "Wins " + v.seating() + "; ties are split. ",
		ValueLabel: "Win rate",
		Percent:    true,
	}
	v.plotByStrategy(c, "share, 95% interval", v.drawnByRank(), byWins)
	return c
}

// crossChart shows how often each strategy beats each other. It is nil unless all were compared.
func (v *view) crossChart() *chart.Chart {
	order := v.entrants(v.drawnByRank())
	if len(order) < 2 || !v.hasAllPairs() {
		return nil
	}
	c := &chart.Chart{
		File:       "cross-table",
		Kind:       chart.Heat,
		Title:      "Who beats whom",
		Caption:    "The chance that the row outscores the column. A tie counts for neither.",
		ValueLabel: "Wins",
		XLabel:     "Against",
		RowLabel:   "Strategy",
		Percent:    true,
		CSVRows:    [][]string{{"strategy", "against", "win", "tie", "loss"}},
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
