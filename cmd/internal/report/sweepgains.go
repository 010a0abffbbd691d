package report

import (
	"fmt"
	"slices"
	"strconv"

	"fivedice/cmd/internal/chart"
)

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

	c := newGainChart(file, title, gains, m)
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

// gridGainChart is for a sweep of several variables, which has no one reference. It sets each setting
// against the one that differs from it only in a "never". It is nil if sweepGainChart can be drawn.
func (v *view) gridGainChart(file string, s *sweep, m *gainMeasure) *chart.Chart {
	if len(v.sweepGains(s, m)) > 0 {
		return nil
	}
	var gains []gain
	for _, i := range s.members {
		if never, found := v.withOneNever(s, i); found {
			gains = append(gains, v.gainsOver(v.Strategies[never].Name, []int{i}, m)...)
		}
	}
	title := fmt.Sprintf("%s: %s gained over %q", readableName(s.name), m.what, neverValue)
	return v.pairsChart(file, title, gains, m)
}

// withOneNever returns the member of a sweep that has strategy i's values, but "never" for one of them.
func (v *view) withOneNever(s *sweep, i int) (strategy int, found bool) {
	values := v.Strategies[i].Sweep.Values
	for variable := range values {
		wanted := slices.Clone(values)
		wanted[variable] = neverValue
		for _, j := range s.members {
			if j != i && slices.Equal(v.Strategies[j].Sweep.Values, wanted) {
				return j, true
			}
		}
	}
	return 0, false
}
