package chart

import (
	"image/color"
	"math"
	"strconv"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Colours is the number of colours before they repeat with other dashes and marks.
const Colours = 8

// palette is Okabe and Ito's, which colour-blind readers can tell apart, with a darker
// yellow and a grey that show on white.
var palette = [Colours]color.NRGBA{
	{0x00, 0x72, 0xb2, 0xff}, {0xe6, 0x9f, 0x00, 0xff}, {0x00, 0x9e, 0x73, 0xff}, {0xcc, 0x79, 0xa7, 0xff},
	{0x56, 0xb4, 0xe9, 0xff}, {0xd5, 0x5e, 0x00, 0xff}, {0x55, 0x55, 0x55, 0xff}, {0xc9, 0xbd, 0x1e, 0xff},
}

func (t *Trace) colour(opacity float64) color.Color {
	c := palette[t.Colour%Colours]
	c.A = uint8(255 * opacity)
	return c
}

func (t *Trace) line() draw.LineStyle {
	style := draw.LineStyle{Color: t.colour(1), Width: 1.4}
	switch {
	case t.Style == Exact:
		style.Color, style.Width = ink, 0.7
	case t.Style == Level || t.Colour >= Colours:
		style.Dashes = []vg.Length{5, 3}
	}
	return style
}

func (t *Trace) glyph() draw.GlyphStyle {
	shapes := []draw.GlyphDrawer{draw.CircleGlyph{}, draw.BoxGlyph{}, draw.PyramidGlyph{}, draw.RingGlyph{}, draw.SquareGlyph{}, draw.TriangleGlyph{}}
	return draw.GlyphStyle{Color: t.colour(1), Radius: 3.2, Shape: shapes[t.Colour%len(shapes)]}
}

// ticks marks an axis at round numbers.
type ticks struct{ percent bool }

func (t ticks) Ticks(low, high float64) (marks []plot.Tick) {
	const most = 9
	power := int(math.Floor(math.Log10((high - low) / most)))
	step := math.Pow10(power)
	for _, multiple := range []float64{1, 2, 5, 10} {
		if step = multiple * math.Pow10(power); (high-low)/step <= most {
			break
		}
	}
	scale, unit := 1.0, ""
	if t.percent {
		scale, unit = 100, "%"
	}
	decimals := max(0, -int(math.Floor(math.Log10(step*scale)+1e-9)))
	for n := int(math.Ceil(low/step - 1e-9)); float64(n) <= high/step+1e-9; n++ {
		value := min(max(float64(n)*step, low), high)
		marks = append(marks, plot.Tick{Value: value, Label: strconv.FormatFloat(float64(n)*step*scale, 'f', decimals, 64) + unit})
	}
	return marks
}

// extent grows to hold the numbers that it is shown.
type extent struct {
	low, high float64
	seen      bool
}

func (e *extent) include(numbers ...float64) {
	for _, x := range numbers {
		if math.IsNaN(x) {
			continue
		}
		if !e.seen {
			e.low, e.high, e.seen = x, x, true
		}
		e.low, e.high = min(e.low, x), max(e.high, x)
	}
}

// apply sets an axis to the extent, with a share of room at each end that is not 0.
func (e *extent) apply(axis *plot.Axis, room float64) {
	pad := float64((e.high - e.low) * room)
	if e.high-e.low <= 1e-9*math.Abs(e.high) {
		pad = max(math.Abs(e.high)/10, 0.5)
	}
	axis.Min, axis.Max = e.low-pad, e.high+pad
	if e.low == 0 && e.high > 0 {
		axis.Min = 0
	}
}

// painter and thumbnail make plot's interfaces of functions.
type painter func(draw.Canvas, *plot.Plot)

func (p painter) Plot(c draw.Canvas, plt *plot.Plot) { p(c, plt) }

type thumbnail func(*draw.Canvas)

func (t thumbnail) Thumbnail(c *draw.Canvas) { t(c) }
