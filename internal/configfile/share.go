package configfile

import "path/filepath"

// TextToShare returns the config.yaml of [Config.Files] without what may be private: an outside
// program's command and folder, and the folder of a model.
func (c *Config) TextToShare() []byte {
	text, _ := c.toNode().withoutPaths().encode(!withComments) // Every node can be encoded.
	return text
}

func (n *node) withoutPaths() *node {
	shared := *n
	shared.keys = nil
	shared.items = nil
	for i, item := range n.items {
		if n.kind == mappingNode {
			key := n.keys[i]
			switch {
			case key.is("dir"):
				continue
			case key.is("command"):
				item = newList([]string{"not shown"}, newText)
			case key.is("model") && item.kind == scalarNode:
				item = newText(filepath.Base(item.text))
			}
			shared.keys = append(shared.keys, key)
		}
		shared.items = append(shared.items, item.withoutPaths())
	}
	return &shared
}
