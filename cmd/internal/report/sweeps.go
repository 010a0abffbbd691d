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
			}
		}
		charts = append(charts, valueCharts...)
	}
	return charts
}

// referenceOf returns the strategy with which a sweep's settings are compared: its setting "never", or
// else the one strategy on which they all lay their habits. It returns false if there is neither.
func (v *view) referenceOf(s *sweep) (name string, found bool) {
	var laidOn []string
	for _, i := range s.members {
		member := &v.Strategies[i]
		if slices.Equal(member.Sweep.Values, []string{neverValue}) {
			return member.Name, true
		}
		for _, effect := range v.Effects {
			if effect.Strategy == member.Name {
				laidOn = appendIfNew(laidOn, effect.Over)
			}
		}
	}
	if len(laidOn) != 1 {
		return "", false
	}
	return laidOn[0], true
}

// sweepGains returns each setting's gain over the sweep's reference, or nil unless all were measured.
func (v *view) sweepGains(s *sweep, m *gainMeasure) []gain {
	reference, found := v.referenceOf(s)
	if !found {
		return nil
	}
	return v.gainsOver(reference, s.members, m)
}

// sweepGainChart draws a sweep against its reference, with paired intervals. It is nil without those gains.
func (v *view) sweepGainChart(file string, s *sweep, m *gainMeasure) *chart.Chart {
	gains := v.sweepGains(s, m)
	if len(gains) == 0 {
		return nil
	}
	reference := gains[0].over
	title := fmt.Sprintf("%s: %s gained over %s", readableName(s.name), m.what, reference)
	curve, isCurve := v.curveOf(s)
	if !isCurve || len(curve.points) != len(gains) {
		return v.gainChart(file, title, largestFirst(gains), m)
	}

	c := newGainChart(file, title, m)
	c.Kind = chart.Lines
	c.XLabel = s.axisLabel()
	c.CSVRows = v.gainsCSV(gains)
	line := chart.Trace{Name: readableName(s.name), Style: chart.Points, Owner: chart.NoOwner}
	highest := largestFirst(gains)[0]
	for _, point := range curve.points {
		g := gains[slices.IndexFunc(gains, func(g gain) bool { return g.strategy == point.strategy })]
		line.X = append(line.X, point.x)
		appendEstimate(&line, g.estimate)
		// Large losses at one end of a sweep can make its best gain too small to see, so it is written out.
		if g.strategy == highest.strategy {
			c.Marks = []chart.Mark{{X: point.x, Label: fmt.Sprintf("at %s: %s", formatSetting(point.x), m.note(g))}}
		}
	}
	c.Traces = []chart.Trace{line, levelTrace(reference, chart.NoOwner, line.X, 0)}
	return c
}

func formatSetting(x float64) string {
	return strconv.FormatFloat(x, 'f', -1, 64)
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
