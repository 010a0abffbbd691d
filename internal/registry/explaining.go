package registry

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fivedice/sim"
	"fivedice/sim/dice"
)

// Explaining is what a game's [Setup] offers for saying why a habit gains or loses, and when.
type Explaining[T any] interface {
	// Conditions lists those worth trying on a habit under these rules. They read only what a person can see
	// on the table. Of two that play alike a search keeps the earlier, so the simplest belongs first.
	Conditions() []Condition
	// DescribeParting says in a few words what a move does in place of another, and in which third of the game.
	DescribeParting(turn *T, played, instead sim.Move) string
	// Draw shows a turn's sheet and dice as lines of text, within 76 columns.
	Draw(turn *T) []string
}

// Condition is something that is true of some turns.
type Condition struct {
	// When is its expression. Phrase says the same in words that can follow "when".
	When, Phrase string
	// Note, unless empty, is a sentence that says what the phrase's words mean.
	Note string `json:",omitempty"`
	// Span, unless empty, words both sides of the condition's number at once. It has a %s for the values, as in "3 to 5".
	// Bound is the least value for which the condition holds or, if IsCeiling, the greatest.
	Span      string `json:",omitempty"`
	Bound     int    `json:",omitempty"`
	IsCeiling bool   `json:",omitempty"`
}

// Side is the same for conditions that differ only in their threshold.
func (c Condition) Side() string { return strings.TrimRight(c.When, "-0123456789") }

func (c Condition) isLooserThan(other Condition) bool {
	isSameSide := c.Span != "" && c.Span == other.Span && c.IsCeiling == other.IsCeiling
	if c.IsCeiling {
		return isSameSide && c.Bound > other.Bound
	}
	return isSameSide && c.Bound < other.Bound
}

// MaxConditions is the most that a person is asked to check for one habit.
const MaxConditions = 3

// Rule is a habit that applies where all of some conditions hold. Both are indexes into what a search tries.
// Checkpoints store it.
type Rule struct {
	Habit      int   `json:"habit"`
	Conditions []int `json:"conditions"`
}

// Equal reports whether two rules have the same habit, and the same conditions in the same order.
func (r Rule) Equal(other Rule) bool {
	return r.Habit == other.Habit && slices.Equal(r.Conditions, other.Conditions)
}

// Spec returns the habit for which a rule stands.
func (r Rule) Spec(habits []HabitSpec, conditions []Condition) HabitSpec {
	var parts []string
	for _, condition := range r.Conditions {
		parts = append(parts, conditions[condition].When)
	}
	spec := habits[r.Habit]
	spec.When = strings.Join(parts, and)
	return spec
}

// Threshold is a row of a game's table of conditions: a number, and the values at which to split the turns.
type Threshold struct {
	// Number is an expression.
	Number string
	// Under and From say that it is under a value, and that it is not. Each has a %d for the value.
	Under, From string
	Try         []int
	// Note and Span are those of its conditions.
	Note, Span string
}

// ConditionsOf returns the two sides of each value of some thresholds.
func ConditionsOf(thresholds []Threshold) []Condition {
	var conditions []Condition
	for _, threshold := range thresholds {
		for _, value := range threshold.Try {
			under := Condition{
				When: fmt.Sprintf("%s < %d", threshold.Number, value), Phrase: fmt.Sprintf(threshold.Under, value),
				Note: threshold.Note, Span: threshold.Span, Bound: value - 1, IsCeiling: true,
			}
			from := Condition{
				When: fmt.Sprintf("%s >= %d", threshold.Number, value), Phrase: fmt.Sprintf(threshold.From, value),
				Note: threshold.Note, Span: threshold.Span, Bound: value,
			}
			conditions = append(conditions, under, from)
		}
	}
	return conditions
}

// Steps returns the numbers from low to high, a step apart.
func Steps(low, high, step int) []int {
	var numbers []int
	for number := low; number <= high; number += step {
		numbers = append(numbers, number)
	}
	return numbers
}

// DrawDice shows a hand as in "[1][2][4][4][6]".
func DrawDice(hand dice.Hand) string {
	drawn := ""
	for _, face := range hand.Faces() {
		drawn += "[" + strconv.Itoa(face) + "]"
	}
	return drawn
}
