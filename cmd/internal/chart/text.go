package chart

import (
	"image/color"
	"strings"
	"unicode/utf8"

	pretty "github.com/jedib0t/go-pretty/v6/text"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/font/liberation"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
)

const (
	// maxLabelColumns is the room that a name gets, on an axis or in the legend.
	maxLabelColumns = 34
	maxCaptionLines = 3

	noBreakSpace = "\u00a0"
)

// TextColumns returns how many columns a text takes in a terminal, where a wide character takes two.
func TextColumns(s string) int {
	return pretty.StringWidthWithoutEscSequences(s)
}

// Shorten cuts text to a number of columns, which must be positive. It keeps the end as well as the
// start, since the names in a sweep differ at their ends.
func Shorten(s string, columns int) string {
	characters := []rune(s)
	shortened := s
	for kept := min(len(characters), columns); kept >= 0 && TextColumns(shortened) > columns; kept-- {
		fromEnd := kept / 3
		fromStart := kept - fromEnd
		shortened = string(characters[:fromStart]) + "…" + string(characters[len(characters)-fromEnd:])
	}
	return shortened
}

// typesetter measures and draws text in one font.
type typesetter struct {
	face    font.Face
	handler text.Handler
	// padsWide makes room for wide characters, which the font lacks and an SVG's viewer will supply.
	padsWide bool
}

func newTypesetter(face font.Face) *typesetter {
	return &typesetter{face: face, handler: text.Plain{Fonts: font.NewCache(font.Collection{face})}}
}

// builtInTypesetter uses the font that is compiled into the program.
func builtInTypesetter() *typesetter {
	sans := font.Font{Typeface: "Liberation", Variant: "Sans"}
	t := newTypesetter(font.NewCache(liberation.Collection()).Lookup(sans, axisLabelFontSize))
	t.padsWide = true
	return t
}

// restyle returns a style with this font, a size and a colour. Its alignment and rotation stay.
func (t *typesetter) restyle(style text.Style, size vg.Length, colour color.Color) text.Style {
	style.Font = font.From(t.face.Font, size)
	style.Handler = t.handler
	style.Color = colour
	return style
}

// padded returns text with a space added for each wide character, if the font measures those too narrow.
func (t *typesetter) padded(s string) string {
	if !t.padsWide {
		return s
	}
	wideCharacters := max(0, TextColumns(s)-utf8.RuneCountInString(s))
	return s + strings.Repeat(noBreakSpace, wideCharacters)
}

// label returns a name as an axis or the legend shows it.
func (t *typesetter) label(name string) string {
	return t.padded(Shorten(name, maxLabelColumns))
}

func (t *typesetter) fits(style text.Style, s string, width vg.Length) bool {
	return style.Width(t.padded(s)) <= width
}

// fit shortens a line, a few columns at a time, until it fits a width.
func (t *typesetter) fit(style text.Style, line string, width vg.Length) string {
	const maxColumns, minColumns, step = 120, 12, 4
	for columns := maxColumns; columns >= minColumns && !t.fits(style, line, width); columns -= step {
		line = Shorten(line, columns)
	}
	return line
}

// wrap breaks a caption into lines that fit a width. If it needs more than maxCaptionLines, the last
// line takes the rest, and is shortened.
func (t *typesetter) wrap(style text.Style, caption string, width vg.Length) []string {
	words := strings.Fields(caption)
	if len(words) == 0 {
		return nil
	}
	lines := []string{words[0]}
	for _, word := range words[1:] {
		last := len(lines) - 1
		extended := lines[last] + " " + word
		if len(lines) == maxCaptionLines || t.fits(style, extended, width) {
			lines[last] = extended
		} else {
			lines = append(lines, word)
		}
	}
	for i, line := range lines {
		lines[i] = t.fit(style, line, width)
	}
	return lines
}
