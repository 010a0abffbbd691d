package chart

import (
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// From the top down, a panel has its name, any callouts, the label of its mean, and its bars.
// These are its sizes, in points.
const (
	panelNameFontSize   = 12
	panelNameLineHeight = 15
	gapAbovePanel       = 8
	meanLabelHeight     = 14
	// The panels share allBarsHeight for their bars, but each gets at least minBarsHeight.
	allBarsHeight = 260
	minBarsHeight = 58
	// panelTicksWidth is the room for the values on the vertical axis, and panelIndent that and its label.
	panelTicksWidth = 36
	panelIndent     = 80
	tickLabelGap    = 5
	// pointsPerPanelTick is about the least distance between the values on a vertical axis.
	pointsPerPanelTick = 22
)

// panel is a Panel, ready to be drawn.
type panel struct {
	Panel
	nameLines []string
	lines     []*line
}

func (p *panel) nameHeight() vg.Length {
	return vg.Length(gapAbovePanel + len(p.nameLines)*panelNameLineHeight)
}

// addPanels lays out a Panels chart. The library draws the horizontal axis, and the room above it is
// shared out here.
func (f *figure) addPanels() {
	c := f.chart
	panels := f.picturedPanels()
	callouts := f.layOutCallouts()
	textHeight := callouts.height()
	for _, p := range panels {
		textHeight += p.nameHeight() + meanLabelHeight
	}
	f.plotHeight = horizontalAxisHeight + textHeight + vg.Length(max(allBarsHeight, len(panels)*minBarsHeight))

	f.plot.X.Label.Text = f.typesetter.padded(c.XLabel)
	f.plot.X.Min = c.XRange[0]
	f.plot.X.Max = c.XRange[1]
	f.plot.X.Padding = 0
	f.plot.HideY()
	f.plot.Y.Padding = panelTicksWidth
	f.labelVerticalAxis(c.ValueLabel)

	f.addLayer(func(area dataArea) {
		barsHeight := (area.Size().Y - textHeight) / vg.Length(len(panels))
		top := area.Max.Y
		for _, p := range panels {
			f.drawPanelName(area, &p, top)
			calloutsTop := top - p.nameHeight()
			body := area
			body.Max.Y = calloutsTop - callouts.height()
			body.Min.Y = body.Max.Y - meanLabelHeight - barsHeight
			body.toY = func(value float64) vg.Length {
				return body.Min.Y + vg.Length(float64(value/p.Top*float64(barsHeight)))
			}

			f.drawPanelGrid(body, p.Top, barsHeight)
			for _, l := range p.lines {
				l.draw(body)
			}
			f.drawCallouts(body, callouts, calloutsTop)
			f.drawMark(body, p.Mean)
			top = body.Min.Y
		}
	})
}

// picturedPanels returns the panels that have a trace to show, and enters those traces in the legend.
func (f *figure) picturedPanels() []panel {
	var panels []panel
	var inLegend []string
	for _, description := range f.chart.Panels {
		p := panel{
			Panel:     description,
			nameLines: f.typesetter.wrap(f.panelNameStyle(), description.Name, contentWidth-panelIndent),
		}
		for _, trace := range f.traces {
			if trace.Owner != p.Owner {
				continue
			}
			l := newLine(trace, float64(f.chart.Width/2))
			p.lines = append(p.lines, l)
			if !l.NotInLegend && !slices.Contains(inLegend, l.Name) {
				f.addToLegend(l.Name, l.drawSample)
				inLegend = append(inLegend, l.Name)
			}
		}
		if len(p.lines) > 0 {
			panels = append(panels, p)
		}
	}
	return panels
}

func (f *figure) panelNameStyle() draw.TextStyle {
	return f.typesetter.restyle(draw.TextStyle{YAlign: draw.YTop}, panelNameFontSize, textColour)
}

func (f *figure) drawPanelName(area dataArea, p *panel, top vg.Length) {
	for i, text := range p.nameLines {
		at := vg.Point{X: area.Min.X, Y: top - vg.Length(gapAbovePanel+i*panelNameLineHeight)}
		area.FillText(f.panelNameStyle(), at, f.typesetter.padded(text))
	}
}

// drawPanelGrid draws a panel's horizontal lines and their values.
func (f *figure) drawPanelGrid(body dataArea, topValue float64, barsHeight vg.Length) {
	style := f.labelStyle(draw.XRight, draw.YCenter)
	style.Color = faintColour
	steps := min(float64(barsHeight/pointsPerPanelTick), maxTickSteps)
	for _, tick := range (roundTicks{percent: f.chart.Percent, maxSteps: steps}).Ticks(0, topValue) {
		y := body.toY(tick.Value)
		body.StrokeLine2(gridLine, body.Min.X, y, body.Max.X, y)
		body.FillText(style, vg.Point{X: body.Min.X - tickLabelGap, Y: y}, tick.Label)
	}
	body.StrokeLine2(thinLine, body.Min.X, body.Min.Y, body.Max.X, body.Min.Y)
}
