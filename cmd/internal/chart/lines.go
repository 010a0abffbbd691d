package chart

import (
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

func (f *figure) addLines() {
	p := f.plot
	p.X.Label.Text, p.Y.Label.Text, p.Y.Tick.Marker = f.text(f.XLabel), f.text(f.ValueLabel), ticks{f.Percent}
	p.Add(&plotter.Grid{Horizontal: draw.LineStyle{Color: grid, Width: 0.6}})
	var xs, ys extent
	if f.Zero {
		ys.include(0)
	}
	var stack Numbers
	for _, t := range f.shown() {
		floor := make(Numbers, len(t.Y))
		if t.Style == Stacked {
			copy(floor, stack)
			stack = slices.Clone(t.Y)
			for i := range stack {
				stack[i] += floor[i]
			}
			t.Y = stack
		}
		for _, x := range t.X {
			xs.include(x-float64(f.Width/2), x+float64(f.Width/2))
		}
		ys.include(slices.Concat(t.Y, t.Low, t.High)...)
		p.Add(painter(func(c draw.Canvas, p *plot.Plot) { f.paintTrace(c, p, &t, floor) }))
		if !t.Unlisted {
			f.addToLegend(t.Name, thumbnail(t.paintKey))
		}
	}
	xs.apply(&p.X, 0.01)
	ys.apply(&p.Y, 0.04)
}

func (t *Trace) opacity() float64 {
	switch {
	case t.Style == Bars:
		return 0.55
	case t.Colour >= Colours:
		return 0.3
	}
	return 0.95
}

func (t *Trace) paintKey(c *draw.Canvas) {
	if t.Style == Bars || t.Style == Stacked {
		c.FillPolygon(t.colour(t.opacity()), corners(c.Min.X, c.Min.Y, c.Max.X, c.Max.Y))
		return
	}
	c.StrokeLine2(t.line(), c.Min.X, c.Center().Y, c.Max.X, c.Center().Y)
	if t.Style == Points {
		c.DrawGlyph(t.glyph(), c.Center())
	}
}

func (f *figure) paintTrace(c draw.Canvas, p *plot.Plot, t *Trace, floor Numbers) {
	toX, toY := p.Transforms(&c)
	path := func(ys Numbers) (points []vg.Point) {
		for i, y := range ys {
			switch {
			case math.IsNaN(y):
			case t.Style == Steps || t.Style == Bars || t.Style == Stacked:
				half := float64(f.Width / 2)
				points = append(points, vg.Point{X: toX(t.X[i] - half), Y: toY(y)}, vg.Point{X: toX(t.X[i] + half), Y: toY(y)})
			default:
				points = append(points, vg.Point{X: toX(t.X[i]), Y: toY(y)})
			}
		}
		return points
	}
	between := func(low, high Numbers, opacity float64) {
		back := path(low)
		slices.Reverse(back)
		c.FillPolygon(t.colour(opacity), append(path(high), back...))
	}
	if t.Low != nil {
		between(t.Low, t.High, 0.2)
	}
	if t.Style == Bars || t.Style == Stacked {
		between(floor, t.Y, t.opacity())
		return
	}
	points := path(t.Y)
	c.StrokeLines(t.line(), points)
	const mostMarks = 60
	if t.Style == Points && len(points) <= mostMarks || len(points) == 1 {
		for _, point := range points {
			c.DrawGlyph(t.glyph(), point)
		}
	}
}
