package habit

import (
	"fmt"
	"strconv"
	"strings"
)

// Takes is the kind of value that a habit takes.
type Takes int

// The kinds of value.
const (
	Nothing    Takes = iota
	Number           // one, in Spec.Numbers
	Threshold        // a Number that may also be "never", which drops the habit
	Numbers          // a set, in Spec.Numbers
	Lead             // "by" and "at_least", in Spec.Numbers
	Box              // one, in Spec.Boxes
	Boxes            // a list, in Spec.Boxes
	Expression       // in Spec.Expression
)

// Info describes a habit to users. Lists, the schema and error messages follow from it.
type Info struct {
	Name  string
	Takes Takes
	// Low and High bound each number; Noun says what one is.
	Low, High int
	Noun      string
	Example   string
	// Help says in a few words what it does, and Rank exactly how it ranks a move.
	Help, Rank string
	// Watches is true if it reads the opponents' sheets.
	Watches bool
}

// Row is a habit of the catalogue.
type Row[T any] struct {
	Info
	New func(Spec) Habit[T]
}

// Spec is a habit with its value.
type Spec struct {
	Name       string
	Numbers    []int    `json:",omitempty"`
	Boxes      []string `json:",omitempty"`
	Expression string   `json:",omitempty"`
	// When, if not empty, is the condition under which the habit applies.
	When string `json:",omitempty"`
}

// Check reports a value that the habit cannot take.
func (i *Info) Check(s Spec) error {
	fits := map[Takes]bool{
		Nothing: true, Number: len(s.Numbers) == 1, Threshold: len(s.Numbers) == 1, Numbers: len(s.Numbers) > 0,
		Lead: len(s.Numbers) == 2, Box: len(s.Boxes) == 1, Boxes: len(s.Boxes) > 0, Expression: s.Expression != "",
	}
	if !fits[i.Takes] {
		return fmt.Errorf("%s needs a value, as in %[1]s: %s", i.Name, i.Example)
	}
	for _, n := range s.Numbers {
		if n < i.Low || n > i.High {
			return fmt.Errorf("%s: %s is %d to %d, not %d", i.Name, i.Noun, i.Low, i.High, n)
		}
	}
	return nil
}

// Label puts a habit and its value into words.
func (i *Info) Label(s Spec) string {
	words := s.Boxes
	for _, n := range s.Numbers {
		words = append(words, strconv.Itoa(n))
	}
	label := i.Name
	switch i.Takes {
	case Nothing:
	case Lead:
		label += fmt.Sprintf(": {by: %s, at_least: %s}", words[0], words[1])
	case Numbers, Boxes:
		label += ": [" + strings.Join(words, ", ") + "]"
	default:
		label += ": " + strings.Join(words, "") + s.Expression
	}
	if s.When != "" {
		label += " when " + s.When
	}
	return label
}

// PreferRow returns the row of the habit that users write themselves. It has no
// New, since an expression must be compiled for its game.
func PreferRow[T any](example string) Row[T] {
	return Row[T]{Info: Info{Name: "prefer", Takes: Expression, Example: example, Help: "keep the moves for which the expression is highest",
		Rank: "the expression's value, with true as 1"}}
}

// MaxScore bounds the scores that habits name.
const MaxScore = 1_000_000
