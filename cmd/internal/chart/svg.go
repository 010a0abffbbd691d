package chart

import (
	"bytes"
	"fmt"
	"strings"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgsvg"
)

// svgCanvas notes the room that each text was given. A viewer picks the font, which may be wider.
type svgCanvas struct {
	*vgsvg.Canvas
	lengths []string
}

func (c *svgCanvas) FillString(face font.Face, at vg.Point, text string) {
	// Padding stands for characters that could not be measured.
	length := ""
	if !strings.Contains(text, "\u00a0") {
		length = fmt.Sprintf(`textLength="%.1f" lengthAdjust="spacingAndGlyphs" `, face.Width(strings.TrimSpace(text)).Points())
	}
	c.lengths = append(c.lengths, length)
	c.Canvas.FillString(face, at, text)
}

func (c *Chart) svg(t *typesetter) ([]byte, error) {
	f := c.layOut(t)
	canvas := &svgCanvas{Canvas: vgsvg.New(f.width, f.height)}
	f.draw(draw.New(canvas))
	var out bytes.Buffer
	_, err := canvas.WriteTo(&out)
	// With a list of fonts, the viewer can show any script that it has.
	listed := strings.ReplaceAll(out.String(), `style="font-family:Liberation Sans;`, `style="font-family:Liberation Sans,Arial,sans-serif;`)
	parts := strings.SplitAfter(listed, "<text ")
	for i := range min(len(parts)-1, len(canvas.lengths)) {
		parts[i] += canvas.lengths[i]
	}
	return []byte(strings.Join(parts, "")), err
}
