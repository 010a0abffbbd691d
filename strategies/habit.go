package strategies

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fivedice/internal/registry"
)

// Habit names a habit and gives its value. The habit's [Takes] says which field holds the
// value, so `discard: [1, 6]` is Habit{Name: "discard", Numbers: []int{1, 6}}.
type Habit struct {
	// Name is one of the catalogue's Habits.
	Name string
	// Numbers must each be within the habit's Low and High.
	Numbers []int `json:",omitempty"`
	// Boxes names boxes that the rule set has, as in "full_house", and not by an alias.
	Boxes []string `json:",omitempty"`
	// Expression is the value of the habit "prefer".
	Expression string `json:",omitempty"`
	// When, unless empty, is an expression: the condition under which the habit applies.
	When string `json:",omitempty"`
}

// Takes is the kind of value that a habit takes.
type Takes int

// The kinds of value.
const (
	// TakesNothing is for a habit without a value.
	TakesNothing = Takes(registry.TakesNothing)
	// TakesNumber is one number, in Habit.Numbers.
	TakesNumber = Takes(registry.TakesNumber)
	// TakesThreshold is like TakesNumber, but a config may also say "never", which drops the habit.
	TakesThreshold = Takes(registry.TakesThreshold)
	// TakesNumbers is a set of one or more numbers, in Habit.Numbers.
	TakesNumbers = Takes(registry.TakesNumbers)
	// TakesLead is two numbers in Habit.Numbers: "by", and then "at_least".
	TakesLead = Takes(registry.TakesLead)
	// TakesBox is one box, in Habit.Boxes.
	TakesBox = Takes(registry.TakesBox)
	// TakesBoxes is a list of one or more boxes, in Habit.Boxes.
	TakesBoxes = Takes(registry.TakesBoxes)
	// TakesExpression is an expression, in Habit.Expression.
	TakesExpression = Takes(registry.TakesExpression)
)

// HabitInfo describes one of a catalogue's habits.
type HabitInfo struct {
	// Name is the habit's key in a config.
	Name string
	// Takes is the kind of value that it takes.
	Takes Takes
	// Low and High bound each number of the value.
	Low, High int
	// Noun says what one of those numbers is, as in "a face".
	Noun string
	// Example is a value as a config has it.
	Example string
	// Help says in a few words what the habit does, and Rank exactly how it ranks a move.
	Help, Rank string
	// Watches is true if it reads the opponents' sheets, and so needs opponents or a tournament.
	Watches bool
}

func newHabitInfo[T any](row *registry.Habit[T]) HabitInfo {
	return HabitInfo{
		Name:    row.Name,
		Takes:   Takes(row.Takes),
		Low:     row.Range.Low,
		High:    row.Range.High,
		Noun:    row.Range.Noun,
		Example: row.Example,
		Help:    row.Help,
		Rank:    row.Rank,
		Watches: row.Reads == registry.ReadsOpponents,
	}
}

// Check reports a value that the habit cannot take. [Builder.CheckHabit] also checks its
// boxes and expressions.
func (i *HabitInfo) Check(h Habit) error {
	if !i.Takes.isGivenBy(h) {
		return fmt.Errorf("%s needs a value, as in %[1]s: %s", i.Name, i.Example)
	}
	for _, n := range h.Numbers {
		if n < i.Low || n > i.High {
			return fmt.Errorf("%s: %s is %d to %d, not %d", i.Name, i.Noun, i.Low, i.High, n)
		}
	}
	return nil
}

// isGivenBy reports whether a habit has a value of this kind.
func (t Takes) isGivenBy(h Habit) bool {
	switch t {
	case TakesNothing:
		return true
	case TakesNumber, TakesThreshold:
		return len(h.Numbers) == 1
	case TakesNumbers:
		return len(h.Numbers) > 0
	case TakesLead:
		return len(h.Numbers) == 2
	case TakesBox:
		return len(h.Boxes) == 1
	case TakesBoxes:
		return len(h.Boxes) > 0
	case TakesExpression:
		return h.Expression != ""
	}
	return false
}

// Label writes a habit and its value much as a config does. Without a value of the right kind, it writes the name.
func (i *HabitInfo) Label(h Habit) string {
	if !i.Takes.isGivenBy(h) {
		return i.Name
	}
	words := slices.Clone(h.Boxes)
	for _, n := range h.Numbers {
		words = append(words, strconv.Itoa(n))
	}
	label := i.Name
	switch i.Takes {
	case TakesNothing:
	case TakesNumber, TakesThreshold, TakesBox:
		label += ": " + strings.Join(words, "")
	case TakesNumbers, TakesBoxes:
		label += ": [" + strings.Join(words, ", ") + "]"
	case TakesLead:
		label += fmt.Sprintf(": {by: %s, at_least: %s}", words[0], words[1])
	case TakesExpression:
		label += ": " + h.Expression
	}
	if h.When != "" {
		label += " when " + h.When
	}
	return label
}
