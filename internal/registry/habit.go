package registry

import "fivedice/internal/habit"

// MaxScore bounds the scores that habits and players name.
const MaxScore = 1_000_000

// Habit is a row of a game's table of habits.
type Habit[T any] struct {
	// Name is the habit's key in a config.
	Name string
	// Help says in a few words what it does, and Rank exactly how it ranks a move.
	Help, Rank string
	// Takes is the kind of value that it takes, and Example is such a value as a config has it.
	Takes   Takes
	Example string
	// Range bounds each number of the value.
	Range Range
	// Reads is how much of the game New's habit looks at.
	Reads Reads
	// Try lists the values that a search for good habits tries, without their Name. Of values that
	// play alike it keeps the earliest, so the simplest belongs first. It skips a value that the rules
	// do not allow. If Try is nil, values are chosen by Takes and Range; see ValuesToTry.
	Try []HabitSpec
	// Say words the habit with a value as advice to a player. If it is nil, Help and the value serve.
	Say Sentence
	// New returns the habit for a value that has been checked. A habit that takes an
	// expression has no New, since the expression is its code.
	New func(HabitSpec) habit.Habit[T]
}

// Range bounds a number. Noun says what the number is, as in "a face".
type Range struct {
	Noun      string
	Low, High int
}

// Takes is the kind of value that a habit takes. Package strategies explains each kind.
type Takes int

// The kinds of value.
const (
	TakesNothing Takes = iota
	TakesNumber
	TakesThreshold
	TakesNumbers
	TakesLead
	TakesBox
	TakesBoxes
	TakesExpression
)

// HabitSpec is a habit with its value. strategies.Habit explains each field.
type HabitSpec struct {
	Name       string
	Numbers    []int
	Boxes      []string
	Expression string
	When       string
}

// PreferHabit returns the row of the habit that users write themselves, which every game has.
func PreferHabit[T any](example string) Habit[T] {
	return Habit[T]{
		Name:    "prefer",
		Help:    "keep the moves for which the expression is highest",
		Rank:    "the expression's value, with true as 1",
		Takes:   TakesExpression,
		Example: example,
		Reads:   ReadsDice, // The expression's variables add what they read.
	}
}
