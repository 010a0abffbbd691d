package configfile

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"fivedice/internal/spelling"
)

// maxNameLength is the most characters in a name or a path.
const maxNameLength = 300

// is reports whether the node spells a word.
func (n *node) is(word string) bool { return spelling.Fold(n.text) == spelling.Fold(word) }

// isOneOf reports whether the node spells one of the words.
func (n *node) isOneOf(words ...string) bool {
	_, found := spelling.Find(n.text, words)
	return found
}

// word reads one of the valid words. noun says what such a word is, as in "habit".
func (n *node) word(noun string, valid []string) (string, error) {
	if n.kind != scalarNode {
		return "", n.expected(fmt.Sprintf("a %s (%s)", noun, strings.Join(valid, ", ")))
	}
	word, found := spelling.Find(n.text, valid)
	if !found {
		return "", cmp.Or(n.cutNumberError(), n.wrapError(spelling.Unknown(noun, n.text, valid)))
	}
	return word, nil
}

func (n *node) boolean() (bool, error) {
	switch spelling.Fold(n.text) {
	case "true", "yes", "on":
		return true, nil
	case "false", "no", "off":
		return false, nil
	default:
		return false, n.expected("true or false")
	}
}

// singleLine reads a user's own text, which must fit on a line. what names it, as in "a folder".
func (n *node) singleLine(what string) (string, error) {
	text := strings.TrimSpace(n.text)
	switch {
	case n.kind != scalarNode || text == "":
		return "", n.expected(what)
	case utf8.RuneCountInString(text) > maxNameLength:
		return "", n.errorf("%s has at most %d characters", what, maxNameLength)
	case strings.ContainsFunc(text, unicode.IsControl):
		return "", n.errorf("%s cannot hold a line break, tab or other control character", what)
	}
	return text, nil
}

func readName(n *node) (string, error) { return n.singleLine("a name") }

// truncateName keeps a generated name within the limit on names.
func truncateName(name string) string {
	runes := []rune(name)
	if len(runes) <= maxNameLength {
		return name
	}
	return string(runes[:maxNameLength-1]) + "…"
}
