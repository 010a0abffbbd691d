package expert

import "fivedice/sim/express"

// The preset easy is only standard with another penalty, so one game can be written in two ways.
const (
	standardPreset = "standard"
	easyPreset     = "easy"
)

// SameGame reports whether two rule sets are one game, however each is written.
// A model that was trained for one then serves for the other.
func SameGame(a, b express.Rules) bool { return withoutEasy(a) == withoutEasy(b) }

// PresetOf returns the name of the preset that is the same game as the rules, if there is one.
// Built-in models are filed under that name.
func PresetOf(rules express.Rules) (name string, found bool) {
	for _, name := range express.Presets() {
		preset, _ := express.Preset(name)
		if SameGame(rules, preset) {
			return name, true
		}
	}
	return "", false
}

// withoutEasy rewrites rules that are based on easy as house rules over standard.
func withoutEasy(rules express.Rules) express.Rules {
	if rules.Name() != easyPreset {
		return rules
	}
	rewritten, _ := express.Preset(standardPreset)
	for _, field := range express.HouseRuleFields() {
		field.Set(&rewritten, field.Get(&rules))
	}
	return rewritten
}
