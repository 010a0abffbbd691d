package configfile

import (
	"gopkg.in/yaml.v3"

	"fivedice/internal/spelling"
)

const (
	// mergeKey is YAML's key for taking over the keys of other mappings.
	mergeKey = "<<"
	// bytesPerNode is how much text counts as one more node. Without that, many aliases of
	// one long text could fill the memory.
	bytesPerNode = 16
)

// expander copies YAML's tree into nodes, and resolves aliases and merge keys on the way.
// It counts what it makes, since a few nested aliases can stand for billions of values.
type expander struct {
	source    string
	text      *sourceText
	nodeCount int
}

func (e *expander) expand(from *yaml.Node, depth int) (*node, error) {
	n := &node{source: e.source, line: from.Line}
	e.nodeCount++
	if e.nodeCount > maxNodes {
		return nil, n.errorf("the config has over %d values once its aliases are expanded", maxNodes)
	}
	if depth > maxDepth {
		return nil, n.errorf("the config nests over %d deep, or an alias contains itself", maxDepth)
	}
	if from.Kind == yaml.AliasNode {
		return e.expand(from.Alias, depth+1)
	}
	if tag := e.text.unwantedTag(from); tag != "" {
		return nil, n.errorf("%.40s reads as a YAML tag; put the value in quotes", tag)
	}
	if from.Kind == yaml.ScalarNode {
		e.nodeCount += len(from.Value) / bytesPerNode
		if from.ShortTag() == "!!null" {
			return n, nil
		}
		n = n.withText(from.Value)
		n.foldsComment = e.text.foldsComment(from)
		return n, nil
	}

	var children []*node
	for _, child := range from.Content {
		expanded, err := e.expand(child, depth+1)
		if err != nil {
			return nil, err
		}
		expanded.separator = e.text.separatorBefore(child)
		children = append(children, expanded)
	}
	return n, n.setChildren(children, from.Kind == yaml.MappingNode)
}

// addPairs fills a mapping from alternating keys and values. A key that is merged in with <<
// gives way to one that is written out, and to one that was merged in earlier.
func (n *node) addPairs(keysAndValues []*node) error {
	present := map[string]bool{}
	add := func(key, value *node) {
		n.keys = append(n.keys, key)
		n.items = append(n.items, value)
		present[spelling.Fold(key.text)] = true
	}

	var toMerge []*node
	for i := 0; i < len(keysAndValues); i += 2 {
		key, value := keysAndValues[i], keysAndValues[i+1]
		switch {
		case key.kind != scalarNode:
			return key.expected("a key")
		case key.text != mergeKey:
			add(key, value)
		case value.kind == listNode:
			toMerge = append(toMerge, value.items...)
		default:
			toMerge = append(toMerge, value)
		}
	}
	for _, other := range toMerge {
		if other.kind != mappingNode {
			return other.expected("keys and values to merge")
		}
		for i, key := range other.keys {
			if !present[spelling.Fold(key.text)] {
				add(key, other.items[i])
			}
		}
	}
	return nil
}
