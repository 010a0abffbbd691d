package configfile

import (
	"regexp"
	"slices"
	"strings"
)

var (
	variableName = regexp.MustCompile(`^[A-Za-z_]\w*$`)
	// variableUse matches $name and ${name}.
	variableUse = regexp.MustCompile(`\$[A-Za-z_]\w*|\$\{[A-Za-z_]\w*\}`)
)

// nameInUse returns the name in $name or ${name}.
func nameInUse(use string) string { return strings.Trim(use, "${}") }

// wholeVariable returns the name of the variable that is the whole of the node, or "".
func (n *node) wholeVariable() string {
	if variableUse.FindString(n.text) != n.text {
		return ""
	}
	return nameInUse(n.text)
}

// holdsExpression reports whether a node's i-th item is the value of one of the keys of expressions.
func (n *node) holdsExpression(i int, expressionKeys []string) bool {
	return n.kind == mappingNode && n.items[i].kind == scalarNode && n.keys[i].isOneOf(expressionKeys...)
}

// countUses counts the uses of a variable in the node and all below it. One in the comment of
// an expression does not count.
func (n *node) countUses(name string, expressionKeys []string) int {
	count := 0
	for _, use := range variableUse.FindAllString(n.text, -1) {
		if nameInUse(use) == name {
			count++
		}
	}
	for i, item := range n.items {
		if n.holdsExpression(i, expressionKeys) {
			item = item.withText(withoutComments(item.text))
		}
		count += item.countUses(name, expressionKeys)
	}
	return count
}

// countUsesAsValueOf counts those uses of a variable that are the whole value of one of the keys.
func (n *node) countUsesAsValueOf(keys []string, name string) int {
	count := 0
	for i, item := range n.items {
		if item.wholeVariable() == name && n.kind == mappingNode && n.keys[i].isOneOf(keys...) {
			count++
		}
		count += item.countUsesAsValueOf(keys, name)
	}
	return count
}

// binding holds a value for each of some variables, by name. Any other $name is plain text.
type binding map[string]*node

// fill returns a copy of any part of a config, with the values in place of the variables.
func (b binding) fill(n *node, expressionKeys []string) *node {
	// A variable that stands alone is replaced by its value's node, which may be a list or a mapping.
	if value := b[n.wholeVariable()]; value != nil {
		return value
	}
	filled := *n
	filled.text = b.replaceUses(n.text, (*node).asWord)
	filled.keys = slices.Clone(n.keys)
	filled.items = nil
	for i, item := range n.items {
		if n.holdsExpression(i, expressionKeys) && item.wholeVariable() == "" {
			expression := *item
			expression.text = b.fillExpression(item.text)
			filled.items = append(filled.items, &expression)
		} else {
			filled.items = append(filled.items, b.fill(item, expressionKeys))
		}
	}
	return &filled
}

// needsBrackets reports whether any expression within a node would mean something else with bare values.
func (b binding) needsBrackets(n *node, expressionKeys []string) bool {
	for i, item := range n.items {
		if n.holdsExpression(i, expressionKeys) && b.fillExpression(item.text) != b.replaceUses(item.text, (*node).asWord) {
			return true
		}
		if b.needsBrackets(item, expressionKeys) {
			return true
		}
	}
	return false
}

// asWord writes a value as part of a longer text, such as a path or a program's argument.
func (n *node) asWord() string {
	if n.kind == listNode {
		return "[" + n.label() + "]"
	}
	return n.label()
}

// replaceUses replaces each variable in a text with its value, as spell writes that.
func (b binding) replaceUses(text string, spell func(*node) string) string {
	return variableUse.ReplaceAllStringFunc(text, func(use string) string {
		value := b[nameInUse(use)]
		if value == nil {
			return use
		}
		return spell(value)
	})
}
