package tune

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"fivedice/cmd/internal/listsearch"
	"fivedice/internal/registry"
	"fivedice/sim"
	"fivedice/strategies"
)

// maxConditions is the most that a person is asked to check for one habit.
const maxConditions = 3

// rule is a habit under some conditions. Each is an index into the checkpoint's.
type rule struct {
	habit      int
	conditions []int
}

// ruleBook numbers the rules that a search meets, so that a list of them is a listsearch.List. The plain
// habits come first. The numbers depend only on the results of the races, so they need not be saved.
type ruleBook struct {
	habits     []strategies.Habit
	conditions []registry.Condition
	rules      []rule
	// allows reports whether the game takes a habit under its conditions, and they are not too many beside its own.
	allows func(strategies.Habit) bool
}

// raceLists searches by playing games.
func (d *discoverer) raceLists(ctx context.Context) ([]foundList, error) {
	book := &ruleBook{habits: d.checkpoint.Habits, conditions: d.checkpoint.Conditions}
	for habit := range book.habits {
		book.rules = append(book.rules, rule{habit: habit})
	}
	book.allows = func(habit strategies.Habit) bool {
		_, err := d.config.Game.CheckHabit(habit)
		conditions := strings.Count(habit.When, registry.And) + 1 + d.config.Game.Catalogue().Habit(habit.Name).OwnConditions
		return err == nil && conditions <= maxConditions
	}
	// Each length takes one race to grow the list, and mostly one to improve it.
	const racesPerLength = 2
	racer := d.newListRacer(racesPerLength*d.longest, func(ctx context.Context, lists []listsearch.List) (*sim.Experiment, error) {
		return d.experimentOf(ctx, book.found(lists))
	})
	race := func(race listsearch.Race) (listsearch.Result, error) { return racer.race(ctx, race) }
	lists, err := listsearch.Search(len(book.habits), d.longest, book.variants, race)
	return book.found(lists), err
}

// experimentOf returns the experiment in which each of some lists is a strategy.
func (d *discoverer) experimentOf(ctx context.Context, lists []foundList) (*sim.Experiment, error) {
	lineup := strategies.Lineup{Opponents: d.lineup.Opponents, Exact: new(false)}
	for i, list := range lists {
		name := d.lineup.Strategies[0].Name + " with list " + strconv.Itoa(i+1)
		lineup.Strategies = append(lineup.Strategies, d.strategyWith(list, name))
	}
	// The options ask for no games, and so for no decision tables: most lists are dropped before one would pay.
	return d.config.Game.Experiment(ctx, lineup, d.PlayerOptions)
}

func (b *ruleBook) found(lists []listsearch.List) []foundList {
	found := make([]foundList, len(lists))
	for i, list := range lists {
		for _, r := range pick(b.rules, list) {
			found[i].Habits = append(found[i].Habits, b.habitOf(r))
		}
	}
	return found
}

func (b *ruleBook) habitOf(r rule) strategies.Habit {
	habit := b.habits[r.habit]
	var parts []string
	for _, condition := range pick(b.conditions, r.conditions) {
		parts = append(parts, condition.When)
	}
	habit.When = strings.Join(parts, registry.And)
	return habit
}

// variants returns the rules that differ from one in a single condition: it is dropped, moved to another
// threshold, or added. A number gets no second threshold on the same side, since one would say nothing.
func (b *ruleBook) variants(number int) []int {
	original := b.rules[number]
	var variants []int
	add := func(conditions []int) {
		variant := rule{habit: original.habit, conditions: slices.Sorted(slices.Values(conditions))}
		if len(conditions) <= maxConditions && b.allows(b.habitOf(variant)) {
			variants = append(variants, b.numberOf(variant))
		}
	}
	without := func(drops func(int) bool) []int { return slices.DeleteFunc(slices.Clone(original.conditions), drops) }
	for _, dropped := range original.conditions {
		add(without(func(own int) bool { return own == dropped }))
	}
	for added, condition := range b.conditions {
		others := without(func(own int) bool { return b.conditions[own].Side() == condition.Side() })
		add(append(others, added))
	}
	return variants
}

func (b *ruleBook) numberOf(wanted rule) int {
	number := slices.IndexFunc(b.rules, func(r rule) bool {
		return r.habit == wanted.habit && slices.Equal(r.conditions, wanted.conditions)
	})
	if number < 0 {
		number = len(b.rules)
		b.rules = append(b.rules, wanted)
	}
	return number
}
