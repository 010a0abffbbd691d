package configfile

import (
	"fmt"

	"fivedice/internal/limits"
	"fivedice/internal/registry"
	"fivedice/internal/setting"
	"fivedice/strategies"
)

const (
	// never, as a threshold or as the value of a variable, leaves out the habit in which it stands.
	never = "never"
	// whenKey gives the condition under which a habit applies.
	whenKey = "when"
)

func habitNames(catalogue *registry.Catalogue) []string {
	return mapped(catalogue.Habits, func(habit registry.HabitInfo) string { return habit.Name })
}

// parsedHabit is a habit as a config gives it.
type parsedHabit struct {
	strategies.Habit
	info *registry.HabitInfo
	// boxes are the game's.
	boxes setting.Vocabulary
	// neverApplies is true if a threshold is "never". The habit is checked, but then left out.
	neverApplies bool
}

// ownHabits is what a strategy adds to the habits of the one that it plays.
type ownHabits struct {
	// first come before those, and are under the key habits. last come after, and are under then.
	first, last []strategies.Habit
}

// readHabits reads and checks a strategy's list of habits.
func (r *strategyReader) readHabits(n *node) ([]strategies.Habit, error) {
	items := n.elements()
	if len(items) > limits.MaxHabits {
		return nil, n.errorf("a strategy has at most %d habits, not %d", limits.MaxHabits, len(items))
	}
	var habits []strategies.Habit
	for _, item := range items {
		habit, err := r.readHabit(item)
		if err != nil {
			return nil, err
		}
		if _, err := r.game.CheckHabit(habit.Habit); err != nil {
			return nil, item.wrapError(err)
		}
		if !habit.neverApplies {
			habits = append(habits, habit.Habit)
		}
	}
	return habits, nil
}

// readHabit reads a name alone, or a name with its value and perhaps a condition.
func (r *strategyReader) readHabit(item *node) (parsedHabit, error) {
	parts, err := r.splitHabit(item)
	if err != nil {
		return parsedHabit{}, err
	}
	name, err := parts.name.wordOfGame("habit", r.catalogue(), habitNames)
	if err != nil {
		return parsedHabit{}, err
	}
	info := r.catalogue().Habit(name)
	habit := parsedHabit{info: info, boxes: r.catalogue().Boxes}
	habit.Name = name
	habit.When, err = optional(parts.when, "", (*node).expression)
	if err != nil {
		return parsedHabit{}, err
	}
	if parts.value.kind == emptyNode && info.Takes != registry.TakesNothing {
		return parsedHabit{}, parts.name.errorf("%s needs a value, as in %[1]s: %s", name, info.Example)
	}
	err = habitValues[info.Takes].read(&habit, parts.value)
	return habit, err
}

// habitParts is an item of habits, taken apart. Only when may be nil.
type habitParts struct{ name, value, when *node }

func (r *strategyReader) splitHabit(item *node) (habitParts, error) {
	if item.kind != mappingNode {
		return habitParts{name: item, value: item.withKind(emptyNode)}, nil
	}
	var parts habitParts
	for i, key := range item.keys {
		switch {
		case key.is(whenKey) && parts.when == nil:
			parts.when = item.items[i]
		case parts.name == nil:
			parts.name = key
			parts.value = item.items[i]
		case key.is(whenKey) || key.isOneOf(habitNames(r.catalogue())...):
			return habitParts{}, key.errorf("%s and %s share an item; start each habit with a dash of its own",
				parts.name.text, key.text)
		default:
			_, err := key.word("key", []string{whenKey}) // This fails, and says why.
			return habitParts{}, err
		}
	}
	if parts.name == nil {
		return habitParts{}, item.errorf("this item names no habit")
	}
	return parts, nil
}

func habitsToNode(catalogue *registry.Catalogue, habits []strategies.Habit) *node {
	return newList(habits, func(habit strategies.Habit) *node {
		n := habitToNode(catalogue, habit)
		n.comment = catalogue.Sentence(habit)
		return n
	})
}

func habitToNode(catalogue *registry.Catalogue, habit strategies.Habit) *node {
	info := catalogue.Habit(habit.Name)
	if info.Takes == registry.TakesNothing && habit.When == "" {
		return newText(habit.Name)
	}
	n := mappingOf(habit.Name, habitValues[info.Takes].write(habit))
	if habit.When != "" {
		n.add(whenKey, newText(habit.When))
	}
	return n
}

// Limits on all of a config's strategies together, so that checking them stays quick.
const (
	maxTotalHabits          = 20_000
	maxTotalExpressionBytes = 200_000
	// expressionBytesPerHabit is how much of an expression counts as one habit.
	expressionBytesPerHabit = maxTotalExpressionBytes / maxTotalHabits
	// minExpressionBytes is what a short expression counts as, since compiling has a fixed cost too.
	minExpressionBytes = 50
)

// habitBudget counts the habits that have been checked. An expression counts as several.
type habitBudget struct{ spent int }

func (b *habitBudget) reset() { b.spent = 0 }

// spend counts some more habits, and fails once there are too many.
func (b *habitBudget) spend(habits []strategies.Habit) error {
	for _, habit := range habits {
		b.spent++
		expressionBytes := len(habit.Expression) + len(habit.When)
		if expressionBytes > 0 {
			b.spent += max(expressionBytes, minExpressionBytes) / expressionBytesPerHabit
		}
	}
	if b.spent > maxTotalHabits {
		return fmt.Errorf("all strategies together have at most %d habits, or %d characters of expressions",
			maxTotalHabits, maxTotalExpressionBytes)
	}
	return nil
}
