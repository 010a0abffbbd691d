package configfile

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
