package configfile

import (
	"strings"

	"gopkg.in/yaml.v3"
)

// yamlLineBreaks holds the characters at which the YAML parser counts a new line.
const yamlLineBreaks = "\n\u0085\u2028\u2029"

// sourceText is a config's text, in which a node can be found by its line and column.
// It tells what the YAML parser keeps no trace of.
type sourceText struct {
	characters []rune
	// lineStarts holds the index of each line's first character.
	lineStarts []int
}

func newSourceText(text string) *sourceText {
	source := &sourceText{characters: []rune(text), lineStarts: []int{0}}
	for i, character := range source.characters {
		if strings.ContainsRune(yamlLineBreaks, character) {
			source.lineStarts = append(source.lineStarts, i+1)
		}
	}
	return source
}

// line returns the text of a line, or "" past the last. They count from 1.
func (s *sourceText) line(number int) string {
	switch {
	case number > len(s.lineStarts):
		return ""
	case number == len(s.lineStarts):
		return string(s.characters[s.lineStarts[number-1]:])
	}
	return string(s.characters[s.lineStarts[number-1]:s.lineStarts[number]])
}

// foldsComment reports whether YAML has joined a line of a scalar that has // in it with the next.
// It does so in every style but |.
func (s *sourceText) foldsComment(scalar *yaml.Node) bool {
	unseen := strings.Count(scalar.Value, "//")
	if scalar.Style == yaml.LiteralStyle {
		return false
	}
	for number := scalar.Line; unseen > 0 && number <= scalar.Line+len(scalar.Value); number++ {
		line := s.line(number)
		unseen -= strings.Count(line, "//")
		_, comment, found := strings.Cut(line, "//")
		if found && strings.Contains(scalar.Value, "//"+strings.TrimRight(comment, " \t\n")+" ") {
			return true
		}
	}
	return false
}

// separatorBefore returns what comes before a node on its line.
func (s *sourceText) separatorBefore(n *yaml.Node) separator {
	isPlain := n.Kind == yaml.ScalarNode && n.Style == 0
	if !isPlain || n.Line < 1 || n.Line > len(s.lineStarts) {
		return otherSeparator
	}
	start := min(s.lineStarts[n.Line-1]+n.Column-1, len(s.characters))
	before := string(s.characters[max(0, start-len(", ")):start])
	switch {
	case strings.HasSuffix(before, ","):
		return bareComma
	case before == ", ":
		return commaAndSpace
	}
	return otherSeparator
}
