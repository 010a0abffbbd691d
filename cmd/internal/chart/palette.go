package chart

import (
	"fmt"
	"strings"
)

// Colours is the number of colours in the palette.
const Colours = 8

// PaleGrey is the Colour for filled bars that lump together whatever has no colour of its own.
// It is the palette's grey on its second round, where fills are paler.
const PaleGrey = Colours + 6

// ink is a colour, as CSS writes it, on a light and on a dark background.
type ink struct{ light, dark string }

// palette is Okabe and Ito's, which colour-blind readers can tell apart, with a darker yellow and a
// grey that show on white.
var palette = [Colours]ink{
	{light: "#0072b2", dark: "#3b96dd"}, // blue
	{light: "#e69f00", dark: "#e69f00"}, // orange
	{light: "#009e73", dark: "#1fbf8f"}, // green
	{light: "#cc79a7", dark: "#cc79a7"}, // pink
	{light: "#56b4e9", dark: "#a5dcff"}, // sky blue
	{light: "#d55e00", dark: "#f0742a"}, // red
	{light: "#555555", dark: "#bbbbbb"}, // grey
	{light: "#c9bd1e", dark: "#f0e442"}, // yellow
}

var (
	paperInk = ink{light: "#ffffff", dark: "#15181c"}
	textInk  = ink{light: "#1c1f23", dark: "#e8eaed"}
	faintInk = ink{light: "#5d6670", dark: "#9fa8b2"}
	gridInk  = ink{light: "#e2e5e9", dark: "#30363d"}
	// A heat map's cells fade from heatInk into the paper, so on any paper the highest stand out most.
	heatInk   = ink{light: "#004a85", dark: "#2674bd"}
	onHeatInk = ink{light: "#fefefe", dark: "#fefefe"}
)

// DarkStyle returns the CSS that turns the drawings in a page dark. It knows each ink by its light colour.
func DarkStyle() string {
	var rules strings.Builder
	for _, colour := range append(palette[:], paperInk, textInk, faintInk, gridInk, heatInk) {
		for _, property := range []string{"fill", "stroke"} {
			fmt.Fprintf(&rules, "[%[1]s=%[2]q] { %[1]s: %[3]s; }\n", property, colour.light, colour.dark)
		}
	}
	return rules.String()
}

// pen says how a shape is painted.
type pen struct {
	ink ink
	// width is that of the line. Without one, the shape is filled.
	width float64
	// fade runs from 0, for a solid colour, to 1 for none.
	fade   float64
	dashed bool
}

// The lengths of a dashed line's strokes and gaps.
const dashLength, dashGap = 6, 4

var (
	gridPen = pen{ink: gridInk, width: 1}
	axisPen = pen{ink: faintInk, width: 0.8}
	markPen = pen{ink: textInk, width: 1.2, dashed: true}
)

func (t *Trace) pen() pen {
	colour := palette[t.Colour%Colours]
	isSecondRound := t.Colour >= Colours
	switch {
	case t.Style == Exact:
		return pen{ink: textInk, width: 0.9}
	case t.Style == Bars:
		return pen{ink: colour, fade: 0.35} // A line over the bars stays visible.
	case t.Style == Stacked && isSecondRound:
		return pen{ink: colour, fade: 0.7}
	case t.Style == Stacked:
		return pen{ink: colour}
	default:
		return pen{ink: colour, width: 1.8, dashed: t.Style == Reference || isSecondRound}
	}
}
