package chart

import (
	"bytes"
	"context"
	"image/color"
	"image/png"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
)

// Files returns each chart as PNG, SVG and CSV, by file name, and any warnings.
func Files(ctx context.Context, charts []*Chart) (files map[string][]byte, warnings []string, err error) {
	portable := newTypesetter()
	forPNG, warning := portable.covering(charts)
	if warning != "" {
		warnings = append(warnings, warning)
	}
	drawn := make([][2][]byte, len(charts))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, c := range charts {
		group.Go(func() (err error) {
			if err = ctx.Err(); err == nil {
				drawn[i][0], err = c.png(forPNG)
			}
			if err == nil {
				drawn[i][1], err = c.svg(portable)
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, nil, err
	}
	files = map[string][]byte{}
	for i, c := range charts {
		files[c.File+".png"], files[c.File+".svg"], files[c.File+".csv"] = drawn[i][0], drawn[i][1], c.CSV()
	}
	return files, warnings, nil
}

func (c *Chart) png(t *typesetter) ([]byte, error) {
	f := c.layOut(t)
	canvas := vgimg.NewWith(vgimg.UseWH(f.width, f.height), vgimg.UseDPI(120))
	f.draw(draw.New(canvas))
	var out bytes.Buffer
	err := png.Encode(&out, canvas.Image())
	return out.Bytes(), err
}

// figure is a chart laid out.
type figure struct {
	*Chart
	*typesetter
	plot          *plot.Plot
	legend        plot.Legend
	entries       int
	width, height vg.Length
}

const margin = 12

var (
	ink   = color.Gray{0x22}
	faint = color.Gray{0x66}
	grid  = color.Gray{0xe4}
)

func (c *Chart) layOut(t *typesetter) *figure {
	f := &figure{Chart: c, typesetter: t, plot: plot.New(), legend: plot.NewLegend(), width: 720, height: 400}
	for _, axis := range []*plot.Axis{&f.plot.X, &f.plot.Y} {
		axis.Label.TextStyle, axis.Tick.Label = t.restyle(axis.Label.TextStyle, 12, ink), t.restyle(axis.Tick.Label, 11, ink)
		axis.Color, axis.Tick.Color, axis.Label.Padding, axis.Tick.Marker = faint, faint, 6, ticks{}
	}
	f.legend.TextStyle = t.restyle(f.legend.TextStyle, 11, ink)
	f.legend.Top, f.legend.Left, f.legend.Padding = true, true, 4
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

func (f *figure) shown() []Trace {
	return slices.DeleteFunc(slices.Clone(f.Traces), func(t Trace) bool { return t.Hidden })
}

func (f *figure) addToLegend(name string, thumbnail plot.Thumbnailer) {
	f.legend.Add(f.label(name), thumbnail)
	f.entries++
}

func (f *figure) draw(c draw.Canvas) {
	c.FillPolygon(color.White, corners(c.Min.X, c.Min.Y, c.Max.X, c.Max.Y))
	c = draw.Crop(c, margin, -margin, margin, -margin)
	title := f.restyle(draw.TextStyle{YAlign: draw.YTop}, 15, ink)
	c.FillText(title, vg.Point{X: c.Min.X, Y: c.Max.Y}, f.fit(title, f.Title, c.Size().X))
	c.Max.Y -= 22
	caption := f.restyle(title, 10.5, faint)
	for _, line := range f.wrap(caption, f.Caption+f.hiddenNote(), c.Size().X) {
		c.FillText(caption, vg.Point{X: c.Min.X, Y: c.Max.Y}, line)
		c.Max.Y -= 14
	}
	c.Max.Y -= 10
	if f.entries > 0 {
		side := c
		side.Min.X = c.Max.X - f.legend.Rectangle(c).Size().X
		f.legend.Draw(side)
		c.Max.X = side.Min.X - 16
	}
	f.plot.Draw(c)
}

func (f *figure) hiddenNote() string {
	if len(f.shown()) < len(f.Traces) {
		return " Not every strategy is drawn; the CSV has all."
	}
	return ""
}

func corners(left, bottom, right, top vg.Length) []vg.Point {
	return []vg.Point{{X: left, Y: bottom}, {X: right, Y: bottom}, {X: right, Y: top}, {X: left, Y: top}}
}
