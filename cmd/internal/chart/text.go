package chart

import (
	"slices"
	"strings"
	"unicode"

	pretty "github.com/jedib0t/go-pretty/v6/text"
)

// An SVG's viewer picks the font, so text is not measured but counted in columns, as in a terminal.
// columnWidth is a column's share of the font's size: a little more than a digit or an average letter takes.
const columnWidth = 0.57

// Left alone, the library counts signs such as ± by the machine's locale.
func init() { pretty.OverrideRuneWidthEastAsianWidth(false) }

// TextColumns returns how many columns a text takes in a terminal, where a wide character takes two.
func TextColumns(s string) int {
	return pretty.StringWidthWithoutEscSequences(s)
}

// widest returns the room that the longest of some lines takes, in fontSize.
func widest(lines ...string) float64 {
	columns := 0
	for _, line := range lines {
		columns = max(columns, TextColumns(line))
	}
	return float64(float64(columns) * columnWidth * fontSize)
}

// wrap breaks a text into lines that fit a width in fontSize, and at its own line breaks.
func wrap(s string, width float64) []string {
	const minColumns = 2 // for a wide character
	columns := max(int(width/(columnWidth*fontSize)), minColumns)
	var lines []string
	for paragraph := range strings.Lines(s) {
		for line := range strings.Lines(pretty.WrapSoft(strings.TrimSpace(printable(paragraph)), columns)) {
			lines = append(lines, strings.TrimSpace(line))
		}
	}
	return lines
}

// printable puts a space for each character that XML forbids or no font draws.
func printable(s string) string {
	return strings.Map(func(character rune) rune {
		if unicode.IsControl(character) || unicode.Is(unicode.Noncharacter_Code_Point, character) {
			return ' '
		}
		return character
	}, s)
}

// withTexts returns a copy of the chart in which every text that a picture may show is rewritten.
func (c *Chart) withTexts(rewrite func(string) string) *Chart {
	copied := *c
	texts := []*string{
		&copied.Heading, &copied.Title, &copied.Caption, &copied.Source, &copied.Selection,
		&copied.ValueLabel, &copied.XLabel, &copied.RowLabel,
	}
	for _, list := range []*[]string{&copied.RowNotes, &copied.Rows, &copied.Columns} {
		texts = append(texts, cloneForTexts(list, func(text *string) *string { return text })...)
	}
	texts = slices.Concat(texts,
		cloneForTexts(&copied.Panels, func(panel *Panel) *string { return &panel.Name }),
		cloneForTexts(&copied.Marks, func(mark *Mark) *string { return &mark.Label }),
		cloneForTexts(&copied.Callouts, func(callout *Callout) *string { return &callout.Label }),
		cloneForTexts(&copied.Traces, func(trace *Trace) *string { return &trace.Name }))
	for i := range copied.Panels {
		texts = append(texts, &copied.Panels[i].Mean.Label)
	}
	for _, text := range texts {
		*text = rewrite(*text)
	}
	return &copied
}

// cloneForTexts replaces a list with a copy, and returns where the text of each item is in that.
func cloneForTexts[T any](list *[]T, textOf func(*T) *string) []*string {
	*list = slices.Clone(*list)
	var texts []*string
	for i := range *list {
		texts = append(texts, textOf(&(*list)[i]))
	}
	return texts
}
