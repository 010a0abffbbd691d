package configs

import (
	"encoding/json"

	"fivedice/sim"
	"fivedice/sim/yacht"
	"fivedice/strategies"
)

// schema is the part of JSON Schema that configs need.
type schema struct {
	Dialect     string             `json:"$schema,omitempty"`
	Ref         string             `json:"$ref,omitempty"`
	Description string             `json:"description,omitempty"`
	Type        string             `json:"type,omitempty"`
	Enum        []string           `json:"enum,omitempty"`
	Pattern     string             `json:"pattern,omitempty"`
	Minimum     *float64           `json:"minimum,omitempty"`
	Maximum     *float64           `json:"maximum,omitempty"`
	Items       *schema            `json:"items,omitempty"`
	Properties  map[string]*schema `json:"properties,omitempty"`
	Required    []string           `json:"required,omitempty"`
	Others      *bool              `json:"additionalProperties,omitempty"`
	AnyOf       []*schema          `json:"anyOf,omitempty"`
	Defs        map[string]*schema `json:"$defs,omitempty"`
}

type keys = map[string]*schema

func object(properties keys, required ...string) *schema {
	return &schema{Type: "object", Properties: properties, Required: required, Others: new(false)}
}

func anyOf(choices ...*schema) *schema { return &schema{AnyOf: choices} }

func listOf(items *schema) *schema { return &schema{Type: "array", Items: items} }

func oneOfWords(words ...string) *schema { return &schema{Enum: words} }

func ofType(name string) *schema { return &schema{Type: name} }

func (s *schema) described(description string) *schema {
	s.Description = description
	return s
}

// wholeIn also admits the numbers that YAML reads as text, such as 1M, and variables.
func wholeIn(low, high float64) *schema {
	return anyOf(&schema{Type: "integer", Minimum: &low, Maximum: &high}, &schema{Ref: "#/$defs/typed"})
}

// Schema returns the JSON Schema of configs, for editors. It describes the usual
// spelling of keys and names; the program itself takes more.
func Schema() []byte {
	root := &schema{
		Dialect: "https://json-schema.org/draft/2020-12/schema", Description: "A fivedice experiment",
		Defs: keys{"typed": {Type: "string", Pattern: `^[-+$\d]`, Description: "a number as text, a range or a $variable"}},
	}
	for _, c := range strategies.Catalogues() {
		root.Defs[c.Game+"-strategy"] = strategySchema(c)
		root.AnyOf = append(root.AnyOf, experimentSchema(c))
	}
	data, _ := json.MarshalIndent(root, "", " ") // Strings and finite numbers always marshal.
	return append(data, '\n')
}

const large = 1_000_000

func boxSchema() *schema { return oneOfWords(boxNames(1<<(yacht.Yacht+1) - 1)...) }

func experimentSchema(c *strategies.Catalogue) *schema {
	rules := keys{"preset": oneOfWords(c.Presets...)}
	for _, key := range c.HouseRules {
		rules[key] = wholeIn(0, large)
	}
	start := keys{"rows": listOf(wholeIn(0, 10)), "fifth": ofType("object")}
	if c.Game == "yacht" {
		rules["joker"] = oneOfWords(jokers...)
		start = keys{"open": listOf(boxSchema()), "upper": wholeIn(0, 105), "score": wholeIn(0, large), "yacht_made": ofType("boolean")}
	} else {
		rules["may_stop"], rules["points"] = ofType("boolean"), anyOf(listOf(wholeIn(0, large)), ofType("object"))
	}
	players := listOf(&schema{Ref: "#/$defs/" + c.Game + "-strategy"})
	atLeast := object(keys{"at_least": wholeIn(-large, large)}, "at_least")
	return object(keys{
		"name":       ofType("string").described("names the results folder"),
		"game":       oneOfWords(c.Game),
		"rules":      anyOf(oneOfWords(c.Presets...), object(rules)).described("a preset, or a preset and house rules"),
		"games":      wholeIn(1, sim.MaxGames).described("games for each strategy"),
		"seed":       wholeIn(0, 1<<64),
		"start":      object(start).described("the position that every game starts from"),
		"strategies": players,
		"opponents":  players,
		"tournament": object(keys{"seats": wholeIn(2, sim.MaxSeats)}, "seats").described("every combination of the strategies"),
		"until":      object(keys{"ci": ofType("number")}, "ci").described("stop once every 95% half-width is this small"),
		"regret":     ofType("boolean").described("book each strategy's mistakes against the best player"),
		"exact":      ofType("boolean").described("compute exact distributions"),
		"tune":       anyOf(object(keys{"maximize": anyOf(oneOfWords("mean", "win_share"), atLeast)}, "maximize"), atLeast),
	}, "game", "strategies")
}

func strategySchema(c *strategies.Catalogue) *schema {
	typed := &schema{Ref: "#/$defs/typed"}
	habits, weights := []*schema{typed}, keys{}
	for _, h := range c.Habits {
		if h.Takes == strategies.TakesNothing {
			habits = append(habits, oneOfWords(h.Name).described(h.Help))
		}
		habits = append(habits, object(keys{h.Name: habitSchema(&h).described(h.Help), "when": ofType("string")}, h.Name))
	}
	for _, f := range c.Features {
		weights[f.Name] = anyOf(ofType("number"), typed).described(f.Help)
	}
	program := object(keys{
		"command": ofType("array"), "dir": ofType("string"), "timeout": anyOf(ofType("number"), typed), "watch": ofType("boolean"),
	}, "command")
	var players []string
	for _, p := range c.Players {
		players = append(players, p.Name)
	}
	// Any text may name an earlier strategy; the list of players is for completion.
	player := anyOf(oneOfWords(players...), ofType("string"))
	return anyOf(player, object(keys{
		"name": ofType("string"), "play": anyOf(player, program), "habits": anyOf(listOf(anyOf(habits...)), typed),
		"mistakes": anyOf(&schema{Type: "number", Minimum: new(0.0), Maximum: new(1.0)}, typed).described("the share of moves chosen at random"),
		"score":    wholeIn(1, large).described("what target aims at"), "model": ofType("string").described("a model file for expert"),
		"weights": object(weights), "vary": ofType("object").described("variables: a list, {from, to, step} or {choose, of}"),
	}))
}

func habitSchema(h *strategies.HabitInfo) *schema {
	number, typed := wholeIn(float64(h.Low), float64(h.High)), &schema{Ref: "#/$defs/typed"}
	threshold := anyOf(number, oneOfWords(never))
	return map[strategies.Takes]*schema{
		strategies.TakesNothing:    anyOf(ofType("boolean"), ofType("null")),
		strategies.TakesNumber:     number,
		strategies.TakesThreshold:  threshold,
		strategies.TakesNumbers:    anyOf(listOf(number), number),
		strategies.TakesLead:       object(keys{"by": threshold, "at_least": threshold}),
		strategies.TakesBox:        anyOf(boxSchema(), typed),
		strategies.TakesBoxes:      anyOf(listOf(anyOf(boxSchema(), typed)), typed),
		strategies.TakesExpression: ofType("string"),
	}[h.Takes]
}
