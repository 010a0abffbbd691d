package answer

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fivedice/cmd/internal/chart"
	"fivedice/sim"
)

// histogramChart has a panel for each strategy's scores, in the config's order, so the baseline is first.
func (v *view) histogramChart() *chart.Chart {
	c := v.newHistogram("histogram", "Final scores", v.drawn, v.chartBins)
	c.CSVRows = v.histogramCSV(v.drawn, v.csvBins)
	return c
}

// humpsChart shows the optimal player alone, with a bar for each score and the cause of each hump. It is
// nil unless that player is drawn and its humps are known.
func (v *view) humpsChart() *chart.Chart {
	place := slices.IndexFunc(v.drawn, func(i int) bool { return len(v.Strategies[i].Humps) > 0 })
	if place < 0 {
		return nil
	}
	alone := v.drawn[place : place+1]
	s := &v.Strategies[alone[0]]
	scores := trimmedRange([]*sim.StrategySummary{s}, hiddenTail)
	// A few games may fall short of the outer humps.
	scores.lowest = min(scores.lowest, s.Humps[0].Score)
	scores.highest = max(scores.highest, s.Humps[len(s.Humps)-1].Score)
	if v.askedRange != nil {
		scores = v.chartRange
	}
	b := roundBins(scores, 1, maxListedBins)
	c := v.newHistogram("histogram-optimal", "Final scores with the best play, and what makes the humps", alone, b)
	c.CSVRows = v.histogramCSV(alone, b)
	return c
}

// newHistogram returns a panel for each of some strategies. A lone panel has its humps labelled.
func (v *view) newHistogram(file, title string, strategies []int, b bins) *chart.Chart {
	c := newScoreChart(file, title, "Share of games")
	c.Kind = chart.Panels
	c.Width = float64(b.width)
	c.BinSpan = float64(b.width - b.step)
	c.XRange = [2]float64{b.centreOf(0) - c.Width, b.centreOf(b.count-1) + c.Width}
	if b.width > 1 {
		c.ValueLabel += fmt.Sprintf(", per %s points", Count(int64(b.width)))
	}
	for _, i := range strategies {
		s := &v.Strategies[i]
		traces := v.histogramTraces(i, b)
		c.Traces = append(c.Traces, traces...)
		c.Panels = append(c.Panels, chart.Panel{
			Name:  s.Name,
			Owner: i,
			Top:   tallest(traces),
			Mean:  chart.Mark{X: meanOf(s).value, Label: "mean " + byPoints.formatInProse(meanOf(s))},
		})
	}
	if len(strategies) == 1 {
		only := &v.Strategies[strategies[0]]
		c.Caption = fitCaption(only.Fit)
		c.Callouts = humpCallouts(only, b)
		if len(c.Callouts) > 0 {
			c.Caption = strings.TrimSpace(humpsCaption(only.Humps) + " " + c.Caption)
		}
		// A strategy that has a picture to itself is drawn even if the colours have run out.
		for t := range c.Traces {
			c.Traces[t].Colour %= chart.Colours
		}
	} else {
		c.Caption = "Each panel has its own vertical scale."
	}
	c.Caption = strings.TrimSpace(c.Caption + " " + v.outsideCaption(strategies, b))
	return c
}

// outsideCaption says how many games the bins leave out, for the strategy of which they leave out most.
// It is empty if those are very few, as they are unless the user chose the range.
func (v *view) outsideCaption(strategies []int, b bins) string {
	const negligibleShare = 0.001
	largestShare := 0.0
	for _, i := range strategies {
		s := &v.Strategies[i]
		var outside int64
		for _, row := range s.Histogram {
			if _, inRange := b.indexOf(int(row[0])); !inRange {
				outside += row[1]
			}
		}
		largestShare = max(largestShare, float64(outside)/float64(histogramTotal(s)))
	}
	if largestShare <= negligibleShare {
		return ""
	}
	return "Up to " + formatPercent(largestShare) + " of a strategy's games fall outside the range drawn."
}

// histogramTraces returns a strategy's bars, and its exact distribution if that is known.
func (v *view) histogramTraces(i int, b bins) []chart.Trace {
	s := &v.Strategies[i]
	bars := v.newTrace(i)
	bars.Style = chart.Bars
	bars.NotInLegend = true // Its panel is named.
	exact := v.newTrace(i)
	exact.Name = "exact distribution"
	exact.Style = chart.Exact

	total := float64(histogramTotal(s))
	for _, bin := range b.fill(s) {
		bars.X = append(bars.X, b.centreOf(bin.index))
		bars.Y = append(bars.Y, bin.games/total)
		exact.Y = append(exact.Y, bin.probability)
	}
	exact.X = bars.X
	if s.ExactDistribution == nil {
		return []chart.Trace{bars}
	}
	return []chart.Trace{bars, exact}
}

// tallest returns the highest value of some traces, or 1 if none is above 0.
func tallest(traces []chart.Trace) float64 {
	top := 0.0
	for _, trace := range traces {
		for _, value := range trace.Y {
			top = max(top, value)
		}
	}
	if top == 0 {
		return 1
	}
	return top
}

// humpsCaption explains the labels of humps.
func humpsCaption(humps []sim.Hump) string {
	caption := "Each label gives the commonest kind of game at that score."
	if slices.ContainsFunc(humps, func(hump sim.Hump) bool { return strings.Contains(hump.Cause, "big box") }) {
		caption += " A big box (large straight, full house or four of a kind) is missed if it holds 0."
	}
	return caption
}

// humpCallouts labels those of a strategy's humps that are within the bins.
func humpCallouts(s *sim.StrategySummary, b bins) []chart.Callout {
	total := float64(histogramTotal(s))
	var callouts []chart.Callout
	filled := b.fill(s)
	for _, hump := range s.Humps {
		index, inRange := b.indexOf(hump.Score)
		place := slices.IndexFunc(filled, func(bin filledBin) bool { return bin.index == index })
		if inRange && place >= 0 {
			callouts = append(callouts, chart.Callout{
				X:     b.centreOf(index),
				Y:     max(filled[place].games/total, filled[place].probability),
				Label: fmt.Sprintf("%d:\n%s", hump.Score, strings.ReplaceAll(hump.Cause, ", ", ",\n")),
			})
		}
	}
	return callouts
}

func fitCaption(fit *sim.Fit) string {
	if fit == nil {
		return ""
	}
	return fmt.Sprintf("Against the exact distribution, chi-square is %.1f on %d degrees of freedom (p = %.2g).",
		fit.ChiSquare, fit.Freedom, fit.P)
}

// histogramCSV returns a header, and a row for each strategy and bin.
func (v *view) histogramCSV(strategies []int, b bins) [][]string {
	rows := [][]string{{"strategy", "low", "high", "count", "share", "exact_share"}}
	for _, i := range strategies {
		s := &v.Strategies[i]
		total := float64(histogramTotal(s))
		for _, bin := range b.fill(s) {
			scores := b.scoresOf(bin.index)
			exactShare := ""
			if s.ExactDistribution != nil {
				exactShare = chart.NumberCell(bin.probability)
			}
			rows = append(rows, []string{
				chart.TextCell(s.Name), strconv.Itoa(scores.lowest), strconv.Itoa(scores.highest),
				formatFixed(bin.games, 0), chart.NumberCell(bin.games / total), exactShare,
			})
		}
	}
	return rows
}
