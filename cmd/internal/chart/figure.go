package chart

import (
	"image/color"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// The sizes of a picture's parts, in points.
const (
	figureWidth   = 720
	defaultHeight = 400
	margin        = 12

	titleFontSize     = 15
	titleHeight       = 22
	captionFontSize   = 10.5
	captionLineHeight = 14
	gapBelowCaption   = 10

	axisLabelFontSize = 12
	axisLabelPadding  = 6
	tickFontSize      = 11

	legendFontSize  = 11
	legendPadding   = 4
	gapBeforeLegend = 16
)

// figure is a chart laid out in one font, ready to be drawn on any canvas.
type figure struct {
	chart      *Chart
	typesetter *typesetter
	// traces holds those of the chart's traces that pictures show.
	traces []Trace

	width, height vg.Length
	plot          *plot.Plot
	// legend is drawn beside the plot. The plot's own legend would cover the data.
	legend    plot.Legend
	hasLegend bool
}

func newFigure(c *Chart, t *typesetter) *figure {
	f := &figure{
		chart:      c,
		typesetter: t,
		width:      figureWidth,
		height:     defaultHeight,
		plot:       plot.New(),
		legend:     plot.NewLegend(),
	}
	for _, trace := range c.Traces {
		if trace.isPictured() {
			f.traces = append(f.traces, trace)
		}
	}
	f.styleAxis(&f.plot.X)
	f.styleAxis(&f.plot.Y)
	f.legend.TextStyle = t.restyle(f.legend.TextStyle, legendFontSize, textColour)
	f.legend.Top = true
	f.legend.Left = true
	f.legend.Padding = legendPadding

	switch c.Kind {
	case Lines:
		f.addLines()
	case Dots:
		f.addDots()
	case Heat:
		f.addHeat()
	}
	return f
}

// addToLegend adds an entry: a name, and before it a small sample that drawSample draws.
func (f *figure) addToLegend(name string, drawSample func(*draw.Canvas)) {
	f.legend.Add(f.typesetter.label(name), thumbnailFunc(drawSample))
	f.hasLegend = true
}

// addLayer adds something to be drawn in the plot's data area, over the layers before it.
func (f *figure) addLayer(drawLayer func(dataArea)) {
	f.plot.Add(plotterFunc(func(canvas draw.Canvas, p *plot.Plot) {
		toX, toY := p.Transforms(&canvas)
		drawLayer(dataArea{Canvas: canvas, toX: toX, toY: toY})
	}))
}

// draw puts the heading at the top, the legend on the right, and the plot in the room that is left.
func (f *figure) draw(canvas draw.Canvas) {
	fillAll(&canvas, color.White)
	room := draw.Crop(canvas, margin, -margin, margin, -margin)
	room = f.drawHeading(room)
	if f.hasLegend {
		room = f.drawLegend(room)
	}
	f.plot.Draw(room)
}

// drawHeading draws the title and the caption, and returns the room below them.
func (f *figure) drawHeading(room draw.Canvas) draw.Canvas {
	width := room.Size().X
	writeLine := func(style draw.TextStyle, line string, height vg.Length) {
		room.FillText(style, vg.Point{X: room.Min.X, Y: room.Max.Y}, line)
		room.Max.Y -= height
	}
	titleStyle := f.typesetter.restyle(draw.TextStyle{YAlign: draw.YTop}, titleFontSize, textColour)
	writeLine(titleStyle, f.typesetter.fit(titleStyle, f.chart.Title, width), titleHeight)

	caption := f.chart.Caption
	if len(f.traces) < len(f.chart.Traces) {
		caption += " Not every strategy is drawn; the CSV has all."
	}
	captionStyle := f.typesetter.restyle(titleStyle, captionFontSize, faintColour)
	for _, line := range f.typesetter.wrap(captionStyle, caption, width) {
		writeLine(captionStyle, line, captionLineHeight)
	}
	room.Max.Y -= gapBelowCaption
	return room
}

// drawLegend draws the legend, and returns the room to its left.
func (f *figure) drawLegend(room draw.Canvas) draw.Canvas {
	side := room
	side.Min.X = room.Max.X - f.legend.Rectangle(room).Size().X
	f.legend.Draw(side)
	room.Max.X = side.Min.X - gapBeforeLegend
	return room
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

// thumbnailFunc makes a plot.Thumbnailer of a function.
type thumbnailFunc func(*draw.Canvas)

func (f thumbnailFunc) Thumbnail(canvas *draw.Canvas) { f(canvas) }
