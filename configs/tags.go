package configs

import (
	"slices"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"
)

// In YAML, a ! before a value starts a tag, and is no part of the value. In an expression it means
// "not". So a tag is refused, unless it is one of YAML's own, which no expression starts with.

var standardTags = []string{
	"!!str", "!!int", "!!float", "!!bool", "!!null", "!!binary", "!!timestamp",
	"!!map", "!!seq", "!!set", "!!omap", "!!pairs", "!!merge",
}

// yamlLineBreaks holds the characters at which the YAML parser counts a new line.
const yamlLineBreaks = "\n\u0085\u2028\u2029"

// sourceText is a config's text, in which a node can be found by its line and column.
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
// It does so in every style but |, and the parser keeps no trace of it.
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

// unwantedTag returns a node's tag, unless it has none or one of YAML's own.
func (s *sourceText) unwantedTag(n *yaml.Node) string {
	switch {
	case !slices.Contains(standardTags, n.ShortTag()):
		return n.Tag
	case s.hasBareTag(n):
		return "!"
	default:
		return ""
	}
}

// hasBareTag reports whether a node starts with a lone !, of which the parser keeps no trace.
func (s *sourceText) hasBareTag(n *yaml.Node) bool {
	if n.Line < 1 || n.Line > len(s.lineStarts) {
		return false
	}
	rest := s.characters[min(s.lineStarts[n.Line-1]+n.Column-1, len(s.characters)):]
	if n.Anchor != "" && len(rest) > len(n.Anchor) && rest[0] == '&' {
		rest = skipSpacesAndComments(rest[len("&"+n.Anchor):])
	}
	if len(rest) == 0 || rest[0] != '!' {
		return false
	}
	return len(rest) == 1 || unicode.IsSpace(rest[1])
}

func skipSpacesAndComments(text []rune) []rune {
	inComment := false
	for i, character := range text {
		switch {
		case character == '#':
			inComment = true
		case strings.ContainsRune(yamlLineBreaks, character):
			inComment = false
		case !inComment && !unicode.IsSpace(character):
			return text[i:]
		}
	}
	return nil
}
