package configs

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"
)

// asJSON makes YAML's keys text, as an editor does before it checks a file.
func asJSON(n *yaml.Node) []byte {
	var parts [][]byte
	for i, child := range n.Content {
		if n.Kind != yaml.MappingNode {
			parts = append(parts, asJSON(child))
		} else if i%2 == 1 {
			parts = append(parts, bytes.Join([][]byte{must(json.Marshal(n.Content[i-1].Value)), asJSON(child)}, []byte(":")))
		}
	}
	switch joined := string(bytes.Join(parts, []byte(","))); {
	case n.Kind == yaml.DocumentNode:
		return parts[0]
	case n.Kind == yaml.AliasNode:
		return asJSON(n.Alias)
	case n.Kind == yaml.MappingNode:
		return []byte("{" + joined + "}")
	case n.Kind == yaml.SequenceNode:
		return []byte("[" + joined + "]")
	case n.ShortTag() == "!!str":
		return must(json.Marshal(n.Value))
	}
	return []byte(n.Value)
}

func TestTheSchemaTakesTheBuiltInExperiments(t *testing.T) {
	if !bytes.Equal(must(os.ReadFile("fivedice.schema.json")), Schema()) {
		t.Error("fivedice.schema.json is out of date; write it with `fivedice list --schema`")
	}
	schema := jsonschema.NewCompiler().MustCompile("fivedice.schema.json")
	validate := func(text []byte) error {
		var document yaml.Node
		if err := yaml.Unmarshal(text, &document); err != nil {
			t.Fatal(err)
		}
		return schema.Validate(must(jsonschema.UnmarshalJSON(bytes.NewReader(asJSON(&document)))))
	}
	for _, b := range BuiltIns() {
		for _, text := range [][]byte{b.YAML, saved(must(Load(b.Name, Flags{})))} {
			if err := validate(text); err != nil {
				t.Errorf("%s: %v", b.Name, err)
			}
		}
	}
	for _, wrong := range [][2]string{{"[1, 6]", "[1, 7]"}, {"games:", "gmes:"}, {"stop_at: 600", "chase_yacht"}} {
		if validate([]byte(strings.Replace(clean, wrong[0], wrong[1], 1))) == nil {
			t.Errorf("the schema takes %s", wrong[1])
		}
	}
}

// Whatever is read must be saved as a config of the same experiment.
func FuzzConfig(f *testing.F) {
	for _, b := range BuiltIns() {
		f.Add(b.YAML)
	}
	f.Add([]byte(clean))
	f.Add([]byte(`{game: yacht, rules: {preset: yahtzee, joker: free}, start: {open: [aces, chance], upper: 20}, regret: yes, until: {ci: 1},
		strategies: [{name: "null", play: target, score: 60}, {name: "<<", play: {command: [a, "b c"]}, habits: [{prefer: fills, when: upper > 3}]}]}`))
	f.Add([]byte("{game: express, rules: {points: 1-6}, tune: {at_least: -5}, strategies: [{play: weighted, weights: {short: 1e-3}, mistakes: 5%}]}"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if bytes.Contains(bytes.ToLower(data), []byte("model")) {
			t.Skip("it would read a file")
		}
		c, err := readText(string(data))
		if err != nil {
			return
		}
		again, err := readText(string(saved(c)))
		if err != nil || again.Identity() != c.Identity() || again.Games != c.Games || again.Goal != c.Goal {
			t.Errorf("it is saved as another experiment (%v):\n%s", err, saved(c))
		}
	})
}

func FuzzPosition(f *testing.F) {
	f.Add("fives,sixes", "50", "140", "12556")
	f.Add("0,0,3,6,8,9,7,5,0,0,0", "1:7,2:5,6:7", "", "1,2,4,4,6")
	f.Add("7:2", "６：１", "-1", "1-5")
	f.Fuzz(func(t *testing.T, a, b, c, faces string) {
		for game, position := range map[string]map[string]string{"yacht": {"open": a, "upper": b, "score": c}, "express": {"rows": a, "fifth": b}} {
			if table, err := NewTable(game, Flags{}, position); err == nil && table.start != nil {
				if again, err := readTable(game, nil, table.start, Flags{}); err != nil || again.start.label() != table.start.label() {
					t.Errorf("%v does not read back: %v", position, err)
				}
			}
		}
		if hand, err := Dice("dice", faces); err == nil && must(Dice("dice", hand.String())) != hand {
			t.Errorf("%q does not read back", faces)
		}
	})
}
