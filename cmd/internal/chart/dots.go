package chart

import (
	"math"
	"slices"

	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// dotSpread is how far from the middle of their row dots may be, in rows. Each trace has its own
// height within a row, so that equal values do not hide each other.
const dotSpread = 0.3

// addDots lays out a Dots chart.
func (f *figure) addDots() {
	rows := firstRows(f.chart.Rows)
	f.plotHeight = dotsHeight(len(rows), f.labelRows(rows), len(f.traces))
	f.plot.X.Label.Text = f.typesetter.padded(f.chart.ValueLabel)
	f.plot.X.Tick.Marker = roundTicks{percent: f.chart.Percent}
	f.labelVerticalAxis(f.chart.RowLabel)
	f.addRowNotes()
	f.plot.Add(&plotter.Grid{Vertical: gridLine, Horizontal: gridLine})

	var values valueRange
	if f.chart.Zero {
		values.include(0)
		f.addLayer(drawZeroLine)
	}
	for i, trace := range f.traces {
		values.include(slices.Concat(firstRows(trace.Y), firstRows(trace.Low), firstRows(trace.High))...)
		offset := float64(2*i-len(f.traces)+1) * dotSpread / float64(len(f.traces))
		f.addLayer(func(area dataArea) { drawDots(area, &trace, offset) })
		if !trace.NotInLegend {
			f.addToLegend(trace.Name, func(canvas *draw.Canvas) {
				canvas.DrawGlyph(trace.markerStyle(), canvas.Center())
			})
		}
	}
	values.setAxis(&f.plot.X, valuePadding)
}

// firstRows cuts a list with an item for each row to the rows that are drawn.
func firstRows[T any](items []T) []T {
	return items[:min(len(items), maxRows)]
}

func dotsHeight(rows, linesPerName, traces int) vg.Length {
	const (
		emptyRow    = 16
		perTrace    = 2
		betweenRows = 7
		// A few rows are spread out, so that the picture is not a thin strip.
		minRowsHeight = 90
	)
	rowHeight := max(emptyRow+perTrace*traces, linesPerName*labelLineHeight+betweenRows)
	return vg.Length(horizontalAxisHeight + max(minRowsHeight, rows*rowHeight))
}

// addRowNotes writes each row's note to the right of the plot.
func (f *figure) addRowNotes() {
	const gap = 10
	notes := firstRows(f.chart.RowNotes)
	style := f.labelStyle(draw.XLeft, draw.YCenter)
	for _, note := range notes {
		f.rightRoom = max(f.rightRoom, gap+style.Width(note))
	}
	f.addLayer(func(area dataArea) {
		for row, note := range notes {
			area.FillText(style, vg.Point{X: area.Max.X + gap, Y: area.toY(rowY(row))}, note)
		}
	})
}

func drawZeroLine(area dataArea) {
	x := area.toX(0)
	area.StrokeLine2(draw.LineStyle{Color: faintColour, Width: 0.8}, x, area.Min.Y, x, area.Max.Y)
}

// drawDots draws a trace's values and their intervals. They go offset rows below the middle of their rows.
func drawDots(area dataArea, trace *Trace, offset float64) {
	for row, value := range firstRows(trace.Y) {
		y := area.toY(rowY(row) - offset)
		hasInterval := trace.Low != nil && !math.IsNaN(trace.Low[row])
		if hasInterval {
			area.StrokeLine2(trace.lineStyle(), area.toX(trace.Low[row]), y, area.toX(trace.High[row]), y)
		}
		if !math.IsNaN(value) {
			area.DrawGlyphNoClip(trace.markerStyle(), vg.Point{X: area.toX(value), Y: y})
		}
	}
}
