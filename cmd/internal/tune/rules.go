package tune

import (
	"context"
	"slices"

	"fivedice/cmd/internal/listsearch"
	"fivedice/internal/registry"
	"fivedice/strategies"
)

// ruleBook numbers the rules that a search meets, so that a list of them is a listsearch.List. The plain
// habits come first. The numbers depend only on the results of the races, so they need not be saved.
type ruleBook struct {
	habits     []strategies.Habit
	conditions []registry.Condition
	rules      []registry.Rule
	// allows reports whether the game takes a habit, and so many conditions are not too many beside its own.
	allows func(habit strategies.Habit, conditions int) bool
}

// raceLists searches by playing games.
func (d *discoverer) raceLists(ctx context.Context) ([]foundList, error) {
	book := &ruleBook{habits: d.checkpoint.Habits, conditions: d.checkpoint.Conditions}
	for habit := range book.habits {
		book.rules = append(book.rules, registry.Rule{Habit: habit})
	}
	book.allows = func(habit strategies.Habit, conditions int) bool {
		_, err := d.config.Game.CheckHabit(habit)
		return err == nil && conditions+d.config.Game.Catalogue().Habit(habit.Name).OwnConditions <= registry.MaxConditions
	}
	// Each length takes one race to grow the list, and mostly one to improve it.
	const racesPerLength = 2
	racer := d.newListRacer(racesPerLength*d.longest, func(list listsearch.List) strategies.Spec {
		return d.strategyWith(book.found(list), d.lineup.Strategies[0].Name)
	})
	race := func(race listsearch.Race) (listsearch.Result, error) { return racer.race(ctx, race) }
	lists, err := listsearch.Search(len(book.habits), d.longest, book.variants, race)
	var found []foundList
	for _, list := range lists {
		found = append(found, book.found(list))
	}
	return found, err
}

func (b *ruleBook) found(list listsearch.List) (found foundList) {
	for _, rule := range pick(b.rules, list) {
		found.Habits = append(found.Habits, rule.Spec(b.habits, b.conditions))
	}
	return found
}

// variants returns the rules that differ from one in a single condition: it is dropped, moved to another
// threshold, or added. A number gets no second threshold on the same side, since one would say nothing.
func (b *ruleBook) variants(number int) []int {
	original := b.rules[number]
	var variants []int
	add := func(conditions []int) {
		variant := registry.Rule{Habit: original.Habit, Conditions: slices.Sorted(slices.Values(conditions))}
		if len(conditions) <= registry.MaxConditions && b.allows(variant.Spec(b.habits, b.conditions), len(conditions)) {
			variants = append(variants, b.numberOf(variant))
		}
	}
	without := func(drops func(int) bool) []int { return slices.DeleteFunc(slices.Clone(original.Conditions), drops) }
	for _, dropped := range original.Conditions {
		add(without(func(own int) bool { return own == dropped }))
	}
	for added, condition := range b.conditions {
		others := without(func(own int) bool { return b.conditions[own].Side() == condition.Side() })
		add(append(others, added))
	}
	return variants
}

func (b *ruleBook) numberOf(wanted registry.Rule) int {
	number := slices.IndexFunc(b.rules, wanted.Equal)
	if number < 0 {
		number = len(b.rules)
		b.rules = append(b.rules, wanted)
	}
	return number
}
