package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"fivedice/cmd/internal/chart"
	"fivedice/sim"
)

// measure is what a sweep's chart shows.
type measure struct {
	suffix, label string
	percent       bool
	of            func(*sim.StrategySummary) (float64, *sim.Interval)
}

func (v *view) sweeps() (charts []*chart.Chart) {
	measures := []measure{{"", "Mean score", false, func(s *sim.StrategySummary) (float64, *sim.Interval) { return s.Mean, s.CI95 }}}
	if v.atTables() {
		measures = append(measures, measure{"-wins", "Win share", true, func(s *sim.StrategySummary) (float64, *sim.Interval) {
			return s.WinShare, s.WinShareCI95
		}})
	}
	for number, members := range v.sweepGroups() {
		for _, m := range measures {
			point := v.Strategies[members[0]].Sweep
			c := &chart.Chart{File: fmt.Sprintf("sweep-%d%s", number+1, m.suffix), Title: m.label + " of " + point.Name, ValueLabel: m.label, Percent: m.percent}
			if m.percent {
				c.Caption = "Wins " + v.tables() + ". "
			}
			switch {
			case len(point.Variables) == 2:
				v.sweepHeat(c, members, m)
			case len(point.Variables) > 2 || !v.sweepCurve(c, members, m):
				v.sweepRanking(c, members, m)
			}
			charts = append(charts, c)
		}
	}
	return charts
}

func (v *view) sweepGroups() (groups [][]int) {
	var last *sim.SweepPoint
	for _, i := range v.drawn {
		point := v.Strategies[i].Sweep
		if point == nil {
			continue
		}
		if last == nil || last.Name != point.Name || !slices.Equal(last.Variables, point.Variables) {
			groups = append(groups, nil)
		}
		groups[len(groups)-1], last = append(groups[len(groups)-1], i), point
	}
	return groups
}

func (v *view) sweepRanking(c *chart.Chart, members []int, m measure) {
	of := func(i int) (float64, *sim.Interval) { return m.of(&v.Strategies[i]) }
	v.byStrategy(c, "with 95% interval", slices.SortedStableFunc(slices.Values(members), func(a, b int) int {
		x, _ := of(a)
		y, _ := of(b)
		return cmp.Compare(y, x)
	}), of)
}

// sweepCurve draws a variable's numbers as a curve and its "never" as a level. It
// reports false if the variable takes anything else.
func (v *view) sweepCurve(c *chart.Chart, members []int, m measure) bool {
	at, never := map[int]float64{}, -1
	for _, i := range members {
		value := v.Strategies[i].Sweep.Values[0]
		if x, err := strconv.ParseFloat(value, 64); err == nil && !math.IsNaN(x) && !math.IsInf(x, 0) {
			at[i] = x
		} else if never = i; value != "never" {
			return false
		}
	}
	if len(at) < 2 {
		return false
	}
	point := v.Strategies[members[0]].Sweep
	curve := chart.Trace{Name: point.Name, Style: chart.Points, Owner: chart.NoOwner}
	for _, i := range slices.SortedFunc(slices.Values(members), func(a, b int) int { return cmp.Compare(at[a], at[b]) }) {
		if i != never {
			value, interval := m.of(&v.Strategies[i])
			curve.X = append(curve.X, at[i])
			add(&curve, value, interval)
		}
	}
	c.Kind, c.XLabel, c.Traces = chart.Lines, point.Variables[0], []chart.Trace{curve}
	c.Caption += "The band is each point's 95% interval. All play the same dice, so differences are surer than it looks."
	if never >= 0 {
		value, _ := m.of(&v.Strategies[never])
		level := chart.Trace{Name: "never", Style: chart.Level, Owner: never, Colour: 1, X: curve.X, Y: slices.Repeat([]float64{value}, len(curve.X))}
		c.Traces = append(c.Traces, level)
	}
	return true
}

func (v *view) sweepHeat(c *chart.Chart, members []int, m measure) {
	variables := v.Strategies[members[0]].Sweep.Variables
	c.Kind, c.RowLabel, c.XLabel = chart.Heat, variables[0], variables[1]
	for _, i := range members {
		values := v.Strategies[i].Sweep.Values
		if !slices.Contains(c.Rows, values[0]) {
			c.Rows = append(c.Rows, values[0])
		}
		if !slices.Contains(c.Columns, values[1]) {
			c.Columns = append(c.Columns, values[1])
		}
	}
	for _, row := range c.Rows {
		c.Traces = append(c.Traces, chart.Trace{Name: row, Owner: chart.NoOwner, Y: slices.Repeat([]float64{math.NaN()}, len(c.Columns))})
	}
	for _, i := range members {
		values := v.Strategies[i].Sweep.Values
		c.Traces[slices.Index(c.Rows, values[0])].Y[slices.Index(c.Columns, values[1])], _ = m.of(&v.Strategies[i])
	}
}
