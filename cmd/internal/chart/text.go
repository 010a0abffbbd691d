package chart

import (
	"image/color"
	"strings"

	pretty "github.com/jedib0t/go-pretty/v6/text"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/font/liberation"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
)

// typesetter measures and draws text in one font.
type typesetter struct {
	face    font.Face
	handler text.Handler
	// padWide makes room for wide characters that the font lacks, and a viewer will supply.
	padWide bool
}

func newTypesetter() *typesetter {
	face := font.NewCache(liberation.Collection()).Lookup(font.Font{Typeface: "Liberation", Variant: "Sans"}, 12)
	t := typesetterOf(face)
	t.padWide = true
	return t
}

func typesetterOf(face font.Face) *typesetter {
	return &typesetter{face: face, handler: text.Plain{Fonts: font.NewCache(font.Collection{face})}}
}

func (t *typesetter) restyle(style text.Style, size vg.Length, colour color.Color) text.Style {
	style.Font, style.Handler, style.Color = font.From(t.face.Font, size), t.handler, colour
	return style
}

func (t *typesetter) text(s string) string {
	if t.padWide {
		return s + strings.Repeat("\u00a0", max(0, pretty.StringWidthWithoutEscSequences(s)-len([]rune(s))))
	}
	return s
}

// label is text cut to the room that a name gets.
func (t *typesetter) label(s string) string {
	const columns = 34
	return t.text(Shorten(s, columns))
}

// Shorten cuts text to a number of columns. It takes from the middle, since the
// names of a sweep differ at their ends.
func Shorten(s string, columns int) string {
	runes := []rune(s)
	for keep := min(len(runes), columns); pretty.StringWidthWithoutEscSequences(s) > columns && keep > 0; keep-- {
		s = string(runes[:keep-keep/3]) + "…" + string(runes[len(runes)-keep/3:])
	}
	return s
}

func (t *typesetter) fit(style text.Style, s string, width vg.Length) string {
	for columns := 120; style.Width(t.text(s)) > width && columns > 10; columns -= 4 {
		s = Shorten(s, columns)
	}
	return s
}

// wrap breaks text into a few lines at most.
func (t *typesetter) wrap(style text.Style, s string, width vg.Length) (lines []string) {
	const most = 3
	for _, word := range strings.Fields(s) {
		if last := len(lines) - 1; last >= 0 && (len(lines) == most || style.Width(t.text(lines[last]+" "+word)) <= width) {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	for i, line := range lines {
		lines[i] = t.fit(style, line, width)
	}
	return lines
}
