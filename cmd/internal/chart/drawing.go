package chart

import (
	"fmt"
	"slices"
	"strings"
)

// The widths of a drawing, in pixels: for a file or a desktop, and for a phone.
const (
	Wide   = 900
	Narrow = 380
)

// The sizes of a drawing's parts, in pixels.
const (
	margin     = 14
	gap        = 8
	fontSize   = 13
	lineHeight = 16
	// toBaseline leads from the top of a line to the foot of its letters.
	toBaseline = 12.5
)

// point is a place in a drawing, from its top left corner.
type point struct{ x, y float64 }

// shape is a line or an area through some points. With a radius, it is a circle around the only one.
type shape struct {
	pen
	points []point
	radius float64
}

// anchor is the share of a text that lies before its place.
type anchor float64

const atStart, atMiddle, atEnd anchor = 0, 0.5, 1

// label is a line of text. Its point is on the baseline.
type label struct {
	point
	text   string
	anchor anchor
	size   float64
	ink    ink
	// turned makes it read upwards.
	turned bool
}

// Drawing is a chart laid out in one width. It grows from the top down.
type Drawing struct {
	Width, Height float64
	// HeaderHeight is what the titles and the caption take. A page cuts them off, and sets them as its own text.
	HeaderHeight float64
	// LeftOut says what the drawing has no room for. It is empty if all is drawn.
	LeftOut string
	// Strips says where each row of readings is. Readings is the same in every width.
	Strips   []Strip
	Readings []Readings

	chart *Chart
	// traces holds those of the chart's traces that are drawn.
	traces []Trace
	shapes []shape
	// labels go over the shapes.
	labels []label
}

// Draw lays a chart out in a width, such as Wide or Narrow.
func Draw(c *Chart, width float64) *Drawing {
	d := &Drawing{Width: width, Height: margin, chart: c, traces: c.Traces}
	if c.Kind != Heat {
		d.traces = slices.DeleteFunc(slices.Clone(c.Traces), func(t Trace) bool { return !t.isDrawn() })
	}
	d.addHeader()
	switch c.Kind {
	case Lines:
		d.addLines()
	case Panels:
		d.addPanels()
	case Dots:
		d.addDots()
	case Heat:
		d.addHeat()
	}
	d.Height += gap
	return d
}

func (d *Drawing) addHeader() {
	const titleSize, subtitleSize = 19, 16
	c := d.chart
	var sentences []string
	if len(d.traces) < len(c.Traces) {
		sentences = append(sentences, c.Selection)
	}
	if c.Kind == Dots && len(c.Rows) > maxRows {
		sentences = append(sentences, fmt.Sprintf("The first %d of %d rows are drawn.", maxRows, len(c.Rows)))
	}
	if len(sentences) > 0 {
		d.LeftOut = strings.Join(sentences, " ") + " The CSV has all."
	}
	if c.Heading == "" {
		d.addParagraph(c.Title, titleSize, textInk)
	} else {
		d.addParagraph(c.Heading, titleSize, textInk)
		d.addParagraph(c.Title, subtitleSize, textInk)
	}
	for _, smallPrint := range []string{c.Caption, d.LeftOut, c.Source} {
		d.addParagraph(smallPrint, fontSize, faintInk)
	}
	d.HeaderHeight = d.Height + gap/2
	d.Height += gap
}

// right returns where the right margin begins.
func (d *Drawing) right() float64 { return d.Width - margin }

// addParagraph adds a text across the drawing, below all else.
func (d *Drawing) addParagraph(text string, size float64, colour ink) {
	const leading = 4
	for _, line := range wrap(text, (d.right()-margin)*fontSize/size) {
		d.labels = append(d.labels, label{point: point{margin, d.Height + size}, text: line, size: size, ink: colour})
		d.Height += size + leading
	}
}

// write adds lines of text, from a top edge down.
func (d *Drawing) write(top point, side anchor, colour ink, lines ...string) {
	for i, line := range lines {
		at := point{top.x, top.y + toBaseline + float64(i*lineHeight)}
		d.labels = append(d.labels, label{point: at, text: line, anchor: side, size: fontSize, ink: colour})
	}
}

// writeBeside adds lines of text that are centred on a height.
func (d *Drawing) writeBeside(middle point, side anchor, colour ink, lines ...string) {
	d.write(point{middle.x, middle.y - heightOf(lines)/2}, side, colour, lines...)
}

func heightOf(lines []string) float64 { return float64(len(lines) * lineHeight) }

func (d *Drawing) paint(p pen, points ...point) {
	if len(points) > 1 {
		d.shapes = append(d.shapes, shape{pen: p, points: points})
	}
}

func (d *Drawing) rectangle(p pen, corner, opposite point) {
	d.paint(p, corner, point{opposite.x, corner.y}, opposite, point{corner.x, opposite.y})
}

// addMarker draws a circle, a square or a triangle, filled or hollow, which tells traces apart without colour.
func (d *Drawing) addMarker(t *Trace, at point) {
	outlines := [][]point{
		{{0, 0}},
		{{-3.5, -3.5}, {3.5, -3.5}, {3.5, 3.5}, {-3.5, 3.5}, {-3.5, -3.5}},
		{{0, -4.5}, {4.5, 3.5}, {-4.5, 3.5}, {0, -4.5}},
	}
	marker := shape{pen: pen{ink: t.pen().ink}}
	if isHollow := t.Colour/len(outlines)%2 == 1; isHollow {
		marker.width = 1.5
	}
	for _, corner := range outlines[t.Colour%len(outlines)] {
		marker.points = append(marker.points, point{at.x + corner.x, at.y + corner.y})
	}
	if len(marker.points) == 1 {
		marker.radius = 4
	}
	d.shapes = append(d.shapes, marker)
}

// addLegend names traces, each after a sample. Traces of one name look alike, and share an entry.
func (d *Drawing) addLegend(traces []Trace) {
	const sampleWidth, halfSampleHeight, indent = 20, 5, 26
	var listed []string
	at := point{margin, d.Height}
	for _, trace := range traces {
		if trace.NotInLegend || slices.Contains(listed, trace.Name) {
			continue
		}
		listed = append(listed, trace.Name)
		lines := wrap(trace.Name, d.right()-margin-indent)
		if at.x+indent+widest(lines...) > d.right() {
			at = point{margin, d.Height}
		}
		y := at.y + lineHeight/2
		if trace.isFilled() {
			d.rectangle(trace.pen(), point{at.x, y - halfSampleHeight}, point{at.x + sampleWidth, y + halfSampleHeight})
		} else {
			d.paint(trace.pen(), point{at.x, y}, point{at.x + sampleWidth, y})
		}
		if trace.Style == Points || d.chart.Kind == Dots {
			d.addMarker(&trace, point{at.x + sampleWidth/2, y})
		}
		d.write(point{at.x + indent, at.y}, atStart, textInk, lines...)
		at.x += indent + widest(lines...) + margin
		d.Height = max(d.Height, at.y+heightOf(lines)+gap/2)
	}
}

// horizontalTicks returns ticks that leave room for their labels.
func horizontalTicks(x scale) []tick {
	const minDistance = 45
	distance := float64(minDistance)
	for _, t := range x.ticks(minDistance) {
		distance = max(distance, widest(t.label)+gap)
	}
	return x.ticks(distance)
}

// addHorizontalAxis adds an axis with its ticks and its title, below all else.
func (d *Drawing) addHorizontalAxis(x scale, title string) {
	d.paint(axisPen, point{x.from, d.Height}, point{x.to, d.Height})
	for _, t := range horizontalTicks(x) {
		at := x.place(t.value)
		d.paint(axisPen, point{at, d.Height}, point{at, d.Height + gap/2})
		half := widest(t.label) / 2
		d.write(point{min(max(at, half), d.Width-half), d.Height + gap/2}, atMiddle, textInk, t.label)
	}
	d.Height += lineHeight + gap
	d.addAxisTitle(title, x.from, x.to)
}

func (d *Drawing) addAxisTitle(title string, left, right float64) {
	lines := wrap(title, right-left)
	d.write(point{(left + right) / 2, d.Height}, atMiddle, faintInk, lines...)
	d.Height += heightOf(lines)
}

// wrapRowNames breaks names into lines that stand left of a plot. It also returns the plot's left edge,
// and the height of the tallest name.
func (d *Drawing) wrapRowNames(names []string) (wrapped [][]string, left, height float64) {
	for _, name := range names {
		lines := wrap(name, d.Width/3)
		wrapped = append(wrapped, lines)
		left = max(left, widest(lines...))
		height = max(height, heightOf(lines))
	}
	return wrapped, margin + left + gap, height
}
