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
	// Words are the values of a habit that takes a word.
	Words []string
	// Reads is how much of the game New's habit looks at.
	Reads Reads
	// Try lists the values that a search for good habits tries, without their Name. Of values that
	// play alike it keeps the earliest, so the simplest belongs first. It skips a value that the rules
	// do not allow. A habit that takes nothing, or one box, needs no Try.
	Try []HabitSpec
	// Say words the habit with a value as advice to a player.
	Say Sentence
	// Note, unless nil, gives the small print of that advice: what its words mean, and where its ties go.
	Note Sentence
	// OwnConditions counts those that the sentence has already. A search adds so many fewer.
	OwnConditions int
	// New returns the habit for a value that has been checked. A habit that takes an
	// expression has no New, since the expression is its code.
	New func(HabitSpec) habit.Habit[T]
}

// Range bounds a number. Noun says what the number is, as in "a face".
type Range struct {
	Noun      string
	Low, High int
}

// HabitSpec names a habit and gives its value. The habit's [Takes] says which field holds the
// value. A search for habits stores its JSON, so no field may change its name, place or tag.
type HabitSpec struct {
	// Name is one of the catalogue's Habits.
	Name string
	// Numbers must each be within the habit's Low and High.
	Numbers []int `json:",omitempty"`
	// Boxes names boxes that the rule set has, as in "full_house", and not by an alias.
	Boxes []string `json:",omitempty"`
	// Expression is the value of the habits "avoid" and "prefer".
	Expression string `json:",omitempty"`
	// When, unless empty, is an expression: the condition under which the habit applies.
	When string `json:",omitempty"`
	// Word is one of the habit's Words, as "run" is for "keep".
	Word string `json:",omitempty"`
}

// Takes is the kind of value that a habit takes.
type Takes int

// The kinds of value.
const (
	// TakesNothing is for a habit without a value.
	TakesNothing Takes = iota
	// TakesNumber is one number, in HabitSpec.Numbers.
	TakesNumber
	// TakesThreshold is like TakesNumber, but a config may also say "never", which drops the habit.
	TakesThreshold
	// TakesNumbers is a set of one or more numbers, in HabitSpec.Numbers.
	TakesNumbers
	// TakesLead is two numbers in HabitSpec.Numbers: "by", and then "at_least".
	TakesLead
	// TakesBox is one box, in HabitSpec.Boxes.
	TakesBox
	// TakesBoxes is a list of one or more boxes, in HabitSpec.Boxes.
	TakesBoxes
	// TakesExpression is an expression, in HabitSpec.Expression.
	TakesExpression
	// TakesWord is one of the row's Words, in HabitSpec.Word.
	TakesWord
)

// Avoid is the name of the habit that [AvoidHabit] returns.
const Avoid = "avoid"

// AvoidHabit returns the row of the habit in which users write what not to do. Every game has it.
func AvoidHabit[T any](example string) Habit[T] {
	return Habit[T]{
		Name:    Avoid,
		Help:    `"never" or "only if": drop moves where this is true`,
		Rank:    "0 if the expression is true; else 1",
		Takes:   TakesExpression,
		Example: example,
		Say:     SayWithAll("If you can, avoid a move where %s."),
		Reads:   ReadsDice, // The expression's variables add what they read.
	}
}

// PreferHabit returns the row of the habit in which users write what to go for. Every game has it.
func PreferHabit[T any](example string) Habit[T] {
	return Habit[T]{
		Name:    "prefer",
		Help:    `"always, at once": keep moves where this is highest`,
		Rank:    "the expression's value, with true as 1",
		Takes:   TakesExpression,
		Example: example,
		Say:     SayWithAll("Keep the moves for which the expression is highest: %s."),
		Reads:   ReadsDice, // The expression's variables add what they read.
	}
}
