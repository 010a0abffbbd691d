package configs

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"fivedice/strategies"
)

// Error is a mistake in a config or a flag.
type Error struct {
	// Source is the file or the flag. Line is 0 where no one line is at fault.
	Source string
	Line   int
	Cause  error
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %v", e.Source, e.Cause)
	}
	return fmt.Sprintf("%s:%d: %v", e.Source, e.Line, e.Cause)
}

func (e *Error) Unwrap() error { return e.Cause }

type kind int

const (
	empty kind = iota
	scalar
	list
	mapping
)

// node is a piece of a config, with anchors and merge keys resolved. Scalars stay
// text until their place says what they are.
type node struct {
	kind   kind
	text   string
	items  []*node // of a list, or a mapping's values
	keys   []*node
	source string
	line   int
}

func flagNode(flag, text string) *node { return &node{kind: scalar, text: text, source: flag} }

// like returns a scalar that stands where n does.
func (n *node) like(text string) *node {
	return &node{kind: scalar, text: text, source: n.source, line: n.line}
}

// blame places an error at the node. It passes nil through.
func (n *node) blame(err error) error {
	if err == nil {
		return nil
	}
	return &Error{n.source, n.line, err}
}

func (n *node) errorf(format string, args ...any) error { return n.blame(fmt.Errorf(format, args...)) }

func (n *node) describe() string {
	return [...]string{empty: "nothing", scalar: fmt.Sprintf("%.60q", n.text), list: "a list", mapping: "keys and values"}[n.kind]
}

func (n *node) expected(what string) error {
	return n.errorf("expected %s, but found %s", what, n.describe())
}

// squash drops what does not tell words apart: case, width, spaces, hyphens and the like.
func squash(word string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Pd, r) || strings.ContainsRune("_'’", r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKC.String(word))
}

// match returns the valid word that some text spells.
func match(text string, valid []string) (string, bool) {
	if slices.Contains(valid, text) {
		return text, true
	}
	squashed := squash(text)
	for _, word := range valid {
		if squash(word) == squashed {
			return word, true
		}
	}
	return "", false
}

// word reads one of the valid words of some kind.
func (n *node) word(kind string, valid []string) (string, error) {
	if n.kind != scalar {
		return "", n.expected(fmt.Sprintf("a %s (%s)", kind, strings.Join(valid, ", ")))
	}
	word, known := match(n.text, valid)
	if !known {
		return "", n.blame(strategies.Unknown(kind, n.text, valid))
	}
	return word, nil
}

// fields reads a mapping whose keys are among the valid ones.
func (n *node) fields(what string, valid ...string) (map[string]*node, error) {
	if n.kind != mapping {
		return nil, n.expected(fmt.Sprintf("%s, with keys from %s", what, strings.Join(valid, ", ")))
	}
	fields, lines := map[string]*node{}, map[string]int{}
	for i, key := range n.keys {
		if strings.ContainsAny(key.text, ":：") {
			return nil, key.errorf("%q needs a plain colon and a space after its key", key.text)
		}
		name, err := key.word("key", valid)
		if err != nil {
			return nil, err
		}
		if fields[name] != nil {
			return nil, key.errorf("%s is given twice; the first is on line %d", name, lines[name])
		}
		fields[name], lines[name] = n.items[i], key.line
	}
	return fields, nil
}

// field returns the value of a key, or nil, without checking the other keys.
func (n *node) field(key string) *node {
	if i := slices.IndexFunc(n.keys, func(k *node) bool { return squash(k.text) == squash(key) }); i >= 0 {
		return n.items[i]
	}
	return nil
}

// elements returns a list's items, or a scalar's parts between commas, or else the node alone.
func (n *node) elements() []*node {
	switch n.kind {
	case list, empty:
		return n.items
	case mapping:
		return []*node{n}
	case scalar:
	}
	var parts []*node
	for _, part := range strings.FieldsFunc(n.text, func(r rune) bool { return strings.ContainsRune(",，、", r) }) {
		parts = append(parts, n.like(strings.TrimSpace(part)))
	}
	return parts
}

func (n *node) boolean() (bool, error) {
	switch squash(n.text) {
	case "true", "yes", "on":
		return true, nil
	case "false", "no", "off":
		return false, nil
	}
	return false, n.expected("true or false")
}

const longestName = 300

// phrase reads a user's own text, which must fit on a line.
func (n *node) phrase(what string) (string, error) {
	text := strings.TrimSpace(n.text)
	switch {
	case n.kind != scalar || text == "":
		return "", n.expected(what)
	case len([]rune(text)) > longestName:
		return "", n.errorf("%s has at most %d characters", what, longestName)
	case strings.ContainsFunc(text, unicode.IsControl):
		return "", n.errorf("%s cannot hold a line break, tab or other control character", what)
	}
	return text, nil
}

// read sets *to from a node, unless the node is absent or *failure is set already.
// It lets a run of optional keys be read with one check at the end.
func read[T any](failure *error, n *node, to *T, parse func(*node) (T, error)) {
	if n != nil && *failure == nil {
		*to, *failure = parse(n)
	}
}
