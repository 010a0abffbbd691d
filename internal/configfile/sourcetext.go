package configfile

import (
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

// yamlLineBreaks holds the characters at which the YAML parser counts a new line.
const yamlLineBreaks = "\n\u0085\u2028\u2029"

// sourceText is a config's text, in which a node can be found by its line and column.
// It tells what the YAML parser keeps no trace of.
type sourceText struct {
	text string
	// offsets holds, for each line, where in the text each of its characters begins, and where the line ends.
	offsets [][]int
}

func newSourceText(text string) *sourceText {
	source := &sourceText{text: text}
	var line []int
	for offset, character := range text {
		line = append(line, offset)
		if strings.ContainsRune(yamlLineBreaks, character) {
			source.offsets = append(source.offsets, append(line, offset+utf8.RuneLen(character)))
			line = nil
		}
	}
	source.offsets = append(source.offsets, append(line, len(text)))
	return source
}

// offset returns where a line and a column, which count from 1, are in the text. Past the end of either, it is that end.
func (s *sourceText) offset(line, column int) int {
	if line > len(s.offsets) {
		return len(s.text)
	}
	offsets := s.offsets[line-1]
	return offsets[min(column, len(offsets))-1]
}

// foldsComment reports whether YAML has joined a line of a scalar that has // in it with the next.
// It does so in every style but |.
func (s *sourceText) foldsComment(scalar *yaml.Node) bool {
	unseen := strings.Count(scalar.Value, "//")
	if scalar.Style == yaml.LiteralStyle {
		return false
	}
	for number := scalar.Line; unseen > 0 && number <= scalar.Line+len(scalar.Value); number++ {
		line := s.text[s.offset(number, 1):s.offset(number+1, 1)]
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
	before := s.text[:s.offset(n.Line, n.Column)]
	switch {
	case isPlain && strings.HasSuffix(before, ","):
		return bareComma
	case isPlain && strings.HasSuffix(before, ", "):
		return commaAndSpace
	}
	return otherSeparator
}
