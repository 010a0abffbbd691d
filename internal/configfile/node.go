package configfile

import (
	"fmt"
	"strconv"
	"strings"
)

type nodeKind int

const (
	emptyNode nodeKind = iota // a key without a value, or null
	scalarNode
	listNode
	mappingNode
)

// node is a piece of a config, with aliases and merge keys resolved. A scalar stays text
// until its place says what it is: "no" may be a flag or a name, and "1M" a number.
type node struct {
	kind nodeKind
	// text is a scalar's text. It is empty for the other kinds.
	text string
	// items holds a list's items, or a mapping's values in the order of keys.
	items []*node
	keys  []*node
	// source and line say where the node was written, as in [Error].
	source string
	line   int
	// separator is what came before it, within brackets or in a list with commas.
	separator separator
	// foldsComment is true if YAML has joined a line that has // in it with the next.
	foldsComment bool
	// comment may be written on the line above the node.
	comment string
}

func newText(text string) *node { return &node{kind: scalarNode, text: text} }

func newInteger(number int) *node { return newText(strconv.Itoa(number)) }

func newFloat(number float64) *node { return newText(formatFloat(number)) }

func newBoolean(value bool) *node { return newText(strconv.FormatBool(value)) }

func newMapping() *node { return &node{kind: mappingNode} }

// newList returns a list with a node for each value.
func newList[T any](values []T, toNode func(T) *node) *node {
	return &node{kind: listNode, items: mapped(values, toNode)}
}

// newFlag returns the value of a command-line flag as a scalar. Its errors name the flag.
func newFlag(flag, text string) *node { return &node{kind: scalarNode, text: text, source: flag} }

// withText returns a new scalar with the same source and line as n.
func (n *node) withText(text string) *node {
	return &node{kind: scalarNode, text: text, source: n.source, line: n.line}
}

// withKind returns a new node without content, with the same source and line as n.
func (n *node) withKind(kind nodeKind) *node {
	return &node{kind: kind, source: n.source, line: n.line}
}

// add appends a key and its value to a mapping.
func (n *node) add(key string, value *node) {
	n.keys = append(n.keys, value.withText(key))
	n.items = append(n.items, value)
}

// setChildren makes a node a list of some items, or a mapping of alternating keys and values.
func (n *node) setChildren(children []*node, isMapping bool) error {
	if isMapping {
		n.kind = mappingNode
		return n.addPairs(children)
	}
	n.kind = listNode
	n.items = children
	return nil
}

// mappingOf returns a mapping with one key.
func mappingOf(key string, value *node) *node {
	mapping := newMapping()
	mapping.add(key, value)
	return mapping
}

// fields returns a mapping's values by key, each key spelled as in validKeys. It refuses any
// other key, and a key given twice. what names the mapping in an error.
func (n *node) fields(what string, validKeys ...string) (map[string]*node, error) {
	if n.kind != mappingNode {
		return nil, n.expected(fmt.Sprintf("%s, with keys from %s", what, strings.Join(validKeys, ", ")))
	}
	fields := map[string]*node{}
	lineOf := map[string]int{}
	for i, key := range n.keys {
		if strings.ContainsAny(key.text, ":：") {
			return nil, key.errorf("%q needs a plain colon and a space after its key", key.text)
		}
		name, err := key.word("key", validKeys)
		if err != nil {
			return nil, err
		}
		if fields[name] != nil {
			return nil, key.errorf("%s is given twice; the first is on line %d", name, lineOf[name])
		}
		fields[name] = n.items[i]
		lineOf[name] = key.line
	}
	return fields, nil
}

// field returns the value of a key, or nil. It does not check the other keys.
func (n *node) field(name string) *node {
	for i, key := range n.keys {
		if key.is(name) {
			return n.items[i]
		}
	}
	return nil
}

// keyRow says how one value of a mapping is read, and where it goes.
type keyRow struct {
	name  string
	store func(*node) error
}

// keyFor returns the row of a key whose value goes to target. If the key is absent, target stays as it is.
func keyFor[T any](name string, target *T, read func(*node) (T, error)) keyRow {
	return keyRow{name: name, store: func(n *node) (err error) {
		*target, err = read(n)
		return err
	}}
}

// readKeys reads those of the keys that are among the fields, in the order of the rows.
func readKeys(fields map[string]*node, keys ...keyRow) error {
	for _, k := range keys {
		if value := fields[k.name]; value != nil {
			if err := k.store(value); err != nil {
				return err
			}
		}
	}
	return nil
}

// readMapping reads a mapping that has no keys but these, and must have the first so many of them.
// what names it in an error.
func (n *node) readMapping(what string, required int, keys ...keyRow) error {
	fields, err := n.fields(what, mapped(keys, func(k keyRow) string { return k.name })...)
	if err != nil {
		return err
	}
	for _, k := range keys[:required] {
		if fields[k.name] == nil {
			return n.errorf("expected %s, but %s is missing", what, k.name)
		}
	}
	return readKeys(fields, keys...)
}

// optional reads the value of a key that may be left out. If n is nil, it returns the fallback.
func optional[T any](n *node, fallback T, read func(*node) (T, error)) (T, error) {
	if n == nil {
		return fallback, nil
	}
	return read(n)
}

// label puts a value on one line. It goes into the names of a sweep's strategies and into
// [Config.Identity], so its form is fixed.
func (n *node) label() string {
	if n.kind == listNode && len(n.items) == 0 {
		return "none"
	}
	var parts []string
	for i, item := range n.items {
		part := item.label()
		if n.kind == mappingNode {
			part = strings.TrimSpace(n.keys[i].text + " " + part)
		}
		parts = append(parts, part)
	}
	return n.text + strings.Join(parts, ",")
}
