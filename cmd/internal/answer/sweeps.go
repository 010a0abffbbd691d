package answer

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"fivedice/cmd/internal/chart"
)

// sweepCharts returns up to two charts of each sweep by each goal, starting with the run's own: what the
// settings gain over doing without the habit, and their own values. A chart of gains may be nil.
func (v *view) sweepCharts() []*chart.Chart {
	var sweeps []*sweep
	for _, s := range v.sweeps() {
		s.members = slices.DeleteFunc(s.members, func(i int) bool { return !slices.Contains(v.drawn, i) })
		if len(s.members) > 0 {
			sweeps = append(sweeps, s)
		}
	}
	var charts []*chart.Chart
	addBy := func(g goal, fileSuffix string) {
		for index, s := range sweeps {
			file := fmt.Sprintf("sweep-%d%s", index+1, fileSuffix)
			pair := []*chart.Chart{v.sweepGainChart(file+"-gain", s, g), v.sweepChart(file, s, g)}
			if len(s.variables) > 1 {
				slices.Reverse(pair) // A grid is taken in sooner than a row for each of its cells.
			}
			charts = append(charts, pair...)
		}
	}
	if v.judgedByWins() {
		addBy(byWins, "-wins")
	}
	for _, target := range firstOf(v.targets(), 1) {
		addBy(byChanceOf(target), "-target")
	}
	addBy(byPoints, "")
	return charts
}

// sweepGainChart draws a sweep against its references, with paired intervals. It is nil without those.
func (v *view) sweepGainChart(file string, s *sweep, g goal) *chart.Chart {
	references, _ := v.references(s)
	var gains []gain
	for _, i := range s.members {
		if over, exists := references[i]; exists && g.kind != targetGoal {
			gains = append(gains, v.gainsOver(over, []int{i}, g)...)
		}
	}
	if len(gains) == 0 {
		return nil
	}
	over := gains[0].over
	points := v.curveOf(s)
	if len(points) != len(gains) {
		return v.pairsChart(file, fmt.Sprintf("%s: %s gained", s.name, g.gained()), gains, g)
	}
	c := v.newGainChart(file, fmt.Sprintf("%s: %s gained over %s", s.name, g.gained(), v.label(over)), gains, g)
	gainOf := func(i int) comparison { return v.standings(g).compare(i, over) }
	v.plotCurve(c, s, points, func(i int) (estimate, string) { return gainOf(i).estimate, gainNote(g, gainOf(i)) })
	var doubtful []int
	for _, gained := range gains {
		if gained.verdict == withinNoise && gained.clearsZero() {
			doubtful = append(doubtful, gained.strategy)
		}
	}
	if len(doubtful) > 0 {
		c.Caption += " Clear of 0 but within noise, allowing for the number of comparisons: " +
			listInProse(doubtful, v.settingOf) + "."
	}
	c.Traces = append(c.Traces, levelTrace(v.label(over), chart.NoOwner, c.Traces[0].X, 0))
	return c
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

// sweepChart is a curve for one numeric variable, a heat map for two variables, or else a ranking.
func (v *view) sweepChart(file string, s *sweep, g goal) *chart.Chart {
	label := capitalized(g.name())
	c := &chart.Chart{File: file, Title: label + " of " + s.name, ValueLabel: label, Percent: g != byPoints}
	if g == byWins {
		c.Caption = "Wins " + v.seating() + ". "
	}
	figureOf := v.figuresOnOneFooting(s, g)
	points := v.curveOf(s)
	switch {
	case points != nil:
		v.plotCurve(c, s, points, func(i int) (estimate, string) { return figureOf(i), g.formatInProse(figureOf(i)) })
		if areExact(s.members, figureOf) {
			c.Caption += "Computed exactly."
		} else {
			c.Caption += "Each point has its own 95% interval. All play the same dice, so differences are surer than those."
		}
		if never, exists := s.never[points[0].strategy]; exists && slices.Contains(s.members, never) {
			c.Traces = append(c.Traces, levelTrace(neverValue, never, c.Traces[0].X, figureOf(never).value))
		}
	case len(s.variables) == 2:
		v.plotHeatMap(c, s, figureOf)
	default:
		v.plotByStrategy(c, "with 95% interval", v.standings(g).bestFirst(s.members), g)
	}
	return c
}

// curvePoint is a member of a sweep, with the value of its one variable.
type curvePoint struct {
	x        float64
	strategy int
}

// curveOf returns a sweep's points in ascending order, less "never". It returns nil unless the sweep has
// one variable, and that takes two or more numbers.
func (v *view) curveOf(s *sweep) []curvePoint {
	var points []curvePoint
	for _, i := range s.members {
		value := v.Strategies[i].Sweep.Values[0]
		x, err := strconv.ParseFloat(value, 64)
		if err == nil && !math.IsNaN(x) && !math.IsInf(x, 0) {
			points = append(points, curvePoint{x: x, strategy: i})
		} else if value != neverValue {
			return nil
		}
	}
	if len(s.variables) != 1 || len(points) < 2 {
		return nil
	}
	slices.SortStableFunc(points, func(a, b curvePoint) int { return cmp.Compare(a.x, b.x) })
	return points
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
		simulated.ExactTargetChance = nil
		simulated.ExactDistribution = nil
		return g.of(&simulated)
	}
}

// plotCurve draws a figure of each point as a line. Large losses at one end of a sweep can make the figure
// of the setting that the headline names too small to see, so that one is also written out.
func (v *view) plotCurve(c *chart.Chart, s *sweep, points []curvePoint, figureOf func(int) (estimate, string)) {
	named := s.namedSetting(v.standings(v.goal()))
	line := chart.Trace{Name: s.name, CSVName: s.savedName, Style: chart.Points, Owner: chart.NoOwner}
	for _, point := range points {
		figure, inWords := figureOf(point.strategy)
		line.X = append(line.X, point.x)
		appendEstimate(&line, figure)
		if point.strategy == named {
			c.Marks = []chart.Mark{{X: point.x, Label: v.settingOf(named) + ": " + inWords}}
		}
	}
	c.Kind = chart.Lines
	c.XLabel = "Setting of " + s.variables[0]
	c.Traces = []chart.Trace{line}
}

// plotHeatMap gives the first variable's values a row each, and the second's a column.
func (v *view) plotHeatMap(c *chart.Chart, s *sweep, figureOf func(int) estimate) {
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
		c.Traces[row].Y[column] = figureOf(i).value
	}
}
