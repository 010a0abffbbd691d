package games_test

import (
	"errors"
	"reflect"
	"testing"

	"fivedice/internal/games"
	"fivedice/internal/setting"
	"fivedice/strategies"
)

// A field without a row would be missing from results, and from the identity of a stored run.
func TestEveryFieldOfTheRulesHasAHouseRule(t *testing.T) {
	t.Parallel()
	for _, catalogue := range games.Catalogues() {
		rules := must(games.Open(catalogue.Name, games.Keys{Preset: catalogue.Presets[0]})).RuleSet()
		exported := 0
		for field := range reflect.TypeOf(rules).Elem().Fields() {
			if field.IsExported() {
				exported++
			}
		}
		if exported != len(catalogue.HouseRules) {
			t.Errorf("%s has %d fields, and the house rules %v", catalogue.Name, exported, catalogue.HouseRules)
		}
	}
}

func TestAHouseRuleIsCheckedAndReportedUnderItsOwnKey(t *testing.T) {
	t.Parallel()
	for _, catalogue := range games.Catalogues() {
		for _, info := range catalogue.HouseRules {
			open := func(value setting.Value) (games.Game, error) {
				setup := games.Keys{Preset: catalogue.Presets[0], HouseRules: map[string]setting.Value{info.Key: value}}
				if info.OnlyPreset != "" {
					setup.Preset = info.OnlyPreset
				}
				return games.Open(catalogue.Name, setup)
			}
			unusual, impossible := valuesFor(info)
			differences := must(open(unusual)).RuleSet().HouseRules()
			if unusual.Flag && len(differences) == 0 { // The preset has this rule on.
				differences = must(open(setting.Value{})).RuleSet().HouseRules()
			}
			if len(differences) != 1 || differences[info.Key] == "" {
				t.Errorf("setting %s changes %v", info.Key, differences)
			}
			_, err := open(impossible)
			if located, ok := errors.AsType[*setting.Error](err); !ok || located.Key != info.Key {
				t.Errorf("an impossible %s gives %v", info.Key, err)
			}
		}
	}
}

// valuesFor returns a value that a house rule takes but no preset has, and one that it does not take.
func valuesFor(info setting.Info) (unusual, impossible setting.Value) {
	impossible = setting.Value{Words: []string{"no such word"}}
	switch info.Kind {
	case setting.Number:
		return setting.Value{Number: info.High}, setting.Value{Number: info.High + 1}
	case setting.Numbered:
		first := info.Index.First
		return setting.Value{ByNumber: map[int]int{first: info.High}}, setting.Value{ByNumber: map[int]int{first: info.Low - 1}}
	case setting.Word, setting.Words:
		names := info.Vocabulary.Names()
		return setting.Value{Words: names[len(names)-1:]}, impossible
	case setting.Flag:
	}
	return setting.Value{Flag: true}, impossible
}

func TestEveryRowIsDescribedAndNamedOnce(t *testing.T) {
	t.Parallel()
	for _, catalogue := range games.Catalogues() {
		seen := map[string]bool{}
		check := func(kind, name, help string) {
			if name == "" || help == "" || seen[kind+name] {
				t.Errorf("%s: the %s %q lacks a name of its own, or help", catalogue.Name, kind, name)
			}
			seen[kind+name] = true
		}
		for _, player := range catalogue.Players {
			check("player", player.Name, player.Help)
		}
		for _, named := range catalogue.Strategies {
			check("player", named.Name, named.Help)
		}
		for _, h := range catalogue.Habits {
			check("habit", h.Name, h.Help)
		}
		for _, variable := range catalogue.Variables {
			check("variable", variable.Name, variable.Help)
		}
		for _, info := range catalogue.HouseRules {
			check("house rule", info.Key, info.Help)
		}
	}
}

func TestAnUnknownPlayerOrAMisplacedParameterIsAnError(t *testing.T) {
	t.Parallel()
	for _, catalogue := range games.Catalogues() {
		game := must(games.Open(catalogue.Name, games.Keys{Preset: catalogue.Presets[0]}))
		for _, spec := range []strategies.Spec{
			{},
			{Player: "nobody"},
			{Player: "greedy", Score: 100},
			{Player: "greedy", Model: []byte{}},
			{Player: "greedy", Weights: map[string]float64{"short": 1}},
		} {
			if _, err := game.Check(spec); err == nil {
				t.Errorf("%s takes %+v", catalogue.Name, spec)
			}
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
