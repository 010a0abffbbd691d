package configs

import (
	"bytes"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"
)

func text(s string) *node { return &node{kind: scalar, text: s} }

func number[T int | int64 | float64](x T) *node { return text(formatReal(float64(x))) }

func newMapping() *node { return &node{kind: mapping} }

func (n *node) set(key string, value *node) *node {
	n.keys, n.items = append(n.keys, value.like(key)), append(n.items, value)
	return n
}

func textList(words []string) *node {
	n := &node{kind: list}
	for _, word := range words {
		n.items = append(n.items, text(word))
	}
	return n
}

func numberList(numbers []int) *node {
	n := &node{kind: list}
	for _, x := range numbers {
		n.items = append(n.items, number(x))
	}
	return n
}

// Files returns the experiment in full, by file name: config.yaml, and a copy of
// each model. In one folder, they run again to the same results.
func (c *Config) Files() (map[string][]byte, error) {
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	if err := encoder.Encode(c.node().yaml("")); err != nil {
		return nil, err
	}
	files := map[string][]byte{"config.yaml": out.Bytes()}
	for path, data := range c.reader.models {
		files[keptModel(path)] = data
	}
	return files, nil
}

func (c *Config) node() *node {
	n := newMapping().set("name", text(c.Name)).set("game", text(c.Game.Catalogue().Game)).set("rules", c.rulesNode())
	n.set("games", number(c.Games)).set("seed", text(strconv.FormatUint(c.Seed, 10)))
	if c.start != nil {
		n.set("start", c.start)
	}
	entries := &node{kind: list}
	for _, e := range c.entries {
		if e.sweep != nil {
			entries.items = append(entries.items, c.sweepNode(e.sweep))
		} else {
			entries.items = append(entries.items, c.reader.strategyNode(&e.strategies[0]))
		}
	}
	n.set("strategies", entries)
	if c.seats > 0 {
		n.set("tournament", newMapping().set("seats", number(c.seats)))
	}
	if c.opponents != nil {
		opponents := &node{kind: list}
		for _, s := range c.opponents {
			opponents.items = append(opponents.items, c.reader.strategyNode(&s))
		}
		n.set("opponents", opponents)
	}
	if c.Until > 0 {
		n.set("until", newMapping().set("ci", number(c.Until)))
	}
	if c.regret {
		n.set("regret", text("true"))
	}
	if c.exact != nil {
		n.set("exact", text(strconv.FormatBool(*c.exact)))
	}
	switch c.Goal.Maximize {
	case "win_share":
		n.set("tune", newMapping().set("maximize", text(c.Goal.Maximize)))
	case "at_least":
		n.set("tune", newMapping().set("maximize", newMapping().set("at_least", number(c.Goal.AtLeast))))
	}
	return n
}

func (c *Config) rulesNode() *node {
	preset, house := c.rules()
	if len(house) == 0 {
		return text(preset)
	}
	n := newMapping().set("preset", text(preset))
	for _, key := range slices.Sorted(maps.Keys(house)) {
		if values := strings.Split(house[key], ","); len(values) > 1 {
			n.set(key, textList(values))
		} else {
			n.set(key, text(house[key]))
		}
	}
	return n
}

// sweepNode keeps a sweep as it was written, but pins a program's folder, since the
// saved config lies elsewhere.
func (c *Config) sweepNode(s *sweep) *node {
	n := newMapping().set("name", text(s.name))
	for i, key := range s.template.keys {
		value := s.template.items[i]
		if key.text == "play" && value.kind == mapping {
			pinned, dir := newMapping(), ""
			for j, k := range value.keys {
				if squash(k.text) == "dir" {
					dir = value.items[j].text
				} else {
					pinned.set(k.text, value.items[j])
				}
			}
			value = pinned.set("dir", text(c.reader.resolve(dir)))
		}
		n.set(key.text, value)
	}
	return n.set("vary", s.source.field("vary"))
}

// yaml lays a node out as a person would: long lists down the page, short values on one line.
func (n *node) yaml(key string) *yaml.Node {
	y := &yaml.Node{Kind: yaml.ScalarNode, Value: n.text}
	switch n.kind {
	case empty:
		y.Value = "null"
		return y
	case scalar:
		// Text that YAML would take for nothing, or for a merge, needs its quotes.
		if tag := y.ShortTag(); tag == "!!null" || tag == "!!merge" || key == "name" {
			y.Tag = "!!str"
		}
		return y
	case list:
		y.Kind = yaml.SequenceNode
	case mapping:
		y.Kind = yaml.MappingNode
	}
	if !slices.Contains([]string{"", "strategies", "opponents", "habits", "vary", "weights", "start"}, key) {
		y.Style = yaml.FlowStyle
	}
	for i, item := range n.items {
		if n.kind == mapping {
			y.Content = append(y.Content, n.keys[i].yaml(""), item.yaml(n.keys[i].text))
		} else {
			y.Content = append(y.Content, item.yaml(""))
		}
	}
	return y
}
