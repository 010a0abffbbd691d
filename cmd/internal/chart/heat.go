package chart

import (
	"fmt"
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

const (
	maxColumnLabels = 32

	// Column labels are turned on their side if there are more, or longer ones, than this.
	maxHorizontalLabels      = 14
	maxHorizontalLabelLength = 6

	// A cell is a little smaller than its column and row, which leaves a gap between cells.
	cellHalfWidth  = 0.49
	cellHalfHeight = 0.48
	// cellTextRoom is the share of a column's width that a value may take. A wider one is not written.
	cellTextRoom = 0.95
	cellFontSize = 10
)

// addHeat lays out a Heat chart.
func (f *figure) addHeat() {
	c := f.chart
	f.plotHeight = heatHeight(len(c.Rows), f.labelRows(c.Rows))
	f.plot.X.Label.Text = f.typesetter.padded(c.XLabel)
	f.labelVerticalAxis(c.RowLabel)
	columnLabels, _ := f.wrapNames(c.Columns)
	labelCategories(&f.plot.X, columnLabels, columnX, maxColumnLabels)
	isLong := func(label string) bool { return len(label) > maxHorizontalLabelLength }
	if len(c.Columns) > maxHorizontalLabels || slices.ContainsFunc(c.Columns, isLong) {
		f.turnColumnLabels(columnLabels)
	}

	scale := heatScale{percent: c.Percent}
	for _, trace := range c.Traces {
		scale.include(trace.Y...)
	}
	f.addLayer(func(area dataArea) {
		for row, trace := range c.Traces {
			for column, value := range trace.Y {
				if !math.IsNaN(value) {
					f.drawCell(area, &scale, columnX(column), rowY(row), value)
				}
			}
		}
	})

	f.addToLegend(c.ValueLabel, nil) // The legend's heading has no sample.
	for _, shade := range []float64{0, 0.25, 0.5, 0.75, 1} {
		f.addToLegend(scale.format(scale.valueOf(shade)), func(canvas *draw.Canvas) {
			fillAll(canvas, heatColour(shade))
		})
	}
}

func heatHeight(rows, linesPerName int) vg.Length {
	const (
		minRowsHeight = 150
		maxRowHeight  = 26
	)
	// The more rows there are, the thinner they get.
	rowHeight := max(linesPerName*labelLineHeight, maxRowHeight-rows/2)
	return vg.Length(horizontalAxisHeight + max(minRowsHeight, min(rows, maxRows)*rowHeight))
}

func (f *figure) turnColumnLabels(labels []string) {
	style := &f.plot.X.Tick.Label
	var longest vg.Length
	for _, label := range labels {
		longest = max(longest, style.Width(label))
	}
	f.plotHeight += longest
	style.Rotation = math.Pi / 2
	style.XAlign = draw.XRight
	style.YAlign = draw.YCenter
}

// drawCell shades the cell whose middle is at x and y, and writes its value there if it fits.
func (f *figure) drawCell(area dataArea, scale *heatScale, x, y, value float64) {
	shade := scale.shadeOf(value)
	bottomLeft := area.point(x-cellHalfWidth, y-cellHalfHeight)
	topRight := area.point(x+cellHalfWidth, y+cellHalfHeight)
	fillRectangle(&area.Canvas, heatColour(shade), bottomLeft, topRight)

	centred := draw.TextStyle{XAlign: draw.XCenter, YAlign: draw.YCenter}
	style := f.typesetter.restyle(centred, cellFontSize, textColour)
	if shade > whiteTextAbove {
		style.Color = color.White
	}
	text := scale.format(value)
	wideEnough := style.Width(text) < area.toX(cellTextRoom)-area.toX(0)
	tallEnough := len(f.chart.Rows) <= maxRows
	if wideEnough && tallEnough {
		area.FillText(style, area.point(x, y), text)
	}
}

// heatScale relates a heat map's values to shades, which run from 0 for the lowest to 1 for the highest.
type heatScale struct {
	valueRange
	percent bool
}

func (s *heatScale) shadeOf(value float64) float64 {
	const minSpan = 1e-12 // All the values may be equal.
	return (value - s.low) / max(s.span(), minSpan)
}

func (s *heatScale) valueOf(shade float64) float64 {
	return s.low + float64(shade*s.span())
}

// format writes a value with the decimals that would give the scale's span three digits.
func (s *heatScale) format(value float64) string {
	const spanDigits, maxDecimals = 3, 4
	scale, unit := displayUnit(s.percent)
	decimals := 1
	if s.span() > 0 {
		digitsBeforePoint := int(math.Floor(math.Log10(s.span()*scale))) + 1
		decimals = min(max(spanDigits-digitsBeforePoint, 0), maxDecimals)
	}
	return fmt.Sprintf("%.*f%s", decimals, value*scale, unit)
}
