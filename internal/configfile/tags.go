package configfile

import (
	"regexp"
	"slices"

	"gopkg.in/yaml.v3"
)

// In YAML, a ! before a value starts a tag, and is no part of the value. In an expression it means
// "not". So a tag is refused, unless it is one of YAML's own, which no expression starts with.

var standardTags = []string{
	"!!str", "!!int", "!!float", "!!bool", "!!null", "!!binary", "!!timestamp",
	"!!map", "!!seq", "!!set", "!!omap", "!!pairs", "!!merge",
}

// bareTag matches a lone !, of which the parser keeps no trace. An anchor and comments may come before it.
var bareTag = regexp.MustCompile(`^(&[\w-]+([\s\pZ\x85]|#[^` + yamlLineBreaks + `]*[` + yamlLineBreaks + `])+)?!([\s\pZ\x85]|$)`)

// unwantedTag returns a node's tag, unless it has none or one of YAML's own.
func (s *sourceText) unwantedTag(n *yaml.Node) string {
	switch {
	case !slices.Contains(standardTags, n.ShortTag()):
		return n.Tag
	case bareTag.MatchString(s.text[s.offset(n.Line, n.Column):]):
		return "!"
	default:
		return ""
	}
}
