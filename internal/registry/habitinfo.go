package registry

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// HabitInfo is a [Habit] without its code, and so is the same type in every game.
type HabitInfo struct {
	// Name is the habit's key in a config.
	Name string
	// Takes is the kind of value that it takes.
	Takes Takes
	// Range bounds each number of the value.
	Range
	// Words are the values of a habit that takes a word.
	Words []string
	// OwnConditions counts those that its sentence has already.
	OwnConditions int
	// Example is a value as a config has it.
	Example string
	// Help says in a few words what the habit does, and Rank exactly how it ranks a move.
	Help, Rank string

	valuesToTry    func(boxes []string) []HabitSpec
	sentence, note Sentence
}

// Info describes the row.
func (h *Habit[T]) Info() HabitInfo {
	return HabitInfo{
		OwnConditions: h.OwnConditions,
		Name:          h.Name,
		Takes:         h.Takes,
		Range:         h.Range,
		Words:         h.Words,
		Example:       h.Example,
		Help:          h.Help,
		Rank:          h.Rank,
		valuesToTry:   h.valuesToTry,
		sentence:      h.Say,
		note:          h.Note,
	}
}

// Check reports a value that the habit cannot take. A builder's CheckHabit also checks its
// boxes and expressions.
func (i *HabitInfo) Check(h HabitSpec) error {
	if !i.Takes.isGivenBy(h) {
		return fmt.Errorf("%s needs a value, as in %[1]s: %s", i.Name, i.Example)
	}
	if i.Takes == TakesWord && !slices.Contains(i.Words, h.Word) {
		return fmt.Errorf("%s takes one of %s, not %q", i.Name, strings.Join(i.Words, ", "), h.Word)
	}
	for _, n := range h.Numbers {
		if n < i.Low || n > i.High {
			return fmt.Errorf("%s: %s is %d to %d, not %d", i.Name, i.Noun, i.Low, i.High, n)
		}
	}
	return nil
}

// isGivenBy reports whether a habit has a value of this kind.
func (t Takes) isGivenBy(h HabitSpec) bool {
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
	case TakesWord:
		return h.Word != ""
	}
	return false
}

// Label writes a habit and its value much as a config does. Without a value of the right kind, it writes the name.
func (i *HabitInfo) Label(h HabitSpec) string {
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
	case TakesWord:
		label += ": " + h.Word
	}
	if h.When != "" {
		label += " when " + h.When
	}
	return label
}
