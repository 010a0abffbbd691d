package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"fivedice/cmd/internal/chart"
)

// neverValue is the setting that turns a habit off.
const neverValue = "never"

// sweep is the strategies that one entry of a config makes, by varying its settings.
type sweep struct {
	name      string
	variables []string
	// members holds the strategies' indices.
	members []int
}

// measure is a figure of each strategy that a sweep's chart can show.
type measure struct {
	fileSuffix string
	label      string
	caption    string
	percent    bool
	of         func(strategy int) estimate
}

// sweepCharts returns a chart of each sweep's mean scores, and one of its wins if those matter.
func (v *view) sweepCharts() []*chart.Chart {
	measures := []measure{{label: "Mean score", of: v.meanScore}}
	if v.judgedByWins() {
		measures = append(measures, measure{
			fileSuffix: "-wins",
			label:      "Win share",
			caption:    "Wins " + v.seating() + ". ",
			percent:    true,
			of:         v.winShare,
		})
	}
	var charts []*chart.Chart
	for index, s := range v.sweeps() {
		for _, m := range measures {
			c := &chart.Chart{
				File:       fmt.Sprintf("sweep-%d%s", index+1, m.fileSuffix),
				Title:      m.label + " of " + s.name,
				Caption:    m.caption,
				ValueLabel: m.label,
				Percent:    m.percent,
			}
			v.plotSweep(c, s, m)
			charts = append(charts, c)
		}
	}
	return charts
}

// sweeps groups the drawn strategies by their sweep. A sweep's members follow each other in the summary.
func (v *view) sweeps() []*sweep {
	var sweeps []*sweep
	var current *sweep
	for _, i := range v.drawn {
		point := v.Strategies[i].Sweep
		if point == nil {
			continue
		}
		continues := current != nil && current.name == point.Name &&
			slices.Equal(current.variables, point.Variables)
		if !continues {
			current = &sweep{name: point.Name, variables: point.Variables}
			sweeps = append(sweeps, current)
		}
		current.members = append(current.members, i)
	}
	return sweeps
}

// plotSweep makes c a curve for one numeric variable, a heat map for two variables, or else a ranking.
func (v *view) plotSweep(c *chart.Chart, s *sweep, m measure) {
	if curve, isCurve := v.curveOf(s); isCurve {
		plotCurve(c, s, curve, m)
		return
	}
	if len(s.variables) == 2 {
		v.plotHeatMap(c, s, m)
		return
	}
	bestFirst := slices.SortedStableFunc(slices.Values(s.members), func(i, j int) int {
		return cmp.Compare(m.of(j).value, m.of(i).value)
	})
	v.plotByStrategy(c, "with 95% interval", bestFirst, m.of)
}

// sweepCurve is a sweep of one variable whose values are numbers, and perhaps "never".
type sweepCurve struct {
	// points is in ascending order of x.
	points []curvePoint
	// never is the index of the strategy whose value is "never", or chart.NoOwner.
	never int
}

type curvePoint struct {
	x        float64
	strategy int
}

// curveOf returns a sweep as a curve, and false if it is not one.
func (v *view) curveOf(s *sweep) (sweepCurve, bool) {
	if len(s.variables) != 1 {
		return sweepCurve{}, false
	}
	curve := sweepCurve{never: chart.NoOwner}
	for _, i := range s.members {
		value := v.Strategies[i].Sweep.Values[0]
		x, err := strconv.ParseFloat(value, 64)
		isNumber := err == nil && !math.IsNaN(x) && !math.IsInf(x, 0)
		switch {
		case isNumber:
			curve.points = append(curve.points, curvePoint{x: x, strategy: i})
		case value == neverValue:
			curve.never = i
		default:
			return sweepCurve{}, false
		}
	}
	slices.SortStableFunc(curve.points, func(a, b curvePoint) int { return cmp.Compare(a.x, b.x) })
	return curve, len(curve.points) >= 2
}

// plotCurve draws the numbers as a line, and "never" as a horizontal line to compare it with.
func plotCurve(c *chart.Chart, s *sweep, curve sweepCurve, m measure) {
	line := chart.Trace{Name: s.name, Style: chart.Points, Owner: chart.NoOwner}
	for _, point := range curve.points {
		line.X = append(line.X, point.x)
		appendEstimate(&line, m.of(point.strategy))
	}
	c.Kind = chart.Lines
	c.XLabel = s.variables[0]
	c.Caption += "The band is each point's 95% interval. " +
		"All play the same dice, so differences are surer than it looks."
	c.Traces = []chart.Trace{line}
	if curve.never != chart.NoOwner {
		c.Traces = append(c.Traces, chart.Trace{
			Name:   neverValue,
			Style:  chart.Reference,
			Owner:  curve.never,
			Colour: 1,
			X:      line.X,
			Y:      slices.Repeat([]float64{m.of(curve.never).value}, len(line.X)),
		})
	}
}

// plotHeatMap gives the first variable's values a row each, and the second's a column.
func (v *view) plotHeatMap(c *chart.Chart, s *sweep, m measure) {
	c.Kind = chart.Heat
	c.RowLabel = s.variables[0]
	c.XLabel = s.variables[1]
	for _, i := range s.members {
		values := v.Strategies[i].Sweep.Values
		c.Rows = appendIfNew(c.Rows, values[0])
		c.Columns = appendIfNew(c.Columns, values[1])
	}
	for _, row := range c.Rows {
		emptyCells := slices.Repeat([]float64{math.NaN()}, len(c.Columns))
		c.Traces = append(c.Traces, chart.Trace{Name: row, Owner: chart.NoOwner, Y: emptyCells})
	}
	for _, i := range s.members {
		values := v.Strategies[i].Sweep.Values
		row := slices.Index(c.Rows, values[0])
		column := slices.Index(c.Columns, values[1])
		c.Traces[row].Y[column] = m.of(i).value
	}
}
