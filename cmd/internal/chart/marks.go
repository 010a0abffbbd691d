package chart

import (
	"image/color"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// The sizes of marks and callouts, in points.
const (
	markLabelGap = 4
	// calloutBend is the height in which a callout's line slants from its label to above its place.
	calloutBend        = 22
	gapBetweenCallouts = 8
	gapAbovePlace      = 4
)

// markHeadroom is the room kept free above the data for the labels of marks, as a share of the data's range.
const markHeadroom = 0.06

var (
	thinLine = draw.LineStyle{Color: faintColour, Width: 0.5}
	markLine = draw.LineStyle{Color: textColour, Width: 1, Dashes: []vg.Length{4, 2}}
)

// drawMark draws a vertical line across an area, with its label at the top, on the side that has room.
func (f *figure) drawMark(area dataArea, mark Mark) {
	x := area.toX(mark.X)
	if !area.ContainsX(x) {
		return
	}
	style := f.labelStyle(draw.XLeft, draw.YTop)
	width := style.Width(mark.Label)
	topLeft := vg.Point{X: x + markLabelGap, Y: area.Max.Y}
	if topLeft.X+width > area.Max.X {
		topLeft.X = x - markLabelGap - width
	}
	// Other lines pass behind the label.
	bottomLeft := vg.Point{X: topLeft.X, Y: topLeft.Y - labelLineHeight}
	fillRectangle(&area.Canvas, color.White, bottomLeft, vg.Point{X: topLeft.X + width, Y: topLeft.Y})
	area.FillText(style, topLeft, mark.Label)
	area.StrokeLine2(markLine, x, area.Min.Y, x, area.Max.Y)
}

// calloutLabels holds the lines of each callout's label. The labels stand side by side in equal slots,
// in the order of their places. So they cannot overlap, and their lines cannot cross.
type calloutLabels [][]string

func (f *figure) layOutCallouts() calloutLabels {
	var labels calloutLabels
	for _, callout := range f.chart.Callouts {
		slotWidth := (contentWidth - panelIndent) / vg.Length(len(f.chart.Callouts))
		style := f.labelStyle(draw.XCenter, draw.YTop)
		labels = append(labels, f.typesetter.wrap(style, callout.Label, slotWidth-gapBetweenCallouts))
	}
	return labels
}

func (labels calloutLabels) height() vg.Length {
	height := 0
	for _, lines := range labels {
		height = max(height, len(lines)*labelLineHeight+calloutBend)
	}
	return vg.Length(height)
}

// drawCallouts draws the labels between top and the top of an area, and their lines down into the area.
func (f *figure) drawCallouts(area dataArea, labels calloutLabels, top vg.Length) {
	style := f.labelStyle(draw.XCenter, draw.YTop)
	labelsBottom := top - labels.height() + calloutBend
	for i, lines := range labels {
		slotWidth := area.Size().X / vg.Length(len(labels))
		middle := area.Min.X + vg.Length(float64(float64(slotWidth)*(float64(i)+0.5)))
		for n, text := range lines {
			y := labelsBottom + vg.Length((len(lines)-n)*labelLineHeight)
			area.FillText(style, vg.Point{X: middle, Y: y}, text)
		}
		place := area.point(f.chart.Callouts[i].X, f.chart.Callouts[i].Y)
		area.StrokeLines(thinLine, []vg.Point{
			{X: middle, Y: labelsBottom - gapAbovePlace},
			{X: place.X, Y: area.Max.Y},
			{X: place.X, Y: place.Y + gapAbovePlace},
		})
	}
}
