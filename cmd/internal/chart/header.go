package chart

import (
	"fmt"
	"image/color"
	"strings"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// The sizes of a header's parts, in points.
const (
	titleFontSize    = 16
	subtitleFontSize = 13
	captionFontSize  = 10.5
	// lineSpacing is the height of a line, as a multiple of its font's size.
	lineSpacing    = 1.35
	gapBelowHeader = 10

	gapAboveLegend   = 6
	legendLineHeight = 16
	sampleWidth      = 18
	sampleHeight     = 10
	gapAfterSample   = 5
	gapBetweenNames  = 16
)

// headerLine is a line of a title or a caption.
type headerLine struct {
	text  string
	style draw.TextStyle
}

func (l *headerLine) height() vg.Length { return vg.Length(float64(l.style.Font.Size * lineSpacing)) }

// addHeaderLines lays out the user's heading, the title and the caption.
func (f *figure) addHeaderLines() {
	c := f.chart
	add := func(text string, size vg.Length, colour color.Color) {
		style := f.typesetter.restyle(draw.TextStyle{YAlign: draw.YTop}, size, colour)
		for _, line := range f.typesetter.wrap(style, text, contentWidth) {
			f.headerLines = append(f.headerLines, headerLine{text: f.typesetter.padded(line), style: style})
		}
	}
	if c.Heading == "" {
		add(c.Title, titleFontSize, textColour)
	} else {
		add(c.Heading, titleFontSize, textColour)
		add(c.Title, subtitleFontSize, textColour)
	}
	add(c.Caption, captionFontSize, faintColour)
	add(f.whatIsLeftOut(), captionFontSize, faintColour)
	add(c.Source, captionFontSize, faintColour)
}

// whatIsLeftOut says what the picture has no room for. It is empty if all is drawn.
func (f *figure) whatIsLeftOut() string {
	c := f.chart
	var sentences []string
	if len(f.traces) < len(c.Traces) {
		sentences = append(sentences, c.Selection)
	}
	if c.Kind == Dots && len(c.Rows) > maxRows {
		sentences = append(sentences, fmt.Sprintf("The first %d of %d rows are drawn.", maxRows, len(c.Rows)))
	}
	if len(sentences) == 0 {
		return ""
	}
	return strings.Join(sentences, " ") + " The CSV has all."
}

// legendEntry is a name in the legend, or one line of a name that takes several.
type legendEntry struct {
	text string
	// drawSample draws what goes before the text. It is nil if nothing does.
	drawSample func(*draw.Canvas)
	// line counts the legend's lines from 0. left and right are measured from the start of the line.
	line        int
	left, right vg.Length
}

// addToLegend adds a name, and before it a small sample that drawSample draws, unless that is nil.
// Entries run from left to right, and go on to a new line when one is full.
func (f *figure) addToLegend(name string, drawSample func(*draw.Canvas)) {
	const sampleRoom = sampleWidth + gapAfterSample
	style := f.labelStyle(draw.XLeft, draw.YCenter)
	for i, text := range f.typesetter.wrap(style, name, contentWidth-sampleRoom) {
		entry := legendEntry{text: f.typesetter.padded(text)}
		width := style.Width(entry.text)
		if i == 0 && drawSample != nil {
			entry.drawSample = drawSample
			width += sampleRoom
		}
		if len(f.legend) > 0 {
			previous := f.legend[len(f.legend)-1]
			entry.line = previous.line
			entry.left = previous.right + gapBetweenNames
		}
		if i > 0 || entry.left+width > contentWidth {
			entry.line++
			entry.left = 0
		}
		entry.right = entry.left + width
		f.legend = append(f.legend, entry)
	}
}

func (f *figure) headerHeight() vg.Length {
	height := vg.Length(gapBelowHeader)
	for _, line := range f.headerLines {
		height += line.height()
	}
	if len(f.legend) > 0 {
		lines := f.legend[len(f.legend)-1].line + 1
		height += vg.Length(gapAboveLegend + lines*legendLineHeight)
	}
	return height
}

// drawHeader draws the header's lines and the legend at the top of some room.
func (f *figure) drawHeader(room draw.Canvas) {
	top := room.Max.Y
	for _, line := range f.headerLines {
		room.FillText(line.style, vg.Point{X: room.Min.X, Y: top}, line.text)
		top -= line.height()
	}
	top -= gapAboveLegend
	for _, entry := range f.legend {
		at := vg.Point{
			X: room.Min.X + entry.left,
			Y: top - vg.Length(entry.line*legendLineHeight+legendLineHeight/2),
		}
		if entry.drawSample != nil {
			sample := room
			sample.Min = vg.Point{X: at.X, Y: at.Y - sampleHeight/2}
			sample.Max = vg.Point{X: at.X + sampleWidth, Y: at.Y + sampleHeight/2}
			entry.drawSample(&sample)
			at.X += sampleWidth + gapAfterSample
		}
		room.FillText(f.labelStyle(draw.XLeft, draw.YCenter), at, entry.text)
	}
}
