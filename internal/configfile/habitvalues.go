package configfile

import (
	"slices"

	"fivedice/internal/registry"
	"fivedice/strategies"
)

// The keys of a lead, in the order of their numbers in a habit.
const (
	leadByKey      = "by"
	leadAtLeastKey = "at_least"
)

// habitValue says how configs have one kind of a habit's value. Its range is for the game to check.
type habitValue struct {
	read  func(h *parsedHabit, n *node) error
	write func(h strategies.Habit) *node
	// schema is given the schemas of one of the habit's numbers, and of a box.
	schema func(number, box *schema) *schema
}

// habitValues has a row for each kind.
var habitValues = map[registry.Takes]habitValue{
	registry.TakesNothing: {
		read:   (*parsedHabit).readNothing,
		write:  func(strategies.Habit) *node { return newBoolean(true) },
		schema: func(_, _ *schema) *schema { return anyOf(ofType("boolean"), ofType("null")) },
	},
	registry.TakesNumber: {
		read:   (*parsedHabit).readNumber,
		write:  func(h strategies.Habit) *node { return newInteger(h.Numbers[0]) },
		schema: func(number, _ *schema) *schema { return number },
	},
	registry.TakesThreshold: {
		read:   (*parsedHabit).readNumber,
		write:  func(h strategies.Habit) *node { return newInteger(h.Numbers[0]) },
		schema: func(number, _ *schema) *schema { return orNever(number) },
	},
	registry.TakesNumbers: {
		read:   (*parsedHabit).readNumberSet,
		write:  func(h strategies.Habit) *node { return newList(h.Numbers, newInteger) },
		schema: func(number, _ *schema) *schema { return anyOf(listOf(number), number) },
	},
	registry.TakesLead: {
		read:  (*parsedHabit).readLead,
		write: leadToNode,
		schema: func(number, _ *schema) *schema {
			return object(properties{leadByKey: orNever(number), leadAtLeastKey: orNever(number)})
		},
	},
	registry.TakesBox: {
		read:   (*parsedHabit).readBoxes,
		write:  func(h strategies.Habit) *node { return newText(h.Boxes[0]) },
		schema: func(_, box *schema) *schema { return box },
	},
	registry.TakesBoxes: {
		read:   (*parsedHabit).readBoxes,
		write:  func(h strategies.Habit) *node { return newList(h.Boxes, newText) },
		schema: func(_, box *schema) *schema { return anyOf(listOf(box), reference(typedDef)) },
	},
	registry.TakesExpression: {
		read:   (*parsedHabit).readExpression,
		write:  func(h strategies.Habit) *node { return newText(h.Expression) },
		schema: func(_, _ *schema) *schema { return ofType("string") },
	},
	registry.TakesWord: {
		read:   (*parsedHabit).readWord,
		write:  func(h strategies.Habit) *node { return newText(h.Word) },
		schema: func(_, _ *schema) *schema { return ofType("string") },
	},
}

// habitsTaking returns the names of the habits that take a kind of value.
func habitsTaking(kind registry.Takes, catalogue *registry.Catalogue) []string {
	return slices.DeleteFunc(habitNames(catalogue), func(name string) bool { return catalogue.Habit(name).Takes != kind })
}

// thresholdKeys returns the keys whose value is a threshold, and so may be "never".
func thresholdKeys(catalogue *registry.Catalogue) []string {
	return append(habitsTaking(registry.TakesThreshold, catalogue), leadByKey, leadAtLeastKey)
}

// expressionKeys returns the keys whose value is an expression.
func expressionKeys(catalogue *registry.Catalogue) []string {
	return append(habitsTaking(registry.TakesExpression, catalogue), whenKey)
}

// readNothing takes nothing or true, which a habit needs as its value to have a condition beside it.
func (h *parsedHabit) readNothing(n *node) error {
	isTrue, _ := n.boolean()
	if n.kind != emptyNode && !isTrue {
		return n.errorf("%s takes no value; to do without it, take it out", h.Name)
	}
	return nil
}

func (h *parsedHabit) readNumber(n *node) error {
	number, err := h.readThreshold(n)
	h.Numbers = []int{number}
	return err
}

// readThreshold reads a number, or "never" if the habit may have that.
func (h *parsedHabit) readThreshold(n *node) (int, error) {
	if n.is(never) && h.info.Takes != registry.TakesNumber {
		h.neverApplies = true
		return 0, nil // A stand-in, so that the rest of the habit can be checked.
	}
	return n.integer()
}

// readNumberSet reads a list of different numbers, and sorts it.
func (h *parsedHabit) readNumberSet(n *node) error {
	numbers, err := n.integers()
	h.Numbers = slices.Compact(slices.Sorted(slices.Values(numbers)))
	if len(h.Numbers) < len(numbers) {
		return n.errorf("%s lists a number twice", h.Name)
	}
	return err
}

// readLead reads {by, at_least}. By default any lead will do, at any score.
func (h *parsedHabit) readLead(n *node) error {
	h.Numbers = []int{0, h.info.Low}
	return n.readMapping("a lead, as in "+h.info.Example, 0,
		keyFor(leadByKey, &h.Numbers[0], h.readThreshold),
		keyFor(leadAtLeastKey, &h.Numbers[1], h.readThreshold))
}

func leadToNode(h strategies.Habit) *node {
	lead := mappingOf(leadByKey, newInteger(h.Numbers[0]))
	lead.add(leadAtLeastKey, newInteger(h.Numbers[1]))
	return lead
}

func (h *parsedHabit) readBoxes(n *node) (err error) {
	h.Boxes, err = readTerms(n, h.boxes)
	if len(h.Boxes) > 1 && h.info.Takes == registry.TakesBox {
		return n.errorf("%s takes one %s; repeat the habit for more", h.Name, h.boxes.Noun)
	}
	return err
}

func (h *parsedHabit) readExpression(n *node) (err error) {
	h.Expression, err = n.expression()
	return err
}

func (h *parsedHabit) readWord(n *node) (err error) {
	h.Word, err = n.word("pattern", h.info.Words)
	return err
}
