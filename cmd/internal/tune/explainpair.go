package tune

import (
	"cmp"
	"reflect"
	"slices"

	"fivedice/cmd/internal/store"
	"fivedice/internal/configfile"
	"fivedice/internal/expression"
	"fivedice/internal/registry"
	"fivedice/internal/spelling"
	"fivedice/strategies"
)

// PairToExplain returns a config with just a base and a strategy, in that order. If over is empty, the base
// is that of the strategy's effect.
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

// baseOf returns the one of some strategies over which a run measures a strategy's effect: see sim.Effect.
// It returns nil if the strategy adds habits to none.
func baseOf(catalogue *registry.Catalogue, strategy strategies.Spec, all []strategies.Spec) *strategies.Spec {
	addedTo := func(spec, base strategies.Spec) []int {
		if spec.Adapt != base.Adapt && len(base.Habits) > 0 {
			return nil
		}
		return addedHabits(catalogue, spec, base)
	}
	var nearest, named *strategies.Spec
	var fewest []int
	for i, other := range all {
		added := addedTo(strategy, other)
		if len(added) == 0 {
			continue
		}
		// A sweep asks what its own habit is worth, so a nearer point of it takes the place of the named base.
		isSameSweep := strategy.Sweep != nil && other.Sweep != nil && strategy.Sweep.Name == other.Sweep.Name
		if other.Name == strategy.Over || (named != nil && isSameSweep && len(addedTo(other, *named)) > 0) {
			named = &all[i]
		}
		if nearest == nil || len(added) < len(fewest) || (len(added) == len(fewest) && areFirst(added) && !areFirst(fewest)) {
			nearest, fewest = &all[i], added
		}
	}
	return cmp.Or(named, nearest)
}

// areFirst reports whether some ascending places are the first ones of their list.
func areFirst(places []int) bool { return places[len(places)-1] == len(places)-1 }

// addedHabits returns the places of a strategy's habits that a base lacks. It returns none unless the
// two are otherwise the same, but that the strategy alone may adapt.
func addedHabits(catalogue *registry.Catalogue, strategy, base strategies.Spec) []int {
	strategy, base = writtenOut(catalogue, strategy), writtenOut(catalogue, base)
	player := func(s strategies.Spec) strategies.Spec {
		return strategies.Spec{
			Player: s.Player, Program: s.Program, Mistakes: s.Mistakes, Score: s.Score, Model: s.Model, Weights: s.Weights,
		}
	}
	if !reflect.DeepEqual(player(strategy), player(base)) || (adapts(base) && !strategy.Adapt) {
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

// adapts reports whether a strategy plans around any habits.
func adapts(spec strategies.Spec) bool { return spec.Adapt && len(spec.Habits) > 0 }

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

// onlyWhen returns a habit under one more condition.
func onlyWhen(habit strategies.Habit, condition registry.Condition) strategies.Habit {
	if habit.When == "" {
		habit.When = condition.When
	} else {
		habit.When = expression.Both(habit.When, condition.When)
	}
	return habit
}
