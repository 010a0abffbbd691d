package configfile

import (
	"fmt"
	"slices"

	"fivedice/internal/limits"
	"fivedice/internal/registry"
	"fivedice/strategies"
)

const (
	// never, as a threshold or as the value of a variable, leaves out the habit in which it stands.
	never = "never"
	// whenKey gives the condition under which a habit applies.
	whenKey = "when"
	// The keys of a lead, in the order of their numbers in a habit.
	leadByKey      = "by"
	leadAtLeastKey = "at_least"
)

func habitNames(catalogue *registry.Catalogue) []string {
	return mapped(catalogue.Habits, func(habit registry.HabitInfo) string { return habit.Name })
}

// thresholdKeys returns the keys whose value is a threshold, and so may be "never".
func thresholdKeys(catalogue *registry.Catalogue) []string {
	var keys []string
	for _, habit := range catalogue.Habits {
		switch habit.Takes {
		case registry.TakesThreshold:
			keys = append(keys, habit.Name)
		case registry.TakesLead:
			keys = append(keys, leadByKey, leadAtLeastKey)
		}
	}
	return keys
}

// expressionKeys returns the keys whose value is an expression.
func expressionKeys(catalogue *registry.Catalogue) []string {
	keys := []string{whenKey}
	for _, habit := range catalogue.Habits {
		if habit.Takes == registry.TakesExpression {
			keys = append(keys, habit.Name)
		}
	}
	return keys
}

// parsedHabit is a habit as a config gives it.
type parsedHabit struct {
	strategies.Habit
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
	var habit parsedHabit
	habit.Name = name
	habit.When, err = optional(parts.when, "", (*node).expression)
	if err != nil {
		return parsedHabit{}, err
	}
	if parts.value.kind == emptyNode && info.Takes != registry.TakesNothing {
		return parsedHabit{}, parts.name.errorf("%s needs a value, as in %[1]s: %s", name, info.Example)
	}
	err = habit.readValue(parts.value, info, r.catalogue())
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

// readValue fills in the habit's value. Its range is for the game to check.
func (h *parsedHabit) readValue(n *node, info *registry.HabitInfo, catalogue *registry.Catalogue) error {
	var err error
	switch info.Takes {
	case registry.TakesNothing:
		err = checkNoValue(n, info)
	case registry.TakesNumber:
		h.Numbers, err = readEach([]*node{n}, (*node).integer)
	case registry.TakesThreshold:
		h.Numbers, err = readEach([]*node{n}, h.readThreshold)
	case registry.TakesNumbers:
		h.Numbers, err = readNumberSet(n, info)
	case registry.TakesLead:
		err = h.readLead(n, info)
	case registry.TakesBox:
		h.Boxes, err = readTerms(n, catalogue.Boxes)
		if len(h.Boxes) > 1 {
			err = n.errorf("%s takes one %s; repeat the habit for more", info.Name, catalogue.Boxes.Noun)
		}
	case registry.TakesBoxes:
		h.Boxes, err = readTerms(n, catalogue.Boxes)
	case registry.TakesExpression:
		h.Expression, err = n.expression()
	default:
		err = n.wrapError(unknownKindError(info.Name))
	}
	return err
}

// checkNoValue takes nothing or true, which a habit needs as its value to have a condition beside it.
func checkNoValue(n *node, info *registry.HabitInfo) error {
	if n.kind == emptyNode {
		return nil
	}
	isTrue, err := n.boolean()
	if err != nil || !isTrue {
		return n.errorf("%s takes no value; to do without it, take it out", info.Name)
	}
	return nil
}

// readNumberSet reads a list of different numbers, and sorts it.
func readNumberSet(n *node, info *registry.HabitInfo) ([]int, error) {
	numbers, err := n.integers()
	if err != nil {
		return nil, err
	}
	slices.Sort(numbers)
	different := slices.Compact(slices.Clone(numbers))
	if len(different) < len(numbers) {
		return nil, n.errorf("%s lists a number twice", info.Name)
	}
	return numbers, nil
}

// readThreshold reads a number or "never".
func (h *parsedHabit) readThreshold(n *node) (int, error) {
	if n.is(never) {
		h.neverApplies = true
		return 0, nil // A stand-in, so that the rest of the habit can be checked.
	}
	return n.integer()
}

// readLead reads {by, at_least}. By default any lead will do, at any score.
func (h *parsedHabit) readLead(n *node, info *registry.HabitInfo) error {
	h.Numbers = []int{0, info.Low}
	return n.readMapping("a lead, as in "+info.Example, 0,
		keyFor(leadByKey, &h.Numbers[0], h.readThreshold),
		keyFor(leadAtLeastKey, &h.Numbers[1], h.readThreshold))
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
	n := mappingOf(habit.Name, habitValueToNode(habit, info))
	if habit.When != "" {
		n.add(whenKey, newText(habit.When))
	}
	return n
}

func habitValueToNode(habit strategies.Habit, info *registry.HabitInfo) *node {
	switch info.Takes {
	case registry.TakesNothing:
		return newBoolean(true)
	case registry.TakesNumber, registry.TakesThreshold:
		return newInteger(habit.Numbers[0])
	case registry.TakesNumbers:
		return newList(habit.Numbers, newInteger)
	case registry.TakesLead:
		lead := mappingOf(leadByKey, newInteger(habit.Numbers[0]))
		lead.add(leadAtLeastKey, newInteger(habit.Numbers[1]))
		return lead
	case registry.TakesBox:
		return newText(habit.Boxes[0])
	case registry.TakesBoxes:
		return newList(habit.Boxes, newText)
	case registry.TakesExpression:
		return newText(habit.Expression)
	default:
		panic(unknownKindError(info.Name))
	}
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
