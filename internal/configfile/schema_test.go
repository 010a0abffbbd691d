package configfile

import (
	"bytes"
	"encoding/json"
	"os"
	"sync"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"
)

const schemaFile = "../../configs/fivedice.schema.json"

var compiledSchema = sync.OnceValue(func() *jsonschema.Schema {
	return jsonschema.NewCompiler().MustCompile(schemaFile)
})

// makeKeysText turns keys such as the 1 in {1: 7} into text, as an editor does before it checks a file.
func makeKeysText(n *yaml.Node) {
	for i, child := range n.Content {
		isKey := n.Kind == yaml.MappingNode && i%2 == 0
		if isKey {
			child.Tag = "!!str"
		}
		makeKeysText(child)
	}
}

// validate checks a config against the schema. The text must be valid YAML.
func validate(text string) error {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(text), &document); err != nil {
		panic(err)
	}
	makeKeysText(&document)
	var value any
	if err := document.Decode(&value); err != nil {
		panic(err)
	}
	asJSON := bytes.NewReader(must(json.Marshal(value)))
	return compiledSchema().Validate(must(jsonschema.UnmarshalJSON(asJSON)))
}

func TestTheSchemaFileIsUpToDate(t *testing.T) {
	t.Parallel()
	if !bytes.Equal(must(os.ReadFile(schemaFile)), Schema()) {
		t.Errorf("%s is out of date; write it with `fivedice list --schema`", schemaFile)
	}
}

func TestTheSchemaTakesTheBuiltInExperiments(t *testing.T) {
	t.Parallel()
	for _, builtIn := range BuiltIns(builtInFiles) {
		if err := validate(string(builtIn.YAML)); err != nil {
			t.Errorf("%s: %v", builtIn.Name, err)
		}
		if err := validate(savedText(must(Load(builtInFiles, builtIn.Name, Flags{})))); err != nil {
			t.Errorf("%s, as saved: %v", builtIn.Name, err)
		}
	}
}

func TestTheSchemaRefusesMistakes(t *testing.T) {
	t.Parallel()
	for _, wrong := range []string{
		cleanWith("[1, 6]", "[1, 7]"),
		cleanWith("games:", "gmes:"),
		cleanWith("stop_at: 600", "chase_yacht"),
		clean + "rules: {track: 21}",
		clean + "rules: {joker: free}",
		clean + "start: {upper: 20}",
	} {
		if validate(wrong) == nil {
			t.Errorf("the schema takes\n%s", wrong)
		}
	}
}
