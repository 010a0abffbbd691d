package report

import (
	"math"
	"slices"
	"strings"

	"fivedice/cmd/internal/chart"
	"fivedice/sim"
)

// byStrategy returns a chart with a row and a dot for each of some strategies.
func (v *view) byStrategy(c *chart.Chart, legend string, strategies []int, value func(int) (float64, *sim.Interval)) *chart.Chart {
	if len(strategies) == 0 {
		return nil
	}
	t := chart.Trace{Name: legend, Owner: chart.NoOwner}
	for _, i := range strategies {
		c.Rows, c.RowOwners = append(c.Rows, v.Strategies[i].Name), append(c.RowOwners, i)
		x, interval := value(i)
		add(&t, x, interval)
	}
	c.Kind, c.RowLabel, c.Traces = chart.Dots, "Strategy", []chart.Trace{t}
	return c
}

func (v *view) differences() *chart.Chart {
	c := &chart.Chart{
		File: "differences", Title: "Points gained over " + v.Strategies[0].Name, ValueLabel: "Mean difference, in points", Zero: true,
		Caption: "On the same dice. An interval may be narrower than its dot.",
	}
	others := slices.DeleteFunc(v.ranked(), func(i int) bool { return i == 0 })
	return v.byStrategy(c, "mean, 95% interval", others, func(i int) (float64, *sim.Interval) {
		p := v.againstBaseline(i)
		return p.Diff, p.CI95
	})
}

func (v *view) winShares() *chart.Chart {
	if !v.atTables() {
		return nil
	}
	c := &chart.Chart{File: "win-share", Title: "Share of the wins", Caption: "Wins " + v.tables() + "; ties are split.", ValueLabel: "Win share", Percent: true}
	return v.byStrategy(c, "share, 95% interval", v.ranked(), func(i int) (float64, *sim.Interval) {
		return v.Strategies[i].WinShare, v.Strategies[i].WinShareCI95
	})
}

func (v *view) crossChart() *chart.Chart {
	order, duels := v.ranked(), v.duels()
	if len(order) < 2 || !v.hasAllPairs() {
		return nil
	}
	c := &chart.Chart{
		File: "cross-table", Kind: chart.Heat, Title: "Who beats whom", Caption: "The chance that the row outscores the column.", Percent: true,
		ValueLabel: "Wins", XLabel: "Against", RowLabel: "Strategy", RowOwners: order, ColumnOwners: order,
		Table: [][]string{{"strategy", "against", "win", "tie", "loss"}},
	}
	for _, i := range order {
		t := chart.Trace{Name: v.Strategies[i].Name, Owner: i}
		for _, j := range order {
			p := duels[i][j]
			if p == nil {
				t.Y = append(t.Y, math.NaN())
				continue
			}
			t.Y = append(t.Y, p.Win)
			c.Table = append(c.Table, []string{chart.TextCell(p.A), chart.TextCell(p.B), chart.NumberCell(p.Win), chart.NumberCell(p.Tie), chart.NumberCell(p.Loss)})
		}
		c.Rows, c.Traces = append(c.Rows, t.Name), append(c.Traces, t)
	}
	c.Columns = c.Rows
	return c
}

func (v *view) breakdowns() (charts []*chart.Chart) {
	for index, series := range v.Strategies[0].Series {
		if len(series.Labels) == 0 {
			continue
		}
		c := &chart.Chart{
			File: strings.ReplaceAll(series.Name, "_", "-"), Kind: chart.Dots, Title: series.Title, Percent: series.Percent, Zero: true,
			ValueLabel: "Mean", RowLabel: series.By, Rows: series.Labels,
		}
		if series.Percent {
			c.ValueLabel = "Share of games"
		}
		for _, i := range v.drawn {
			t := v.trace(i, "")
			for _, value := range v.Strategies[i].Series[index].Values {
				t.Y = append(t.Y, orNaN(value))
			}
			c.Traces = append(c.Traces, t)
		}
		charts = append(charts, c)
	}
	return charts
}

func (v *view) regretChart() *chart.Chart {
	judged := v.Strategies[0].Regret
	if judged == nil {
		return nil
	}
	c := &chart.Chart{
		File: "regret", Kind: chart.Dots, Title: "Points given away to " + judged.Against, Zero: true,
		ValueLabel: "Points a game", RowLabel: "Decision and phase",
	}
	label := func(part sim.RegretPart) string { return part.Kind + ", " + part.Phase }
	for _, i := range v.drawn {
		for _, part := range v.Strategies[i].Regret.Parts {
			if !slices.Contains(c.Rows, label(part)) {
				c.Rows = append(c.Rows, label(part))
			}
		}
	}
	if c.Rows == nil {
		return nil
	}
	for _, i := range v.drawn {
		t := v.trace(i, "")
		t.Y = make(chart.Numbers, len(c.Rows))
		for _, part := range v.Strategies[i].Regret.Parts {
			t.Y[slices.Index(c.Rows, label(part))] = part.Loss
		}
		c.Traces = append(c.Traces, t)
	}
	return c
}
