package configfile

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"
)

// Files returns the experiment in full, by file name: config.yaml, with the flags and defaults
// written out, and a copy of each model. Saved in one folder, they run again to the same results.
func (c *Config) Files() (map[string][]byte, error) {
	text, err := c.toNode().encode(!withComments)
	if err != nil {
		return nil, err
	}
	files := c.playedModels()
	files["config.yaml"] = text
	return files, nil
}

func (c *Config) toNode() *node {
	n := newMapping()
	n.add("name", newText(c.Name))
	if c.Title != "" {
		n.add("title", newText(c.Title))
	}
	n.add("game", newText(c.Game.Catalogue().Name))
	n.add("rules", c.rulesToNode())
	n.add("games", newText(strconv.FormatInt(c.Games, 10)))
	n.add("seed", newText(strconv.FormatUint(c.Seed, 10)))
	if c.start != nil {
		n.add("start", c.start)
	}
	n.add("strategies", newList(c.entries, c.entryToNode))
	if c.seats > 0 {
		n.add("tournament", mappingOf("seats", newInteger(c.seats)))
	}
	if c.opponents != nil {
		n.add("opponents", newList(c.opponents, c.opponentToNode))
	}
	if c.Until > 0 {
		n.add("until", mappingOf(c.untilKey(), newFloat(c.Until)))
	}
	if c.regret {
		n.add("regret", newBoolean(true))
	}
	if c.exact != nil {
		n.add("exact", newBoolean(*c.exact))
	}
	switch {
	case c.Goal.Maximize == goalAtLeast:
		n.add("tune", mappingOf("maximize", mappingOf(goalAtLeast, newInteger(c.Goal.AtLeast))))
	case c.Goal.Maximize == goalWinShare || c.HasGoal:
		n.add("tune", mappingOf("maximize", newText(c.Goal.Maximize)))
	}
	if c.RuleSweep != nil {
		c.RuleSweep.restore(n)
	}
	return n
}

func (c *Config) entryToNode(e entry) *node {
	if e.sweep != nil {
		return c.sweepToNode(e.sweep)
	}
	return c.strategyToNode(e.strategies[0])
}

// strategyToNode writes a strategy in full, but for what it takes from the one that it is measured over.
func (c *Config) strategyToNode(s strategy) *node {
	catalogue := c.Game.Catalogue()
	n := mappingOf("name", newText(s.Name))
	habits := ownHabits{first: s.Habits}
	var inherited strategy
	switch {
	case s.Over != "":
		n.add("play", newText(s.Over))
		habits = s.own
		inherited = c.reader.earlier[s.Over]
	case s.Program != nil:
		n.add("play", programToNode(s.Program))
	default:
		n.add("play", newText(s.Player))
	}
	if s.Score != 0 {
		n.add("score", newInteger(s.Score))
	}
	if s.Model != nil {
		n.add("model", newText(s.modelPath))
	}
	if len(s.Weights) > 0 {
		weights := newMapping()
		for _, name := range featureNames(catalogue) {
			if weight, given := s.Weights[name]; given {
				weights.add(name, newFloat(weight))
			}
		}
		n.add("weights", weights)
	}
	if s.Mistakes != inherited.Mistakes {
		n.add("mistakes", newFloat(s.Mistakes))
	}
	if s.Adapt != inherited.Adapt {
		n.add("adapt", newBoolean(s.Adapt))
	}
	if len(habits.first) > 0 {
		n.add("habits", habitsToNode(catalogue, habits.first))
	}
	if len(habits.last) > 0 {
		n.add("then", habitsToNode(catalogue, habits.last))
	}
	return n
}

// sweepToNode keeps a sweep as it was written, but for a program's folder.
func (c *Config) sweepToNode(s *sweep) *node {
	n := mappingOf("name", newText(s.name))
	vary := *s.written.field("vary")
	for i, key := range s.template.keys {
		value := s.template.items[i]
		if key.text == "play" {
			value = c.withAbsoluteDir(value)
		}
		n.add(key.text, value)
	}
	if play := n.field("play"); play != nil {
		if i := s.variableIndex(play.wholeVariable()); i >= 0 && vary.items[i].kind == listNode {
			vary.items = slices.Clone(vary.items)
			vary.items[i] = newList(vary.items[i].items, c.withAbsoluteDir)
		}
	}
	n.add("vary", &vary)
	return n
}

// withAbsoluteDir returns a copy of a program whose dir is absolute, since the saved config
// lies in another folder than the original. The name of a player stays as it is.
func (c *Config) withAbsoluteDir(program *node) *node {
	if program.kind != mappingNode {
		return program
	}
	result := newMapping()
	dir := ""
	for i, key := range program.keys {
		if key.is("dir") {
			dir = program.items[i].text
		} else {
			result.add(key.text, program.items[i])
		}
	}
	result.add("dir", newText(c.reader.absolutePath(dir)))
	return result
}

// noKey stands for the key of a node that has none: the root, a list's item, or a key itself.
const noKey = ""

// multilineKeys are the keys whose values run down the page. Any other value stays on one line.
var multilineKeys = []string{noKey, "strategies", "opponents", "habits", "then", "vary", "weights", "start", turnsKey}

const withComments = true

// encode returns the file that has the node as its root.
func (n *node) encode(hasComments bool) ([]byte, error) {
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	err := encoder.Encode(n.toYAML(noKey, hasComments))
	return text.Bytes(), err
}

// toYAML lays out the value of a key as a person would.
func (n *node) toYAML(key string, hasComments bool) *yaml.Node {
	result := &yaml.Node{Kind: yaml.ScalarNode, Value: n.text}
	if hasComments {
		// A comment has no escapes, and YAML refuses most characters that do not print.
		result.HeadComment = strings.Join(strings.FieldsFunc(n.comment, func(r rune) bool { return !unicode.IsGraphic(r) }), " ")
	}
	if !slices.Contains(multilineKeys, key) && n.kind != scalarNode {
		result.Style = yaml.FlowStyle
	}
	switch n.kind {
	case scalarNode:
		// With this tag, the encoder quotes text that YAML would take for something else.
		wouldBeMisread := result.ShortTag() == "!!null" || result.ShortTag() == "!!merge"
		if wouldBeMisread || key == "name" || key == "title" {
			result.Tag = "!!str"
		}
	case listNode:
		result.Kind = yaml.SequenceNode
		itemKey := noKey
		if key == turnsKey {
			itemKey = "turn" // Each stays on one line.
		}
		result.Content = mapped(n.items, func(item *node) *yaml.Node { return item.toYAML(itemKey, hasComments) })
	case mappingNode:
		result.Kind = yaml.MappingNode
		for i, inner := range n.keys {
			result.Content = append(result.Content, inner.toYAML(noKey, hasComments), n.items[i].toYAML(inner.text, hasComments))
		}
	default:
		result.Value = "null"
	}
	return result
}
