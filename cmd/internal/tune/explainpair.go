package tune

import (
	"reflect"
	"regexp"
	"slices"

	"fivedice/cmd/internal/store"
	"fivedice/internal/configfile"
	"fivedice/internal/registry"
	"fivedice/internal/spelling"
	"fivedice/strategies"
)

// PairToExplain returns a config with just a base and a strategy, in that order. If over is empty, the base
// is the one that the strategy adds its habits to.
func PairToExplain(config *configfile.Config, name, over string) (*configfile.Config, error) {
	lineup, err := config.Lineup()
	if err != nil {
		return nil, err
	}
	names := lineup.Names()
	switch {
	case name == "":
		return nil, store.Refuse("explain needs --strategy, one of %q", names)
	case !slices.Contains(names, name):
		return nil, store.Refuse("--strategy: %v", spelling.Unknown("strategy", name, names))
	case over != "" && !slices.Contains(names, over):
		return nil, store.Refuse("--over: %v", spelling.Unknown("strategy", over, names))
	case over == name:
		return nil, store.Refuse("--over must name another strategy than --strategy does")
	}
	strategy := lineup.Strategies[slices.Index(names, name)]
	var base *strategies.Spec
	if over != "" {
		base = &lineup.Strategies[slices.Index(names, over)]
	} else if base = baseOf(config.Game.Catalogue(), strategy, lineup.Strategies); base == nil {
		return nil, store.Refuse("%q adds habits to none of the other strategies; "+
			"add the one without its habits to the config, or name another with --over", name)
	}
	for _, spec := range []strategies.Spec{*base, strategy} {
		if watches, _ := config.Game.Check(spec); watches && lineup.Seats > 0 {
			return nil, store.Refuse("%q watches its opponents, so explain needs fixed opponents, not a tournament", spec.Name)
		}
	}
	return config.Pair(*base, strategy), nil
}

// baseOf returns the one of some strategies that a strategy was built on, or else the one that lacks the
// fewest of its habits. It returns nil if the strategy adds habits to none.
func baseOf(catalogue *registry.Catalogue, strategy strategies.Spec, all []strategies.Spec) *strategies.Spec {
	var nearest *strategies.Spec
	fewest := 0
	for i, other := range all {
		added := len(addedHabits(catalogue, strategy, other))
		switch {
		case added == 0:
		case other.Name == strategy.Over:
			return &all[i]
		case nearest == nil || added < fewest:
			nearest, fewest = &all[i], added
		}
	}
	return nearest
}

// addedHabits returns the places of a strategy's habits that a base lacks. It returns none unless the
// two are otherwise the same, apart from whether they adapt.
func addedHabits(catalogue *registry.Catalogue, strategy, base strategies.Spec) []int {
	strategy, base = writtenOut(catalogue, strategy), writtenOut(catalogue, base)
	player := func(s strategies.Spec) strategies.Spec {
		return strategies.Spec{
			Player: s.Player, Program: s.Program, Mistakes: s.Mistakes, Score: s.Score, Model: s.Model, Weights: s.Weights,
		}
	}
	if !reflect.DeepEqual(player(strategy), player(base)) {
		return nil
	}
	// Habits are mostly added in front, so the base's are matched from the back.
	var added []int
	unmatched := base.Habits
	for place, habit := range slices.Backward(strategy.Habits) {
		if last := len(unmatched) - 1; last >= 0 && catalogue.Label(unmatched[last]) == catalogue.Label(habit) {
			unmatched = unmatched[:last]
		} else {
			added = append(added, place)
		}
	}
	if len(unmatched) > 0 {
		return nil
	}
	slices.Reverse(added)
	return added
}

// writtenOut returns a strategy with the player and the habits of its ready-made strategy, if it plays one.
func writtenOut(catalogue *registry.Catalogue, spec strategies.Spec) strategies.Spec {
	for _, named := range catalogue.Strategies {
		if named.Name == spec.Player {
			spec.Player = named.Player
			spec.Habits = slices.Concat(spec.Habits, named.Habits)
		}
	}
	return spec
}

// bindsLoosely matches what may bind less tightly than &&.
var bindsLoosely = regexp.MustCompile(`[|?;{]|\bor\b`)

// onlyWhen returns a habit under one more condition.
func onlyWhen(habit strategies.Habit, condition registry.Condition) strategies.Habit {
	switch {
	case habit.When == "":
		habit.When = condition.When
	case bindsLoosely.MatchString(habit.When):
		habit.When = "(" + habit.When + ") && " + condition.When
	default:
		habit.When += " && " + condition.When
	}
	return habit
}
