package chart

import (
	"image/color"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// The sizes of a picture's parts, in points.
const (
	figureWidth       = 720
	margin            = 14
	contentWidth      = figureWidth - 2*margin
	defaultPlotHeight = 320

	axisLabelFontSize = 12
	axisLabelPadding  = 6
	tickFontSize      = 11
	// labelLineHeight is the height of a line of text in tickFontSize.
	labelLineHeight = 13
	// horizontalAxisHeight is about what the ticks and the label of a horizontal axis take.
	horizontalAxisHeight = 48
)

// figure is a chart laid out in one font, ready to be drawn on any canvas.
type figure struct {
	chart      *Chart
	typesetter *typesetter
	// traces holds those of the chart's traces that pictures show.
	traces []Trace

	width, height vg.Length
	// headerLines and legend go above the plot.
	headerLines []headerLine
	legend      []legendEntry

	plot *plot.Plot
	// plotHeight includes the plot's axes.
	plotHeight vg.Length
	// rightRoom is kept free beside the plot, for the notes on its rows.
	rightRoom vg.Length
}

func newFigure(c *Chart, t *typesetter) *figure {
	f := &figure{chart: c, typesetter: t, width: figureWidth, plot: plot.New(), plotHeight: defaultPlotHeight}
	for _, trace := range c.Traces {
		if trace.isPictured() {
			f.traces = append(f.traces, trace)
		}
	}
	f.styleAxis(&f.plot.X)
	f.styleAxis(&f.plot.Y)

	switch c.Kind {
	case Lines:
		f.addLines()
	case Panels:
		f.addPanels()
	case Dots:
		f.addDots()
	case Heat:
		f.addHeat()
	}
	f.addHeaderLines()
	f.height = margin + f.headerHeight() + f.plotHeight + margin
	return f
}

// labelStyle returns the style of the small text in and around the plot.
func (f *figure) labelStyle(x draw.XAlignment, y draw.YAlignment) draw.TextStyle {
	return f.typesetter.restyle(draw.TextStyle{XAlign: x, YAlign: y}, tickFontSize, textColour)
}

// addLayer adds something to be drawn in the plot's data area, over the layers before it.
func (f *figure) addLayer(drawLayer func(dataArea)) {
	f.plot.Add(plotterFunc(func(canvas draw.Canvas, p *plot.Plot) {
		toX, toY := p.Transforms(&canvas)
		drawLayer(dataArea{Canvas: canvas, toX: toX, toY: toY})
	}))
}

// draw puts the header at the top, and the plot in the room that is left. The canvas must be white.
func (f *figure) draw(canvas draw.Canvas) {
	room := draw.Crop(canvas, margin, -margin, margin, -margin)
	f.drawHeader(room)
	f.plot.Draw(draw.Crop(room, 0, -f.rightRoom, 0, -f.headerHeight()))
}

// dataArea is the part of a picture between the axes.
type dataArea struct {
	draw.Canvas
	// toX and toY turn a value on each axis into a place on the canvas.
	toX, toY func(float64) vg.Length
}

func (a dataArea) point(x, y float64) vg.Point {
	return vg.Point{X: a.toX(x), Y: a.toY(y)}
}

func fillAll(canvas *draw.Canvas, colour color.Color) {
	fillRectangle(canvas, colour, canvas.Min, canvas.Max)
}

func fillRectangle(canvas *draw.Canvas, colour color.Color, bottomLeft, topRight vg.Point) {
	bottomRight := vg.Point{X: topRight.X, Y: bottomLeft.Y}
	topLeft := vg.Point{X: bottomLeft.X, Y: topRight.Y}
	canvas.FillPolygon(colour, []vg.Point{bottomLeft, bottomRight, topRight, topLeft})
}

// plotterFunc makes a plot.Plotter of a function.
type plotterFunc func(draw.Canvas, *plot.Plot)

func (f plotterFunc) Plot(canvas draw.Canvas, p *plot.Plot) { f(canvas, p) }
