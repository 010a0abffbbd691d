package chart

import (
	"cmp"
	"image/color"
	"strings"
	"unicode/utf8"

	pretty "github.com/jedib0t/go-pretty/v6/text"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/font/liberation"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
)

const noBreakSpace = "\u00a0"

// TextColumns returns how many columns a text takes in a terminal, where a wide character takes two.
func TextColumns(s string) int {
	return pretty.StringWidthWithoutEscSequences(s)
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

// width returns the room that a line takes.
func (t *typesetter) width(style text.Style, line string) vg.Length {
	return style.Width(t.padded(line))
}

// wrap breaks a text into lines that fit a width, and at its own line breaks. Nothing is left out.
func (t *typesetter) wrap(style text.Style, s string, width vg.Length) []string {
	fits := func(line string) bool { return t.width(style, line) <= width }
	var lines []string
	for paragraph := range strings.Lines(s) {
		rest := strings.TrimSpace(paragraph)
		for rest != "" {
			end := firstLineEnd(rest, fits)
			lines = append(lines, strings.TrimSpace(rest[:end]))
			rest = strings.TrimSpace(rest[end:])
		}
	}
	return lines
}

// firstLineEnd returns the length in bytes of a text's first line. That ends at the last space that fits.
// Without one, as in Japanese, it ends at the last character that fits, and has at least one.
func firstLineEnd(s string, fits func(string) bool) int {
	if fits(s) {
		return len(s)
	}
	lastSpace := 0
	for i, character := range s {
		if character == ' ' {
			lastSpace = i
		}
		_, size := utf8.DecodeRuneInString(s[i:])
		if i > 0 && !fits(s[:i+size]) {
			return cmp.Or(lastSpace, i)
		}
	}
	return len(s)
}
