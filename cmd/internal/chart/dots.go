package chart

import (
	"math"
	"slices"
)

// maxRows is the most rows that a Dots chart draws, and that a heat map names.
const maxRows = 64

// firstRows cuts a list with an item for each row to the rows that are drawn.
func firstRows[T any](items []T) []T {
	return items[:min(len(items), maxRows)]
}

// addDots lays out a Dots chart. A row's name and note stand beside it, or above it if that would leave
// too little room for the dots.
func (d *Drawing) addDots() {
	const minPlotWidth, emptyRowHeight, heightPerTrace = 220, 20, 3
	c := d.chart
	d.addLegend(d.traces)
	d.addParagraph(c.RowLabel, fontSize, faintInk)
	var values []float64
	if c.Zero {
		values = append(values, 0)
	}
	for _, trace := range d.traces {
		values = slices.Concat(values, firstRows(trace.Y), firstRows(trace.Low), firstRows(trace.High))
	}
	names, left, namesHeight := d.wrapRowNames(firstRows(c.Rows))
	notes := make([]string, len(names))
	copy(notes, c.RowNotes)
	x := scale{valueRange: rangeOf(values).padded(valuePadding), percent: c.Percent}
	x.from, x.to = left, d.right()-gap-widest(notes...)
	height := float64(emptyRowHeight + heightPerTrace*len(d.traces))
	isTextAbove := x.to-x.from < minPlotWidth
	if isTextAbove {
		x.from, x.to = margin, d.right()
	} else {
		height = max(height, namesHeight+gap)
	}
	for row, note := range notes {
		if isTextAbove {
			name := wrap(printable(c.Rows[row]), max(x.to-x.from-widest(note)-gap, d.Width/3))
			lines := wrap(note, x.to-x.from-widest(name...)-gap)
			d.write(point{x.from, d.Height + gap/2}, atStart, textInk, name...)
			d.write(point{x.to, d.Height + gap/2}, atEnd, textInk, lines...)
			d.Height += gap/2 + max(heightOf(name), heightOf(lines))
		} else {
			d.writeBeside(point{x.from - gap, d.Height + height/2}, atEnd, textInk, names[row]...)
			d.writeBeside(point{x.to + gap, d.Height + height/2}, atStart, textInk, note)
		}
		d.addRowOfDots(row, x, height)
	}
	d.addHorizontalAxis(x, c.ValueLabel)
}

func (d *Drawing) addRowOfDots(row int, x scale, height float64) {
	// spread is how far from the middle dots may be, as a share of the row. Each trace has its own
	// height, so that equal values do not hide each other.
	const spread = 0.35
	top := d.Height
	middle := top + height/2
	d.Height += height
	// A line leads from a name to its one dot, or keeps several dots apart from those of the row above.
	guide := middle
	if len(d.traces) > 1 {
		guide = top
	}
	d.paint(gridPen, point{x.from, guide}, point{x.to, guide})
	for _, t := range horizontalTicks(x) {
		line := gridPen
		if t.value == 0 {
			line = axisPen
		}
		d.paint(line, point{x.place(t.value), top}, point{x.place(t.value), d.Height})
	}
	for i, trace := range d.traces {
		y := middle + float64(2*i-len(d.traces)+1)*spread*height/float64(len(d.traces))
		if trace.hasInterval(row) {
			d.paint(trace.pen(), point{x.place(trace.Low[row]), y}, point{x.place(trace.High[row]), y})
		}
		if !math.IsNaN(trace.Y[row]) {
			d.addMarker(&trace, point{x.place(trace.Y[row]), y})
		}
	}
	readings := newReadings(d.traces)
	readings.Places = []Place{d.chart.read(d.traces, row, printable(d.chart.Rows[row]))}
	d.addReadings(readings, Strip{Top: top, Bottom: d.Height, Xs: []float64{(x.from + x.to) / 2}, Width: x.to - x.from})
}
