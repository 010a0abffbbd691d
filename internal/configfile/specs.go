package configfile

import (
	"bytes"
	"encoding/json"
	"slices"

	"fivedice/strategies"
)

// WithStrategies returns a copy of the config that has these strategies in place of its own. They must have
// been checked, and have different names. A model must be one of the config's. Every model is then named
// by its copy in [Config.Files], so the result belongs in the same folder as those.
func (c *Config) WithStrategies(specs []strategies.Spec) *Config {
	everyone := c.everyone()
	standAlone := func(spec strategies.Spec) strategy {
		s := strategy{Spec: spec}
		s.Over = ""
		if spec.Model != nil {
			owner := slices.IndexFunc(everyone, func(other strategy) bool { return bytes.Equal(other.Model, spec.Model) })
			s.modelPath = modelCopyName(everyone[owner].modelPath)
		}
		return s
	}
	result := *c
	result.entries = nil
	for _, spec := range specs {
		result.entries = append(result.entries, entry{strategies: []strategy{standAlone(spec)}})
	}
	result.opponents = mapped(specsOf(c.opponents), standAlone)
	return &result
}

// ExplainedText returns the config.yaml of [Config.Files], with a comment that says each habit in words.
func (c *Config) ExplainedText() ([]byte, error) { return c.toNode().encode(withComments) }

// HabitJSON returns a checked habit as an item of the habits of a config in JSON.
func (t *Table) HabitJSON(habit strategies.Habit) (json.RawMessage, error) {
	var value any // Its form depends on what the habit takes.
	if err := habitToNode(t.Game.Catalogue(), habit).toYAML(noKey, !withComments).Decode(&value); err != nil {
		return nil, err
	}
	return json.Marshal(value)
}
