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

// measure is a figure of each strategy that a sweep's charts can show.
type measure struct {
	fileSuffix string
	label      string
	caption    string
	percent    bool
	of         func(strategy int) estimate
	// gain is how differences in it are shown. It is nil if they are not measured game by game.
	gain *gainMeasure
}

// measures returns what a sweep is judged by, starting with the run's goal.
func (v *view) measures() []measure {
	var measures []measure
	if v.judgedByWins() {
		measures = append(measures, measure{
			fileSuffix: "-wins",
			label:      "Win rate",
			caption:    "Wins " + v.seating() + ". ",
			percent:    true,
			of:         v.winShare,
			gain:       v.gainInWins(),
		})
	}
	for _, target := range firstOf(v.targets(), 1) {
		measures = append(measures, measure{
			fileSuffix: "-target",
			label:      fmt.Sprintf("Chance of at least %d", target),
			percent:    true,
			of:         v.chanceOf(target),
		})
	}
	return append(measures, measure{label: "Mean score", of: v.meanScore, gain: gainInPoints()})
}

// sweepCharts returns up to two charts for each measure of each sweep: what the settings gain over doing
// without the habit, and their own values. A chart of gains may be nil.
func (v *view) sweepCharts() []*chart.Chart {
	var charts []*chart.Chart
	for _, m := range v.measures() {
		var valueCharts []*chart.Chart
		for index, s := range v.sweeps() {
			c := &chart.Chart{
				File:       fmt.Sprintf("sweep-%d%s", index+1, m.fileSuffix),
				Title:      m.label + " of " + readableName(s.name),
				Caption:    m.caption,
				ValueLabel: m.label,
				Percent:    m.percent,
			}
			v.plotSweep(c, s, m)
			valueCharts = append(valueCharts, c)
			if m.gain != nil {
				charts = append(charts, v.sweepGainChart(c.File+"-gain", s, m.gain))
				valueCharts = append(valueCharts, v.gridGainChart(c.File+"-gain", s, m.gain))
			}
		}
		charts = append(charts, valueCharts...)
	}
	return charts
}

// axisLabel names the variable of a sweep that has only one.
func (s *sweep) axisLabel() string {
	return "Setting of " + s.variables[0]
}

// levelTrace returns a horizontal line, to compare a curve with.
func levelTrace(name string, owner int, xs chart.Numbers, level float64) chart.Trace {
	return chart.Trace{
		Name:   name,
		Style:  chart.Reference,
		Owner:  owner,
		Colour: 1,
		X:      xs,
		Y:      slices.Repeat([]float64{level}, len(xs)),
	}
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
	c.Caption += intervalsCaption
	v.plotByStrategy(c, "with 95% interval", highestFirst(s.members, m.of), m.of)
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
	line := chart.Trace{Name: readableName(s.name), CSVName: s.name, Style: chart.Points, Owner: chart.NoOwner}
	for _, point := range curve.points {
		line.X = append(line.X, point.x)
		appendEstimate(&line, m.of(point.strategy))
	}
	c.Kind = chart.Lines
	c.XLabel = s.axisLabel()
	c.Caption += "Each point has its own 95% interval. All play the same dice, so differences are surer than those."
	c.Traces = []chart.Trace{line}
	if curve.never != chart.NoOwner {
		c.Traces = append(c.Traces, levelTrace(neverValue, curve.never, line.X, m.of(curve.never).value))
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
