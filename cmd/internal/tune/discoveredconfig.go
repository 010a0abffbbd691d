package tune

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"fivedice/cmd/internal/listsearch"
	"fivedice/cmd/internal/report"
	"fivedice/cmd/internal/store"
	"fivedice/internal/yamltext"
	"fivedice/strategies"
)

// discoveredConfig returns the content of store.DiscoveredFile: the config on fresh dice, with the base,
// each list and the best player, unless that is nil, as its strategies. A comment says each habit in words.
//
// It edits the config as Config.Files writes it, where every strategy is written out in full. So all
// that the base and the opponents have is kept, and users' text is quoted as it needs. The kept
// models are named as lying in modelDir, which is empty for a config that lies beside them.
func (d *discoverer) discoveredConfig(lists []listsearch.List, best *strategies.Spec, modelDir string) ([]byte, error) {
	fresh := *d.config
	fresh.Name += "-discovered"
	// Seeds are unrelated however close they are, so the next one has fresh dice.
	fresh.Seed++
	files, err := fresh.Files()
	if err != nil {
		return nil, err
	}
	var document yaml.Node
	if err := yaml.Unmarshal(files[store.ConfigFile], &document); err != nil {
		return nil, err
	}
	root := document.Content[0]
	entries := valueOf(root, "strategies")
	if entries == nil || len(entries.Content) == 0 {
		return nil, errors.New("the config has no strategies")
	}

	base := entries.Content[0]
	useKeptModel(base, d.lineup.Strategies[0].Model, files, modelDir)
	if opponents := valueOf(root, "opponents"); opponents != nil {
		for i, opponent := range opponents.Content {
			useKeptModel(opponent, d.lineup.Opponents[i].Model, files, modelDir)
		}
	}
	entries.Content = []*yaml.Node{base}
	for _, list := range lists {
		entry, err := d.entryWith(base, list)
		if err != nil {
			return nil, err
		}
		entries.Content = append(entries.Content, entry)
	}
	if best != nil {
		entry := &yaml.Node{Kind: yaml.MappingNode}
		setValue(entry, "name", textNode(best.Name))
		setValue(entry, "play", textNode(best.Player))
		if best.Score != 0 {
			setValue(entry, "score", &yaml.Node{Kind: yaml.ScalarNode, Value: strconv.Itoa(best.Score)})
		}
		entries.Content = append(entries.Content, entry)
	}

	return yamltext.Encode(root)
}

// useKeptModel points an entry's model, if it has one, at the copy in the results folder. The search played
// that copy, and the original may change.
func useKeptModel(entry *yaml.Node, model []byte, files store.Files, dir string) {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if model != nil && bytes.Equal(files[name], model) {
			setValue(entry, "model", textNode(filepath.Join(dir, name)))
			return
		}
	}
}

// entryWith returns a copy of the base's entry, with a list's habits before its own.
func (d *discoverer) entryWith(base *yaml.Node, list listsearch.List) (*yaml.Node, error) {
	habits := &yaml.Node{Kind: yaml.SequenceNode}
	for _, habit := range d.habitsOf(list) {
		item, err := d.habitNode(habit)
		if err != nil {
			return nil, err
		}
		item.HeadComment = d.config.Game.Catalogue().Sentence(habit)
		habits.Content = append(habits.Content, item)
	}
	if own := valueOf(base, "habits"); own != nil {
		habits.Content = append(habits.Content, own.Content...)
	}
	entry := &yaml.Node{Kind: yaml.MappingNode, Content: slices.Clone(base.Content)}
	setValue(entry, "name", textNode(d.nameBesideBase(report.Plural(len(list), "habit"))))
	setValue(entry, "habits", habits)
	return entry, nil
}

// nameBesideBase returns a name that differs from the base's. The two can clash if the base comes from an
// earlier discovery, and so has a name such as "3 habits".
func (d *discoverer) nameBesideBase(name string) string {
	if strings.EqualFold(name, d.lineup.Strategies[0].Name) {
		return name + " (new)"
	}
	return name
}

// habitNode returns a habit as an item of a config's habits. It parses the habit's label, which is valid YAML
// unless the habit has an expression or a condition. Those that a discovery tries have neither.
func (d *discoverer) habitNode(habit strategies.Habit) (*yaml.Node, error) {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(d.config.Game.Catalogue().Label(habit)), &document); err != nil {
		return nil, err
	}
	return document.Content[0], nil
}

// habitJSON is habitNode as JSON, which a config may hold as well.
func (d *discoverer) habitJSON(habit strategies.Habit) (json.RawMessage, error) {
	node, err := d.habitNode(habit)
	if err != nil {
		return nil, err
	}
	var value any // Its form depends on what the habit takes.
	if err := node.Decode(&value); err != nil {
		return nil, err
	}
	return json.Marshal(value)
}

func textNode(text string) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text}
}

// placeOfValue returns where the value of a key is in a mapping's content, or -1.
func placeOfValue(mapping *yaml.Node, key string) int {
	for i := 0; i < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == key {
			return i + 1
		}
	}
	return -1
}

// valueOf returns the value of a mapping's key, or nil.
func valueOf(mapping *yaml.Node, key string) *yaml.Node {
	place := placeOfValue(mapping, key)
	if place < 0 {
		return nil
	}
	return mapping.Content[place]
}

// setValue replaces the value of a mapping's key, or adds the key at the end.
func setValue(mapping *yaml.Node, key string, value *yaml.Node) {
	place := placeOfValue(mapping, key)
	if place < 0 {
		mapping.Content = append(mapping.Content, textNode(key), value)
	} else {
		mapping.Content[place] = value
	}
}
