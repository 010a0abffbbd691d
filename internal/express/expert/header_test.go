package expert

import (
	"encoding/json"
	"reflect"
	"testing"

	"fivedice/sim/express"
)

// change gives a field of the rules another value, close to the one that it has.
func change(t *testing.T, field reflect.Value) {
	t.Helper()
	switch {
	case field.Kind() == reflect.Bool:
		field.SetBool(!field.Bool())
	case field.CanInt():
		field.SetInt(field.Int() + 1)
	case field.CanUint():
		field.SetUint(field.Uint() + 1)
	case field.Kind() == reflect.Array:
		change(t, field.Index(0))
	default:
		t.Fatalf("this test cannot change a %v; add a case for it", field.Type())
	}
}

// The fields are found by reflection, so a new house rule is tested as soon as it exists.
func TestAHeaderKeepsEveryHouseRule(t *testing.T) {
	t.Parallel()
	for field := range reflect.TypeFor[express.Rules]().Fields() {
		if !field.IsExported() {
			if field.Name != "preset" {
				t.Errorf("a model's header cannot record the unexported field %s of the rules", field.Name)
			}
			continue
		}
		rules, _ := express.Preset("boxed")
		change(t, reflect.ValueOf(&rules).Elem().FieldByIndex(field.Index))
		if got, err := rulesByWayOfJSON(newHeader(rules, Objective{}, Training{})); err != nil || got != rules {
			t.Errorf("%s: got %+v, %v, want %+v", field.Name, got, err, rules)
		}
	}
}

func rulesByWayOfJSON(written header) (express.Rules, error) {
	line, err := json.Marshal(written)
	if err != nil {
		return express.Rules{}, err
	}
	var read header
	if err := json.Unmarshal(line, &read); err != nil {
		return express.Rules{}, err
	}
	return read.rules()
}

func TestTheFourHouseRulesOfFormat1AreWrittenInIt(t *testing.T) {
	t.Parallel()
	rules, _ := express.Preset("boxed")
	rules.Points[0] = 90
	rules.Penalty = 50
	rules.Track = 3
	rules.MayStop = true
	line, err := json.Marshal(newHeader(rules, Objective{Chance: true, Target: 5}, Training{Seed: 1, Rounds: 2}))
	const want = `{"format":1,"rules":"boxed","points":[90,70,60,50,40,30,40,50,60,70,100],"penalty":50,"track":3,` +
		`"may_stop":true,"objective":{"chance":true,"target":5},"training":{"seed":1,"rounds":2}}`
	if err != nil || string(line) != want {
		t.Errorf("got %s, %v, want %s", line, err, want)
	}
}
