// Package yamltext writes YAML in the one layout that all of fivedice's files have.
package yamltext

import (
	"bytes"

	"gopkg.in/yaml.v3"
)

// Encode is yaml.Marshal, but indents by two spaces instead of four.
func Encode(root *yaml.Node) ([]byte, error) {
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	if err := encoder.Encode(root); err != nil {
		return nil, err
	}
	return text.Bytes(), nil
}
