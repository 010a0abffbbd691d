package configfile

import (
	"errors"

	"fivedice/internal/registry"
	"fivedice/strategies"
)

// Trial returns the config that sets a built-in player or strategy beside the same one under some habits.
// It is read as a file's strategies are, so its text plays alike. It asks for no exact figures, which
// would hold up the first games.
func (t *Table) Trial(player string, habits []strategies.Habit) (*Config, error) {
	for _, habit := range habits {
		if _, err := t.Game.CheckHabit(habit); err != nil {
			return nil, err
		}
	}
	tried := mappingOf("name", newText("Your rule"))
	tried.add("play", newText(player))
	tried.add("habits", habitsToNode(t.Game.Catalogue(), habits))
	c := &Config{
		Table:  t,
		Name:   "rule",
		Games:  defaultGames,
		Seed:   defaultSeed,
		Goal:   Goal{Maximize: goalMean},
		reader: newStrategyReader(t.Game, "", false),
		exact:  new(false),
	}
	err := c.readEntries(&node{kind: listNode, items: []*node{newText(player), tried}})
	if err == nil {
		err = c.checkLineup(nil)
	}
	if placed, hasPlace := errors.AsType[*Error](err); hasPlace {
		err = placed.Cause // There is no file to name.
	}
	return c, err
}

// ExampleOf returns a habit with the value of its row's Example.
func (t *Table) ExampleOf(info registry.HabitInfo) (strategies.Habit, error) {
	item, err := decode(info.Name, []byte(info.Name+": "+info.Example), "")
	if err != nil {
		return strategies.Habit{}, err
	}
	reader := newStrategyReader(t.Game, "", false)
	habit, err := reader.readHabit(item)
	return habit.Habit, err
}

// NamedHabits returns each of a config's strategies that has one habit, with only its name and that habit.
// It passes over those that the table's rules do not allow.
func (t *Table) NamedHabits(config BuiltIn) ([]strategies.Spec, error) {
	root, err := decode(config.Name, config.YAML, "")
	if err != nil {
		return nil, err
	}
	reader := newStrategyReader(t.Game, "", false)
	var named []strategies.Spec
	for _, item := range root.field("strategies").elements() {
		if s, err := reader.readStrategy(item); err == nil && len(s.own.first) == 1 {
			named = append(named, strategies.Spec{Name: s.Name, Habits: s.own.first})
		}
	}
	return named, nil
}
