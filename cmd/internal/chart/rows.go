package chart

import (
	"fmt"
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// mostRows is how many rows a picture labels, and of Dots draws.
const mostRows = 64

// name labels an axis with categories, the first at 0 and the rest in a direction.
func (f *figure) name(axis *plot.Axis, names []string, direction float64, most int) {
	var marks plot.ConstantTicks
	for i := 0; i < len(names); i += (len(names) + most - 1) / most {
		marks = append(marks, plot.Tick{Value: direction * float64(i), Label: f.label(names[i]) + " "})
	}
	end := direction * float64(len(names)-1)
	axis.Tick.Marker, axis.Tick.Length, axis.Width, axis.Min, axis.Max = marks, 0, 0, min(0, end)-0.5, max(0, end)+0.5
}

func (f *figure) addDots() {
	p, traces, rows := f.plot, f.shown(), f.Rows[:min(len(f.Rows), mostRows)]
	p.X.Label.Text, p.X.Tick.Marker, p.Y.Label.Text = f.text(f.ValueLabel), ticks{f.Percent}, f.text(f.RowLabel)
	if len(rows) < len(f.Rows) {
		p.Y.Label.Text += fmt.Sprintf(" (the first %d of %d)", len(rows), len(f.Rows))
	}
	f.name(&p.Y, rows, -1, mostRows)
	f.height = max(200, 120+vg.Length(len(rows)*(16+2*len(traces))))
	line := draw.LineStyle{Color: grid, Width: 0.6}
	p.Add(&plotter.Grid{Vertical: line, Horizontal: line})
	var values extent
	if f.Zero {
		values.include(0)
		p.Add(painter(func(c draw.Canvas, p *plot.Plot) {
			x := c.X(p.X.Norm(0))
			c.StrokeLine2(draw.LineStyle{Color: faint, Width: 0.8}, x, c.Min.Y, x, c.Max.Y)
		}))
	}
	for place, t := range traces {
		t.Y = t.Y[:len(rows)]
		values.include(slices.Concat(t.Y, t.Low[:min(len(t.Low), len(rows))], t.High[:min(len(t.High), len(rows))])...)
		// Traces sit a little apart within a row, so that equal values stay visible.
		offset := float64(2*place-len(traces)+1) * 0.3 / float64(len(traces))
		p.Add(painter(func(c draw.Canvas, p *plot.Plot) {
			toX, toY := p.Transforms(&c)
			for row, value := range t.Y {
				y := toY(-float64(row) - offset)
				if t.Low != nil && !math.IsNaN(t.Low[row]) {
					c.StrokeLine2(t.line(), toX(t.Low[row]), y, toX(t.High[row]), y)
				}
				if !math.IsNaN(value) {
					c.DrawGlyphNoClip(t.glyph(), vg.Point{X: toX(value), Y: y})
				}
			}
		}))
		f.addToLegend(t.Name, thumbnail(func(c *draw.Canvas) { c.DrawGlyph(t.glyph(), c.Center()) }))
	}
	values.apply(&p.X, 0.04)
}

// shade runs from near white to the palette's blue and beyond, so it reads in grey too.
func shade(level float64) color.Color {
	mix := func(from, to float64) uint8 { return uint8(from + float64((to-from)*level)) }
	return color.NRGBA{mix(0xf1, 0x00), mix(0xf7, 0x4a), mix(0xfc, 0x85), 0xff}
}

func (f *figure) format(value, span float64) string {
	unit := ""
	if f.Percent {
		value, span, unit = value*100, span*100, "%"
	}
	decimals := 1
	if span > 0 {
		decimals = min(4, max(0, 2-int(math.Floor(math.Log10(span)))))
	}
	return fmt.Sprintf("%.*f%s", decimals, value, unit)
}

func (f *figure) addHeat() {
	const mostColumns, mostWritten, longLabel = 30, 14, 6
	p := f.plot
	p.X.Label.Text, p.Y.Label.Text = f.text(f.XLabel), f.text(f.RowLabel)
	f.name(&p.Y, f.Rows, -1, mostRows)
	f.name(&p.X, f.Columns, 1, mostColumns)
	f.height = max(280, 130+vg.Length(min(len(f.Rows), mostRows))*vg.Length(max(13, 26-len(f.Rows)/2)))
	if slices.ContainsFunc(f.Columns, func(name string) bool { return len(name) > longLabel }) || len(f.Columns) > mostWritten {
		p.X.Tick.Label.Rotation, p.X.Tick.Label.XAlign, p.X.Tick.Label.YAlign = math.Pi/2, draw.XRight, draw.YCenter
		f.height += 100
	}
	var values extent
	for _, t := range f.Traces {
		values.include(t.Y...)
	}
	span := values.high - values.low
	p.Add(painter(func(c draw.Canvas, p *plot.Plot) {
		toX, toY := p.Transforms(&c)
		for row, t := range f.Traces {
			for column, value := range t.Y {
				if math.IsNaN(value) {
					continue
				}
				x, y, level := float64(column), -float64(row), (value-values.low)/max(span, 1e-12)
				c.FillPolygon(shade(level), corners(toX(x-0.49), toY(y-0.48), toX(x+0.49), toY(y+0.48)))
				style := f.restyle(draw.TextStyle{XAlign: draw.XCenter, YAlign: draw.YCenter}, 10, ink)
				if level > 0.6 {
					style.Color = color.White
				}
				if text := f.format(value, span); style.Width(text) < toX(0.95)-toX(0) && len(f.Rows) <= mostRows {
					c.FillText(style, vg.Point{X: toX(x), Y: toY(y)}, text)
				}
			}
		}
	}))
	f.addToLegend(f.ValueLabel, thumbnail(func(*draw.Canvas) {}))
	for _, level := range []float64{1, 0.75, 0.5, 0.25, 0} {
		f.addToLegend(f.format(values.low+float64(level*span), span), thumbnail(func(c *draw.Canvas) {
			c.FillPolygon(shade(level), corners(c.Min.X, c.Min.Y, c.Max.X, c.Max.Y))
		}))
	}
}
