package chart

import (
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

const (
	// maxMarkers is the most points of a line that get markers. More would hide the line.
	maxMarkers = 60
	// Bars at least minBarWidthForGap wide have barGap between them.
	minBarWidthForGap = 5
	barGap            = 1
)

// addLines lays out a Lines chart.
func (f *figure) addLines() {
	f.plot.X.Label.Text = f.typesetter.padded(f.chart.XLabel)
	f.plot.X.Tick.Marker = roundTicks{minStep: f.chart.MinXStep}
	f.labelVerticalAxis(f.chart.ValueLabel)
	f.plot.Y.Tick.Marker = roundTicks{percent: f.chart.Percent}
	f.plot.Add(&plotter.Grid{Horizontal: gridLine})

	var xRange, yRange valueRange
	if f.chart.Zero {
		yRange.include(0)
	}
	halfBar := float64(f.chart.Width / 2)
	var stackTop Numbers
	for _, trace := range f.traces {
		l := newLine(trace, halfBar)
		if l.Style == Stacked {
			l.stackOn(stackTop)
			stackTop = l.Y
		}
		for _, x := range l.X {
			xRange.include(x-halfBar, x+halfBar)
		}
		yRange.include(slices.Concat(l.Y, l.Low, l.High)...)
		f.addLayer(l.draw)
		if !l.NotInLegend {
			f.addToLegend(l.Name, l.drawSample)
		}
	}
	xRange.setAxis(&f.plot.X, xPadding)
	if len(f.chart.Marks) > 0 {
		yRange.include(yRange.high + float64(markHeadroom*yRange.span()))
	}
	yRange.setAxis(&f.plot.Y, valuePadding)
	for _, mark := range f.chart.Marks {
		f.addLayer(func(area dataArea) { f.drawMark(area, mark) })
	}
}

// line is a trace of a Lines or Panels chart, ready to be drawn.
type line struct {
	Trace
	// halfBar is half the width of a bar, in the units of X.
	halfBar float64
	// base holds the bottom of each bar, and Y its top.
	base Numbers
}

func newLine(trace Trace, halfBar float64) *line {
	return &line{Trace: trace, halfBar: halfBar, base: make(Numbers, len(trace.Y))}
}

func (l *line) isFilled() bool { return l.Style == Bars || l.Style == Stacked }

func (l *line) hasMarkers() bool { return l.Style == Points && len(l.Y) <= maxMarkers }

// stackOn lifts the bars onto others, whose tops are given.
func (l *line) stackOn(tops Numbers) {
	copy(l.base, tops)
	l.Y = slices.Clone(l.Y)
	for i := range l.Y {
		l.Y[i] += l.base[i]
	}
}

func (l *line) draw(area dataArea) {
	if l.Low != nil {
		l.drawIntervals(area)
	}
	if l.Style == Bars {
		l.drawBars(area)
		return
	}
	if l.Style == Stacked {
		l.fillBetween(area, l.base, l.Y, l.fillColour())
		return
	}
	points := l.path(area, l.Y)
	area.StrokeLines(l.lineStyle(), points)

	invisibleWithout := len(points) == 1
	if l.hasMarkers() || invisibleWithout {
		for _, point := range points {
			area.DrawGlyph(l.markerStyle(), point)
		}
	}
}

// drawIntervals draws a vertical line through each marker, or else a band along the whole line.
func (l *line) drawIntervals(area dataArea) {
	if !l.hasMarkers() {
		l.fillBetween(area, l.Low, l.High, l.colour(bandOpacity))
		return
	}
	for i, x := range l.X {
		if !math.IsNaN(l.Low[i]) {
			area.StrokeLines(l.lineStyle(), []vg.Point{area.point(x, l.Low[i]), area.point(x, l.High[i])})
		}
	}
}

// drawBars fills all the bars as one shape, since separate ones would show seams where they touch.
// Bars that are wide enough get a gap between them.
func (l *line) drawBars(area dataArea) {
	halfWidth := area.toX(l.halfBar) - area.toX(0)
	if 2*halfWidth >= minBarWidthForGap {
		halfWidth -= barGap / 2.0
	}
	bottom := area.toY(0)
	var outline []vg.Point
	for i, value := range l.Y {
		if value == 0 || math.IsNaN(value) {
			continue
		}
		left := area.toX(l.X[i]) - halfWidth
		right := area.toX(l.X[i]) + halfWidth
		top := area.toY(value)
		outline = append(outline,
			vg.Point{X: left, Y: bottom}, vg.Point{X: left, Y: top},
			vg.Point{X: right, Y: top}, vg.Point{X: right, Y: bottom})
	}
	area.FillPolygon(l.fillColour(), outline)
}

// path returns the corners of a line through values, or along the tops of their bars.
// It passes over missing values.
func (l *line) path(area dataArea, values Numbers) []vg.Point {
	var points []vg.Point
	for i, y := range values {
		x := l.X[i]
		switch {
		case math.IsNaN(y):
		case l.isFilled():
			points = append(points, area.point(x-l.halfBar, y), area.point(x+l.halfBar, y))
		default:
			points = append(points, area.point(x, y))
		}
	}
	return points
}

func (l *line) fillBetween(area dataArea, bottom, top Numbers, colour color.Color) {
	wayBack := l.path(area, bottom)
	slices.Reverse(wayBack)
	area.FillPolygon(colour, append(l.path(area, top), wayBack...))
}

// drawSample draws what stands for the line in the legend.
func (l *line) drawSample(canvas *draw.Canvas) {
	if l.isFilled() {
		fillAll(canvas, l.fillColour())
		return
	}
	middle := canvas.Center()
	canvas.StrokeLine2(l.lineStyle(), canvas.Min.X, middle.Y, canvas.Max.X, middle.Y)
	if l.Style == Points {
		canvas.DrawGlyph(l.markerStyle(), middle)
	}
}
