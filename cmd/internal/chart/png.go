//go:build !js

package chart

import (
	"bytes"
	"fmt"
	"image/png"
	"math"

	"git.sr.ht/~sbinet/gg"
	"github.com/go-text/typesetting/font/opentype"
)

const pngWidth = 1200

func (d *Drawing) png(found letters) ([]byte, error) {
	zoom := pngWidth / d.Width
	canvas := gg.NewContext(pngWidth, int(math.Ceil((d.Height+gap)*zoom)))
	canvas.SetHexColor(paperInk.light)
	canvas.Clear()
	canvas.Scale(zoom, zoom)
	canvas.SetLineCapButt()
	for _, s := range d.shapes {
		s.paintOn(canvas, zoom)
	}
	for _, l := range d.labels {
		l.paintOn(canvas, found)
	}
	var out bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	err := encoder.Encode(&out, canvas.Image())
	return out.Bytes(), err
}

// paintOn needs the canvas's zoom, which the library does not apply to pens.
func (s *shape) paintOn(canvas *gg.Context, zoom float64) {
	canvas.SetHexColor(fmt.Sprintf("%s%02x", s.ink.light, int(math.MaxUint8*(1-s.fade))))
	if s.radius > 0 {
		canvas.DrawCircle(s.points[0].x, s.points[0].y, s.radius)
	} else {
		for _, p := range s.points {
			canvas.LineTo(p.x, p.y)
		}
	}
	if s.width == 0 {
		canvas.Fill()
		return
	}
	canvas.SetDash()
	if s.dashed {
		canvas.SetDash(dashLength*zoom, dashGap*zoom)
	}
	canvas.SetLineWidth(s.width * zoom)
	canvas.Stroke()
}

func (l *label) paintOn(canvas *gg.Context, found letters) {
	canvas.Push()
	defer canvas.Pop()
	canvas.SetHexColor(l.ink.light)
	canvas.Translate(l.x, l.y)
	if l.turned {
		canvas.Rotate(-math.Pi / 2)
	}
	canvas.Scale(l.size, -l.size) // A font's y runs upwards.
	text := printable(l.text)
	width := 0.0
	for _, character := range text {
		width += found[character].advance
	}
	canvas.Translate(-width*float64(l.anchor), 0)
	for _, character := range text {
		found[character].traceOn(canvas)
		canvas.Translate(found[character].advance, 0)
	}
	canvas.Fill()
}

func (l letter) traceOn(canvas *gg.Context) {
	for _, segment := range l.outline {
		var p [3]point
		for i, argument := range segment.Args {
			p[i] = point{float64(argument.X) * l.unit, float64(argument.Y) * l.unit}
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			canvas.MoveTo(p[0].x, p[0].y)
		case opentype.SegmentOpLineTo:
			canvas.LineTo(p[0].x, p[0].y)
		case opentype.SegmentOpQuadTo:
			canvas.QuadraticTo(p[0].x, p[0].y, p[1].x, p[1].y)
		case opentype.SegmentOpCubeTo:
			canvas.CubicTo(p[0].x, p[0].y, p[1].x, p[1].y, p[2].x, p[2].y)
		}
	}
}
