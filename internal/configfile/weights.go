package configfile

import (
	"maps"
	"slices"

	"fivedice/internal/setting"
)

// readWeights returns the inherited weights, with those that the node gives in their place.
func (r *strategyReader) readWeights(n *node, inherited map[string]float64) (map[string]float64, error) {
	names := featureNames(r.catalogue())
	fields, err := withoutAliases(n, r.catalogue().Boxes).fields("weights", names...)
	if err != nil {
		return nil, err
	}
	weights := map[string]float64{}
	maps.Copy(weights, inherited)
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		weights[name], err = fields[name].float()
		if err != nil {
			return nil, err
		}
	}
	return weights, nil
}

// withoutAliases returns a copy of a node, in which each key that is an alias of some word is that word.
func withoutAliases(n *node, vocabulary setting.Vocabulary) *node {
	renamed := *n
	renamed.keys = slices.Clone(n.keys)
	for i, key := range n.keys {
		if name, found := vocabulary.Find(key.text); found {
			renamed.keys[i] = key.withText(name)
		}
	}
	return &renamed
}
