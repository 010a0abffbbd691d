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
	goal       goal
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
			goal:       byWins,
			gain:       v.gainInWins(),
		})
	}
	for _, target := range firstOf(v.targets(), 1) {
		measures = append(measures, measure{
			fileSuffix: "-target",
			label:      fmt.Sprintf("Chance of at least %d", target),
			goal:       byChanceOf(target),
		})
	}
	return append(measures, measure{label: "Mean score", goal: byPoints, gain: v.gainInPoints()})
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
				Percent:    m.goal != byPoints,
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
		v.plotCurve(c, s, curve, m)
		return
	}
	if len(s.variables) == 2 {
		v.plotHeatMap(c, s, m)
		return
	}
	v.plotByStrategy(c, "with 95% interval", v.standings(m.goal).bestFirst(s.members), m.goal)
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

// figuresOnOneFooting returns the figures of a sweep's members, for a picture in which the eye compares them.
// They are the exact ones only if all have those: the others share the luck of the run's dice, and an exact
// figure among them would seem to differ by that luck.
func (v *view) figuresOnOneFooting(s *sweep, g goal) func(strategy int) estimate {
	best := func(i int) estimate { return g.of(&v.Strategies[i]) }
	if areExact(s.members, best) {
		return best
	}
	return func(i int) estimate {
		simulated := v.Strategies[i]
		simulated.ExactMean = nil
		simulated.ExactWinShare = nil
		simulated.ExactDistribution = nil
		return g.of(&simulated)
	}
}

// plotCurve draws the numbers as a line, and "never" as a horizontal line to compare it with.
func (v *view) plotCurve(c *chart.Chart, s *sweep, curve sweepCurve, m measure) {
	figureOf := v.figuresOnOneFooting(s, m.goal)
	line := chart.Trace{Name: readableName(s.name), CSVName: s.name, Style: chart.Points, Owner: chart.NoOwner}
	for _, point := range curve.points {
		line.X = append(line.X, point.x)
		appendEstimate(&line, figureOf(point.strategy))
	}
	c.Kind = chart.Lines
	c.XLabel = s.axisLabel()
	if areExact(s.members, figureOf) {
		c.Caption += "Computed exactly."
	} else {
		c.Caption += "Each point has its own 95% interval. All play the same dice, so differences are surer than those."
	}
	c.Traces = []chart.Trace{line}
	if curve.never != chart.NoOwner {
		c.Traces = append(c.Traces, levelTrace(neverValue, curve.never, line.X, figureOf(curve.never).value))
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
	figureOf := v.figuresOnOneFooting(s, m.goal)
	for _, i := range s.members {
		values := v.Strategies[i].Sweep.Values
		row := slices.Index(c.Rows, values[0])
		column := slices.Index(c.Columns, values[1])
		c.Traces[row].Y[column] = figureOf(i).value
	}
}
