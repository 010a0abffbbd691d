//go:build !js

package chart

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// A PNG's text is drawn one character at a time, from left to right. That would reverse Hebrew, pull Arabic
// apart, and misplace the vowels of Indic scripts. So a PNG leaves out such text, as it does what its font
// lacks. The SVG has it all, since its viewer does the typesetting.

// drawnInOrder holds the scripts that are right when they are drawn that way.
var drawnInOrder = []*unicode.RangeTable{
	unicode.Common, unicode.Inherited, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Armenian,
	unicode.Georgian, unicode.Ethiopic, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Bopomofo,
	unicode.Hangul,
}

// leftOutMark stands in a PNG for text that it cannot show.
const leftOutMark = "[see SVG]"

// pngText returns the letters for the charts' PNGs, the characters that those must leave out, and a
// warning for each reason why.
func pngText(charts []*Chart) (found letters, leftOut []rune, warnings []string, err error) {
	const maxQuoted = 12
	var simple []rune
	for _, character := range charactersOf(charts) {
		if unicode.In(character, drawnInOrder...) {
			simple = append(simple, character)
		} else {
			leftOut = append(leftOut, character)
		}
	}
	if len(leftOut) > 0 {
		warnings = append(warnings, fmt.Sprintf("the PNG charts cannot typeset the script of %q, and leave it out; "+
			"the SVG charts and the page show it", string(leftOut[0])))
	}
	found, missing, err := findLetters(simple)
	if len(missing) > 0 {
		warnings = append(warnings, fmt.Sprintf("no font on this system has %.*q, so the PNG charts leave it out; "+
			"the SVG charts and the page show it. For Japanese, install a font such as Noto Sans CJK",
			maxQuoted, string(missing)))
	}
	return found, slices.Concat(leftOut, missing), warnings, err
}

// charactersOf returns the characters that the charts' drawings may show, sorted and each once.
func charactersOf(charts []*Chart) []rune {
	characters := []rune(emptyCell)
	for ascii := ' '; ascii <= '~'; ascii++ {
		characters = append(characters, ascii)
	}
	for _, c := range charts {
		c.withTexts(func(text string) string {
			characters = append(characters, []rune(printable(text))...)
			return text
		})
	}
	slices.Sort(characters)
	return slices.Compact(characters)
}

// without returns a copy of the chart with one mark in each text for all from the first to the last of some
// characters. What lies between them goes too, since its order may depend on theirs.
func (c *Chart) without(characters []rune) *Chart {
	isLeftOut := func(character rune) bool { return slices.Contains(characters, character) }
	isShown := func(character rune) bool { return !isLeftOut(character) }
	return c.withTexts(func(text string) string {
		lines := strings.Split(text, "\n")
		for i, line := range lines {
			if first := strings.IndexFunc(line, isLeftOut); first >= 0 {
				rest := line[len(strings.TrimRightFunc(line, isShown)):]
				lines[i] = line[:first] + leftOutMark + rest
			}
		}
		return strings.Join(lines, "\n")
	})
}
