package configfile

import (
	"reflect"
	"slices"

	"fivedice/internal/registry"
	"fivedice/strategies"
)

// This file says over which strategy the habits of each are measured.

// withPlainBases sets Over for the specs that play a built-in player or strategy, if that is among them.
// It goes by what they are made of, since a saved config writes a built-in strategy out in full.
func (c *Config) withPlainBases(specs []strategies.Spec) []strategies.Spec {
	var plain []strategies.Spec
	for _, spec := range specs {
		isIt := func(builtIn registry.NamedStrategy) bool { return playAlike(readyMadeSpec(builtIn), spec) }
		isPlayer := playAlike(strategies.Spec{Player: spec.Player}, spec)
		isBuiltIn := isPlayer || slices.ContainsFunc(c.Game.Catalogue().Strategies, isIt)
		if isBuiltIn && spec.Sweep == nil {
			plain = append(plain, spec)
		}
	}
	slices.SortStableFunc(plain, func(a, b strategies.Spec) int { return len(b.Habits) - len(a.Habits) })
	for i, spec := range specs {
		base := slices.IndexFunc(plain, func(base strategies.Spec) bool { return addsHabitsAround(spec, base) })
		if spec.Over == "" && base >= 0 {
			specs[i].Over = plain[base].Name
		}
	}
	return specs
}

// addsHabitsAround reports whether a spec is the base, with more habits before or after those.
func addsHabitsAround(spec, base strategies.Spec) bool {
	added := len(spec.Habits) - len(base.Habits)
	for first := 0; added > 0 && first <= added; first++ {
		inner := spec
		inner.Habits = spec.Habits[first : first+len(base.Habits)]
		if playAlike(inner, base) {
			return true
		}
	}
	return false
}

// playAlike reports whether two specs are made of the same.
func playAlike(a, b strategies.Spec) bool {
	makeup := func(spec strategies.Spec) strategies.Spec {
		spec.Name = ""
		spec.Over = ""
		spec.Sweep = nil
		spec.Added = false
		if len(spec.Habits) == 0 {
			spec.Habits = nil
		}
		if len(spec.Weights) == 0 {
			spec.Weights = nil
		}
		return spec
	}
	return reflect.DeepEqual(makeup(a), makeup(b))
}

// forgetAbsentBases clears Over wherever it names no earlier strategy. No entry may be a sweep.
func (c *Config) forgetAbsentBases() {
	var names []string
	for i, e := range c.entries {
		s := e.strategies[0]
		if !slices.Contains(names, s.Over) {
			s.Over = ""
		}
		names = append(names, s.Name)
		c.entries[i] = entry{strategies: []strategy{s}}
	}
}
