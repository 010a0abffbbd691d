package chart

import (
	"bytes"
	"fmt"
	"html"
	"image/color"
	"regexp"
	"strings"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgsvg"
)

// svgFont lists several fonts, so that a viewer can show any script that it has a font for.
const svgFont = "font-family:Liberation Sans,Arial,sans-serif;" +
	"font-variant:normal;font-weight:normal;font-style:normal"

// emptyText matches the element that the library writes for an empty string.
var emptyText = regexp.MustCompile(`<text [^>]*></text>`)

// svgCanvas leaves shapes to the library, but writes text elements itself. An SVG's viewer picks the font,
// so a text needs a list of fonts and the length that it was given, and the library can write neither.
// Nor does it accept a ready-made element, so each text's place is held by an empty one until the end.
type svgCanvas struct {
	*vgsvg.Canvas
	// colour is the one set last. The library sets it before every text.
	colour color.Color
	// texts holds the text elements, in the order of their placeholders.
	texts []string
}

func (f *figure) svg() ([]byte, error) {
	canvas := &svgCanvas{Canvas: vgsvg.New(f.width, f.height)}
	whole := draw.New(canvas)
	fillAll(&whole, color.White)
	f.draw(whole)
	return canvas.document()
}

func (c *svgCanvas) SetColor(colour color.Color) {
	c.colour = colour
	c.Canvas.SetColor(colour)
}

func (c *svgCanvas) FillString(face font.Face, at vg.Point, text string) {
	c.texts = append(c.texts, textElement(face, at, c.colour, text))
	c.Canvas.FillString(face, at, "")
}

// document returns the finished SVG.
func (c *svgCanvas) document() ([]byte, error) {
	var shapes strings.Builder
	if _, err := c.WriteTo(&shapes); err != nil {
		return nil, err
	}
	parts := emptyText.Split(shapes.String(), -1)
	if len(parts) != len(c.texts)+1 {
		return nil, fmt.Errorf("an SVG chart has %d places for its %d texts", len(parts)-1, len(c.texts))
	}
	var out bytes.Buffer
	out.WriteString(parts[0])
	for i, text := range c.texts {
		out.WriteString(text)
		out.WriteString(parts[i+1])
	}
	return out.Bytes(), nil
}

// textElement writes a text that takes the same room in any font.
func textElement(face font.Face, at vg.Point, colour color.Color, text string) string {
	length := ""
	// Padding stands for characters that could not be measured, so a padded text's length is not known.
	if !strings.Contains(text, noBreakSpace) {
		width := face.Width(strings.TrimSpace(text))
		length = fmt.Sprintf(`textLength="%.1f" lengthAdjust="spacingAndGlyphs" `, width.Points())
	}
	// The library flips the whole picture so that y runs upwards, and a text has to flip itself back.
	place := fmt.Sprintf(`x="%.5g" y="%.5g" transform="scale(1, -1)"`, at.X.Points(), -at.Y.Points())
	style := fmt.Sprintf(`style="%s;font-size:%.5gpx;fill:%s"`, svgFont, face.Font.Size.Points(), cssColour(colour))
	return fmt.Sprintf("<text %s%s\n\t%s>%s</text>", length, place, style, html.EscapeString(text))
}
