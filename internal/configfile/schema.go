package configfile

import (
	"encoding/json"
	"maps"
	"math"

	"fivedice/internal/games"
	"fivedice/internal/limits"
	"fivedice/internal/registry"
	"fivedice/internal/setting"
)

// Schema returns the JSON Schema of configs, for editors. It describes the usual spelling of
// keys and names; [Load] and [Read] take more.
func Schema() []byte {
	typed := &schema{Type: "string", Pattern: `^[-+$\d]`}
	root := &schema{
		Dialect:     "https://json-schema.org/draft/2020-12/schema",
		Description: "A fivedice experiment",
		Defs:        properties{typedDef: typed.described("a number as text, a range or a $variable")},
	}
	for _, catalogue := range games.Catalogues() {
		root.Defs[strategyDef(catalogue)] = strategySchema(catalogue, nil)
		root.Defs[opponentDef(catalogue)] = strategySchema(catalogue, properties{startKey: ownStartSchema(catalogue)})
		root.AnyOf = append(root.AnyOf, experimentSchema(catalogue))
	}
	data, _ := json.MarshalIndent(root, "", " ") // Strings and finite numbers always marshal.
	return append(data, '\n')
}

// typedDef names the definition of text that stands for a number or a list, such as 1M, 5-9 or $t.
const typedDef = "typed"

func strategyDef(catalogue *registry.Catalogue) string { return catalogue.Name + "-strategy" }

func opponentDef(catalogue *registry.Catalogue) string { return catalogue.Name + "-opponent" }

func ownStartSchema(catalogue *registry.Catalogue) *schema {
	inProgress := settingsSchema(catalogue.PositionKeys)
	finished := object(properties{
		startScoreKey: integerIn(-maxScore, maxScore).described("the final score"),
		startOverKey:  ofType("boolean").described("the opponent's game has ended"),
	}, startScoreKey, startOverKey)
	return anyOf(inProgress, finished).described("the position that this opponent starts from")
}

func experimentSchema(catalogue *registry.Catalogue) *schema {
	preset := anyOf(oneOfWords(catalogue.Presets...), reference(typedDef))
	rules := settingsSchema(catalogue.HouseRules)
	for key, rule := range rules.Properties {
		rules.Properties[key] = anyOf(rule, reference(typedDef)).described(rule.Description)
	}
	rules.Properties[presetKey] = preset
	start := settingsSchema(catalogue.PositionKeys)
	tournament := object(properties{"seats": integerIn(minSeats, limits.MaxSeats)}, "seats")
	until := object(properties{untilCI: ofType("number"), untilDiff: ofType("number")})
	atLeast := object(properties{goalAtLeast: integerIn(-maxScore, maxScore)}, goalAtLeast)
	maximize := object(properties{"maximize": anyOf(oneOfWords(goalMean, goalWinShare), atLeast)}, "maximize")

	return object(properties{
		"name":       ofType("string").described("names the results folder"),
		"title":      ofType("string").described("the heading of the page and the charts"),
		"game":       oneOfWords(catalogue.Name),
		"rules":      anyOf(preset, rules).described("a preset, or a preset and house rules"),
		"games":      integerIn(1, limits.MaxGames).described("games for each strategy"),
		"seed":       integerIn(0, math.MaxUint64),
		"start":      start.described("the position that every game starts from"),
		"strategies": listOf(reference(strategyDef(catalogue))),
		"opponents":  listOf(reference(opponentDef(catalogue))),
		"tournament": tournament.described("every combination of the strategies"),
		"until":      until.described("stop once the 95% half-width of every difference, or with ci of every mean too, is this small"),
		"vary":       ofType("object").described("variables that stand in rules: a list, or {from, to, step}"),
		"regret":     ofType("boolean").described("report what each strategy loses to the best player"),
		"exact":      ofType("boolean").described("compute exact distributions"),
		"tune":       anyOf(maximize, atLeast),
	}, "game", "strategies")
}

func settingsSchema(infos []setting.Info) *schema {
	keys := properties{}
	for _, info := range infos {
		value := settingSchema(info)
		if info.DefaultWord != "" {
			value = anyOf(value, oneOfWords(info.DefaultWord))
		}
		keys[info.Key] = value.described(info.Help)
	}
	return object(keys)
}

func settingSchema(info setting.Info) *schema {
	number := integerIn(float64(info.Low), float64(info.High))
	switch info.Kind {
	case setting.Number:
		if words := info.Vocabulary.Names(); len(words) > 0 {
			return anyOf(number, oneOfWords(words...))
		}
		return number
	case setting.Flag:
		return ofType("boolean")
	case setting.Word:
		return oneOfWords(info.Vocabulary.Names()...)
	case setting.Words:
		return listOf(oneOfWords(info.Vocabulary.Names()...))
	case setting.Numbered:
		if info.Index.AsList {
			return anyOf(listOf(number), ofType("object"))
		}
		return ofType("object")
	default:
		panic(unknownKindError(info.Key))
	}
}

// strategySchema describes a strategy that may have some extra keys, beside the usual ones.
func strategySchema(catalogue *registry.Catalogue, extraKeys properties) *schema {
	typed := reference(typedDef)
	box := anyOf(oneOfWords(catalogue.Boxes.Names()...), typed)
	habits := []*schema{typed}
	for _, info := range catalogue.Habits {
		if info.Takes == registry.TakesNothing {
			habits = append(habits, oneOfWords(info.Name).described(info.Help))
		}
		number := integerIn(float64(info.Low), float64(info.High))
		value := habitValues[info.Takes].schema(number, box).described(info.Help)
		habits = append(habits, object(properties{info.Name: value, whenKey: ofType("string")}, info.Name))
	}
	weights := properties{}
	for _, feature := range catalogue.Weights {
		weights[feature.Name] = anyOf(ofType("number"), typed).described(feature.Help)
	}
	program := object(properties{
		"command": ofType("array"),
		"dir":     ofType("string"),
		"timeout": anyOf(ofType("number"), typed),
		"watch":   ofType("boolean"),
	}, "command")
	share := &schema{Type: "number", Minimum: new(0.0), Maximum: new(1.0)}
	// Any text may name an earlier strategy; the list of players is for completion.
	player := anyOf(oneOfWords(playerNames(catalogue)...), ofType("string"))
	habitList := anyOf(listOf(anyOf(habits...)), typed)

	keys := properties{
		"name":     ofType("string"),
		"play":     anyOf(player, program),
		"habits":   habitList.described("habits that come before those of the strategy in play"),
		"then":     habitList.described("habits that come after those of the strategy in play, as tie-breaks"),
		"mistakes": anyOf(share, typed).described("the share of moves chosen at random"),
		"adapt":    anyOf(ofType("boolean"), typed).described("whether Yacht's optimal plans around the habits"),
		"score":    integerIn(1, maxScore).described("what target aims at"),
		"model":    ofType("string").described("a model file for expert"),
		"weights":  object(weights),
		"vary":     ofType("object").described("variables: a list, {from, to, step} or {choose, of}"),
	}
	maps.Copy(keys, extraKeys)
	return anyOf(player, object(keys))
}

// schema is the part of JSON Schema that configs need. Its fields are that standard's keywords.
type schema struct {
	Dialect              string     `json:"$schema,omitempty"`
	Ref                  string     `json:"$ref,omitempty"`
	Description          string     `json:"description,omitempty"`
	Type                 string     `json:"type,omitempty"`
	Enum                 []string   `json:"enum,omitempty"`
	Pattern              string     `json:"pattern,omitempty"`
	Minimum              *float64   `json:"minimum,omitempty"`
	Maximum              *float64   `json:"maximum,omitempty"`
	Items                *schema    `json:"items,omitempty"`
	Properties           properties `json:"properties,omitempty"`
	Required             []string   `json:"required,omitempty"`
	AdditionalProperties *bool      `json:"additionalProperties,omitempty"`
	AnyOf                []*schema  `json:"anyOf,omitempty"`
	Defs                 properties `json:"$defs,omitempty"`
}

type properties map[string]*schema

// object describes a mapping that has no keys but these.
func object(keys properties, required ...string) *schema {
	return &schema{Type: "object", Properties: keys, Required: required, AdditionalProperties: new(false)}
}

func anyOf(choices ...*schema) *schema { return &schema{AnyOf: choices} }

func orNever(number *schema) *schema { return anyOf(number, oneOfWords(never)) }

func listOf(items *schema) *schema { return &schema{Type: "array", Items: items} }

func oneOfWords(words ...string) *schema { return &schema{Enum: words} }

func ofType(name string) *schema { return &schema{Type: name} }

func reference(definition string) *schema { return &schema{Ref: "#/$defs/" + definition} }

// integerIn also admits variables, and the numbers that YAML reads as text, such as 1M.
func integerIn(low, high float64) *schema {
	return anyOf(&schema{Type: "integer", Minimum: &low, Maximum: &high}, reference(typedDef))
}

// described returns a copy of the schema with a description.
func (s *schema) described(description string) *schema {
	result := *s
	result.Description = description
	return &result
}
