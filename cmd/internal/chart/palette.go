package chart

import (
	"fmt"
	"image/color"
	"math"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Colours is the number of colours in the palette.
const Colours = 8

// PaleGrey is the Colour for filled bars that lump together whatever has no colour of its own.
// It is the palette's grey on its second round, where fills are paler.
const PaleGrey = Colours + 6

// palette is Okabe and Ito's, which colour-blind readers can tell apart, with a darker yellow and a
// grey that show on white. The page's dark theme lightens some of them.
var palette = [Colours]struct{ onLight, onDark color.NRGBA }{
	{onLight: rgb(0x0072b2), onDark: rgb(0x3b96dd)}, // blue
	{onLight: rgb(0xe69f00), onDark: rgb(0xe69f00)}, // orange
	{onLight: rgb(0x009e73), onDark: rgb(0x1fbf8f)}, // green
	{onLight: rgb(0xcc79a7), onDark: rgb(0xcc79a7)}, // pink
	{onLight: rgb(0x56b4e9), onDark: rgb(0xa5dcff)}, // sky blue
	{onLight: rgb(0xd55e00), onDark: rgb(0xf0742a)}, // red
	{onLight: rgb(0x555555), onDark: rgb(0xbbbbbb)}, // grey
	{onLight: rgb(0xc9bd1e), onDark: rgb(0xf0e442)}, // yellow
}

var (
	textColour  = color.Gray{Y: 0x22}
	faintColour = color.Gray{Y: 0x66} // of axes and captions
	gridLine    = draw.LineStyle{Color: color.Gray{Y: 0xe4}, Width: 0.6}

	// A heat map runs from near white to dark blue, so that it can be read in grey too.
	heatLowest  = rgb(0xf1f7fc)
	heatHighest = rgb(0x004a85)
)

const (
	// whiteTextAbove is the shade, from 0 to 1, above which a heat map's cell needs white text.
	whiteTextAbove = 0.6
	// bandOpacity is that of the band which shows a line's intervals.
	bandOpacity = 0.2
	// barsOpacity keeps a line that is drawn over bars visible.
	barsOpacity = 0.65
)

// markerShapes tells traces apart without their colours.
var markerShapes = []draw.GlyphDrawer{
	draw.CircleGlyph{}, draw.BoxGlyph{}, draw.PyramidGlyph{}, // filled
	draw.RingGlyph{}, draw.SquareGlyph{}, draw.TriangleGlyph{}, // hollow
}

// Theme is what the page needs to draw charts as the pictures do.
type Theme struct {
	// OnLight and OnDark are the palette for each background, as CSS colours.
	OnLight []string `json:"-"`
	OnDark  []string `json:"-"`
	// Colours is the length of the palette, and so the number of strategies that are drawn together.
	Colours int `json:"colours"`
	// NoOwner is the owner of what belongs to no strategy.
	NoOwner int `json:"noOwner"`
	// HeatLowest and HeatHighest are the red, green and blue of a heat map's extreme cells.
	HeatLowest  [3]uint8 `json:"heatLowest"`
	HeatHighest [3]uint8 `json:"heatHighest"`
	// WhiteTextAbove is the shade, from 0 to 1, above which a cell's text is white.
	WhiteTextAbove float64 `json:"whiteTextAbove"`
	// BandOpacity is that of the band which shows a line's intervals.
	BandOpacity float64 `json:"bandOpacity"`
	// BarsOpacity is that of bars. Those at least MinBarWidthForGap wide have BarGap between them.
	BarsOpacity       float64 `json:"barsOpacity"`
	MinBarWidthForGap float64 `json:"minBarWidthForGap"`
	BarGap            float64 `json:"barGap"`
	// MaxMarkers is the most points of a line that get markers.
	MaxMarkers int `json:"maxMarkers"`
	// MarkHeadroom is the room above the data for the labels of marks, as a share of the data's range.
	MarkHeadroom float64 `json:"markHeadroom"`
	// DotSpread is how far from the middle of their row dots may be, in rows.
	DotSpread float64 `json:"dotSpread"`
}

// PageTheme returns the theme of the pictures, for the page.
func PageTheme() Theme {
	theme := Theme{
		Colours:           Colours,
		NoOwner:           NoOwner,
		HeatLowest:        [3]uint8{heatLowest.R, heatLowest.G, heatLowest.B},
		HeatHighest:       [3]uint8{heatHighest.R, heatHighest.G, heatHighest.B},
		WhiteTextAbove:    whiteTextAbove,
		BandOpacity:       bandOpacity,
		BarsOpacity:       barsOpacity,
		MinBarWidthForGap: minBarWidthForGap,
		BarGap:            barGap,
		MaxMarkers:        maxMarkers,
		MarkHeadroom:      markHeadroom,
		DotSpread:         dotSpread,
	}
	for _, entry := range palette {
		theme.OnLight = append(theme.OnLight, cssColour(entry.onLight))
		theme.OnDark = append(theme.OnDark, cssColour(entry.onDark))
	}
	return theme
}

// rgb returns the opaque colour that is written 0xRRGGBB.
func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: math.MaxUint8}
}

// cssColour writes an opaque colour as #RRGGBB.
func cssColour(colour color.Color) string {
	c := color.NRGBAModel.Convert(colour).(color.NRGBA)
	return fmt.Sprintf("#%02X%02X%02X", c.R, c.G, c.B)
}

// heatColour returns the colour of a shade from 0, the lowest value, to 1, the highest.
func heatColour(shade float64) color.Color {
	mix := func(from, to uint8) uint8 {
		return uint8(float64(from) + float64((float64(to)-float64(from))*shade))
	}
	return color.NRGBA{
		R: mix(heatLowest.R, heatHighest.R),
		G: mix(heatLowest.G, heatHighest.G),
		B: mix(heatLowest.B, heatHighest.B),
		A: math.MaxUint8,
	}
}

func (t *Trace) colour(opacity float64) color.Color {
	c := palette[t.Colour%Colours].onLight
	c.A = uint8(math.MaxUint8 * opacity)
	return c
}

// fillColour returns the colour of the trace's bars.
func (t *Trace) fillColour() color.Color {
	const (
		repeatedOpacity = 0.3 // A colour's second round differs from its first.
		stackedOpacity  = 0.95
	)
	switch {
	case t.Style == Bars:
		return t.colour(barsOpacity)
	case t.Colour >= Colours:
		return t.colour(repeatedOpacity)
	default:
		return t.colour(stackedOpacity)
	}
}

func (t *Trace) lineStyle() draw.LineStyle {
	const lineWidth = 1.4
	switch {
	case t.Style == Exact:
		return draw.LineStyle{Color: textColour, Width: lineWidth / 2}
	case t.Style == Reference || t.Colour >= Colours:
		return draw.LineStyle{Color: t.colour(1), Width: lineWidth, Dashes: []vg.Length{5, 3}}
	default:
		return draw.LineStyle{Color: t.colour(1), Width: lineWidth}
	}
}

func (t *Trace) markerStyle() draw.GlyphStyle {
	return draw.GlyphStyle{Color: t.colour(1), Radius: 3.2, Shape: markerShapes[t.Colour%len(markerShapes)]}
}
