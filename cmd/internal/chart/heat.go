package chart

import (
	"fmt"
	"math"
)

// emptyCell stands in a cell without a value, so that nobody reads a shade into it.
const emptyCell = "–"

// heatPen returns the pen for a shade from 0, the lowest value, to 1, the highest.
func heatPen(shade float64) pen {
	const lowestFade = 0.9
	return pen{ink: heatInk, fade: (1 - shade) * lowestFade}
}

// addHeat lays out a Heat chart.
func (d *Drawing) addHeat() {
	const maxRowHeight, maxColumnWidth = 32, 140
	c := d.chart
	var all []float64
	for _, trace := range c.Traces {
		all = append(all, trace.Y...)
	}
	values := rangeOf(all)
	d.addHeatKey(values)
	d.addParagraph(c.RowLabel, fontSize, faintInk)
	names, left, namesHeight := d.wrapRowNames(c.Rows)
	// The more rows there are, the thinner they get.
	rowsPerName := (len(names) + maxRows - 1) / maxRows
	height := max(namesHeight+gap/2, float64(maxRowHeight-len(names)/2)) / float64(rowsPerName)
	width := min((d.right()-left)/float64(len(c.Columns)), maxColumnWidth)
	var xs []float64
	for column := range c.Columns {
		xs = append(xs, left+float64(width*(float64(column)+0.5)))
	}
	for row, trace := range c.Traces {
		y := d.Height + height/2
		if row%rowsPerName == 0 {
			d.writeBeside(point{left - gap, y}, atEnd, textInk, names[row]...)
		}
		readings := newReadings([]Trace{{Name: c.ValueLabel}})
		for column, value := range trace.Y {
			d.addCell(point{xs[column], y}, width, height, value, values)
			title := fmt.Sprintf("%s %s, %s %s", c.RowLabel, c.Rows[row], c.XLabel, c.Columns[column])
			readings.Places = append(readings.Places, c.read(c.Traces[row:row+1], column, title))
		}
		d.addReadings(readings, Strip{Top: d.Height, Bottom: d.Height + height, Xs: xs, Width: width})
		d.Height += height
	}
	d.addColumnNames(xs, width)
	d.addAxisTitle(c.XLabel, left, left+float64(width*float64(len(xs))))
}

// formatCell writes a value with the decimals that would give the range's span three digits.
func (c *Chart) formatCell(value float64, values valueRange) string {
	const finest = 1e-4
	return formatValue(value, max(values.span()/100, finest), c.Percent)
}

// wholeUnit returns the precision of a value without decimals.
func wholeUnit(percent bool) float64 {
	if percent {
		return 0.01
	}
	return 1
}

// addHeatKey shows the shades from the lowest value to the highest.
func (d *Drawing) addHeatKey(values valueRange) {
	const steps, stepWidth = 8, 18
	d.addParagraph(d.chart.ValueLabel, fontSize, textInk)
	lowest := d.chart.formatCell(values.low, values)
	d.write(point{margin, d.Height}, atStart, textInk, lowest)
	x := margin + widest(lowest) + gap
	for step := range steps + 1 {
		d.rectangle(heatPen(float64(step)/steps), point{x, d.Height}, point{x + stepWidth - 1, d.Height + lineHeight})
		x += stepWidth
	}
	d.write(point{x + gap/2, d.Height}, atStart, textInk, d.chart.formatCell(values.high, values))
	d.Height += lineHeight + gap
}

// addCell shades a cell, and writes its value there if it fits.
func (d *Drawing) addCell(middle point, width, height, value float64, values valueRange) {
	const inset, lightTextAbove = 0.5, 0.65
	text, colour := emptyCell, textInk
	if !math.IsNaN(value) {
		shade := (value - values.low) / max(values.span(), roundingError)
		across, down := width/2-inset, height/2-inset
		d.rectangle(heatPen(shade), point{middle.x - across, middle.y - down}, point{middle.x + across, middle.y + down})
		text = d.chart.formatCell(value, values)
		// All cells lose their decimals together, if the longest would not fit.
		if widest(d.chart.formatCell(values.low, values), d.chart.formatCell(values.high, values))+gap/2 >= width {
			text = formatValue(value, wholeUnit(d.chart.Percent), d.chart.Percent)
		}
		if shade > lightTextAbove {
			colour = onHeatInk
		}
	}
	if widest(text)+gap/2 < width && height >= fontSize {
		d.writeBeside(middle, atMiddle, colour, text)
	}
}

// addColumnNames writes the names below their columns. They are turned on their side unless all fit.
func (d *Drawing) addColumnNames(xs []float64, width float64) {
	names := d.chart.Columns
	top := d.Height + gap/2
	if widest(names...)+gap/2 <= width {
		for column, name := range names {
			d.write(point{xs[column], top}, atMiddle, textInk, name)
		}
		d.Height += lineHeight + gap
		return
	}
	for column := 0; column < len(names); column += int(math.Ceil(fontSize / width)) {
		at := point{xs[column] + toBaseline - lineHeight/2, top}
		d.labels = append(d.labels,
			label{point: at, text: names[column], anchor: atEnd, size: fontSize, ink: textInk, turned: true})
	}
	d.Height += widest(names...) + gap
}
