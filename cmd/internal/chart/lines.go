package chart

import (
	"math"
	"slices"
	"strconv"
)

const (
	// maxMarkers is the most points of a line that get markers. More would hide the line.
	maxMarkers = 60
	// plotLeft leaves room for the values on a vertical axis.
	plotLeft = 62
)

// area is the part of a drawing between two axes.
type area struct{ x, y scale }

func (a area) point(x, y float64) point { return point{a.x.place(x), a.y.place(y)} }

func (t *Trace) isFilled() bool { return t.Style == Bars || t.Style == Stacked }

func (d *Drawing) plotHeight() float64 { return min(max(d.Width/2, 230), 340) }

// addLines lays out a Lines chart.
func (d *Drawing) addLines() {
	c := d.chart
	d.addLegend(d.traces)
	d.addParagraph(c.ValueLabel, fontSize, faintInk)
	var xs, values []float64
	if c.Zero {
		values = append(values, 0)
	}
	for _, trace := range stacked(d.traces) {
		for _, x := range trace.X {
			xs = append(xs, x-c.Width/2, x+c.Width/2)
		}
		values = slices.Concat(values, trace.Y, trace.Low, trace.High)
	}
	x := scale{valueRange: rangeOf(xs).padded(xPadding), from: plotLeft, to: d.right(), minStep: c.MinXStep}
	d.addPlot(d.traces, c.Marks, x, rangeOf(values).padded(valuePadding), d.plotHeight())
	d.addHorizontalAxis(x, c.XLabel)
}

// addPanels lays out a Panels chart. From the top down, a panel has its name, any callouts, and its plot.
func (d *Drawing) addPanels() {
	const minPanelHeight, nameSize = 70, 14
	c := d.chart
	tracesOf := map[int][]Trace{}
	for _, trace := range d.traces {
		tracesOf[trace.Owner] = append(tracesOf[trace.Owner], trace)
	}
	d.addLegend(d.traces)
	d.addParagraph(c.ValueLabel, fontSize, faintInk)
	x := scale{valueRange: valueRange{c.XRange[0], c.XRange[1]}.padded(0), from: plotLeft, to: d.right()}
	height := max(d.plotHeight()/float64(len(tracesOf)), minPanelHeight)
	for _, panel := range c.Panels {
		if len(tracesOf[panel.Owner]) == 0 {
			continue
		}
		d.Height += gap
		d.addParagraph(panel.Name, nameSize, textInk)
		starts := d.addCalloutLabels(x)
		top := d.Height
		a := d.addPlot(tracesOf[panel.Owner], []Mark{panel.Mean}, x, valueRange{high: panel.Top}, height)
		for i, callout := range c.Callouts {
			end := a.point(callout.X, callout.Y)
			d.paint(axisPen, starts[i], point{end.x, top})
			// The line passes behind the label of the mean.
			d.paint(axisPen, point{end.x, a.y.to}, point{end.x, max(end.y-gap/2, a.y.to)})
		}
	}
	d.addHorizontalAxis(x, c.XLabel)
}

// addCalloutLabels writes the callouts' labels, and returns where their lines start. The labels stand side
// by side in equal slots, in the order of their places. So they cannot overlap, and their lines cannot
// cross. Slots that are too narrow for words hold numbers, which a list explains.
func (d *Drawing) addCalloutLabels(x scale) []point {
	const minSlotWidth, bend = 90, 24
	callouts := d.chart.Callouts
	if len(callouts) == 0 {
		return nil
	}
	slot := (x.to - x.from) / float64(len(callouts))
	var labels [][]string
	var height float64
	for i, callout := range callouts {
		lines := wrap(callout.Label, slot-gap)
		if slot < minSlotWidth {
			lines = []string{"(" + strconv.Itoa(i+1) + ")"}
			d.addParagraph(lines[0]+" "+printable(callout.Label), fontSize, textInk)
		}
		labels = append(labels, lines)
		height = max(height, heightOf(lines))
	}
	d.Height += gap + height
	var starts []point
	for i, lines := range labels {
		middle := x.from + float64(slot*(float64(i)+0.5))
		d.write(point{middle, d.Height - heightOf(lines)}, atMiddle, textInk, lines...)
		starts = append(starts, point{middle, d.Height})
	}
	d.Height += bend
	return starts
}

// addPlot adds a grid with traces on it. Above it, each mark has a line of its own for its label.
func (d *Drawing) addPlot(traces []Trace, marks []Mark, x scale, values valueRange, height float64) area {
	const tickDistance = 26
	marks = slices.DeleteFunc(slices.Clone(marks), func(m Mark) bool { return m.X < x.low || m.X > x.high })
	top := d.Height
	gridTop := top + max(gap, float64(len(marks)*lineHeight))
	d.Height = gridTop + height
	a := area{x: x, y: scale{valueRange: values, from: d.Height, to: gridTop, percent: d.chart.Percent}}
	for _, t := range a.y.ticks(tickDistance) {
		y := a.y.place(t.value)
		d.paint(gridPen, point{x.from, y}, point{x.to, y})
		d.writeBeside(point{x.from - gap/2, y}, atEnd, faintInk, t.label)
	}
	for _, trace := range stacked(traces) {
		if trace.isFilled() {
			d.addBars(&trace, a)
		} else {
			d.addCurve(&trace, a)
		}
	}
	for i, mark := range marks {
		at := point{x.place(mark.X), top + float64(i*lineHeight)}
		d.paint(markPen, at, point{at.x, d.Height})
		if at.x+gap+widest(mark.Label) > d.Width {
			d.write(point{max(at.x-gap/2, widest(mark.Label)), at.y}, atEnd, textInk, mark.Label)
		} else {
			d.write(point{at.x + gap/2, at.y}, atStart, textInk, mark.Label)
		}
	}
	d.readAlong(traces, x, top)
	return a
}

// stacked returns the traces with each bar's foot in Low and its top in High.
func stacked(traces []Trace) []Trace {
	traces = slices.Clone(traces)
	var tops Numbers
	for i := range traces {
		t := &traces[i]
		if !t.isFilled() {
			continue
		}
		t.Low = make(Numbers, len(t.Y))
		t.High = slices.Clone(t.Y)
		if t.Style == Stacked {
			copy(t.Low, tops)
			for n, foot := range t.Low {
				t.High[n] += foot
			}
			tops = t.High
		}
	}
	return traces
}

// addBars fills all the bars as one shape, since separate ones would show seams where they touch.
// Bars that are wide enough get a gap between them.
func (d *Drawing) addBars(t *Trace, a area) {
	const minWidthForGap, barGap = 6, 1
	width := a.x.place(d.chart.Width) - a.x.place(0)
	hasGaps := width >= minWidthForGap
	if hasGaps {
		width -= barGap
	}
	var tops, feet []point
	for i, x := range t.X {
		if math.IsNaN(t.High[i]) {
			continue
		}
		left, right := a.x.place(x)-width/2, a.x.place(x)+width/2
		top, foot := a.y.place(t.High[i]), a.y.place(t.Low[i])
		tops = append(tops, point{left, foot}, point{left, top}, point{right, top}, point{right, foot})
		feet = append(feet, point{left, foot}, point{right, foot})
	}
	slices.Reverse(feet)
	d.paint(t.pen(), append(tops, feet...)...)
}

// addCurve draws a line that passes over missing values. Its intervals are a stroke through each marker,
// or else a band.
func (d *Drawing) addCurve(t *Trace, a area) {
	pointsOf := func(values Numbers) []point {
		var points []point
		for i, y := range values {
			if !math.IsNaN(y) {
				points = append(points, a.point(t.X[i], y))
			}
		}
		return points
	}
	points, lows, highs := pointsOf(t.Y), pointsOf(t.Low), pointsOf(t.High)
	if t.IntervalsOnlyRead {
		lows, highs = nil, nil
	}
	d.paint(t.pen(), points...)
	if hasMarkers := len(points) == 1 || (t.Style == Points && len(points) <= maxMarkers); !hasMarkers {
		slices.Reverse(lows)
		d.paint(pen{ink: t.pen().ink, fade: 0.8}, append(highs, lows...)...)
		return
	}
	for i := range lows {
		d.paint(t.pen(), lows[i], highs[i])
	}
	for _, at := range points {
		d.addMarker(t, at)
	}
}
