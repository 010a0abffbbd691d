// Package express is Sid Sackson's Can't Stop Express, first published as Solitaire Dice.
//
// Everyone at the table plays the same throw of five dice. A move sets one die
// aside, the fifth die, and splits the rest into two pairs, whose sums mark rows 2
// to 12. A row with 1 to 4 marks costs a penalty; each mark past the fifth scores.
// A player uses at most three faces as fifth dice, and the game ends when one of
// them reaches the end of its track. docs/rules.md has the details.
package express

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const (
	// Rows is the number of rows, for the sums 2 to 12.
	Rows = 11
	// FullRow is the most marks that a row holds.
	FullRow = 10
	// SafeRow is the number of marks that clears a row's penalty.
	SafeRow = 5
	// FifthFaces is the most faces that a player uses as fifth dice.
	FifthFaces = 3
)

const (
	standard = "standard"
	boxed    = "boxed"
	easy     = "easy"
)

// Presets returns the names of the rule sets, the default first.
func Presets() []string { return []string{standard, boxed, easy} }

// Preset returns a rule set by name. Under "standard" any die may be the fifth while
// fewer than three faces are in use; under "boxed" it must be a new face if one shows.
// "easy" is "standard" with a penalty of 150.
func Preset(name string) (Rules, error) {
	if !slices.Contains(Presets(), name) {
		return Rules{}, fmt.Errorf("express has no rules called %q", name)
	}
	return presetRules(name), nil
}

// Name returns the name of the preset.
func (r *Rules) Name() string { return r.preset }

// RowScore returns what the row of a sum from 2 to 12 scores with so many marks.
// Any other sum has no row, and scores 0.
func (r *Rules) RowScore(sum, marks int) int {
	if uint(sum-lowestSum) >= Rows {
		return 0
	}
	return r.rowScore(sum, marks)
}

// rowScore is RowScore for a sum that has a row. Without that check, gain is small enough to inline.
// Games call it directly, so a scoring rule belongs here, not in RowScore.
func (r *Rules) rowScore(sum, marks int) int {
	switch {
	case marks == 0:
		return 0
	case marks < SafeRow:
		return -r.Penalty
	}
	return (min(marks, FullRow) - SafeRow) * r.Points[sum-2]
}

func joinNumbers(numbers []int) string {
	words := make([]string, len(numbers))
	for i, n := range numbers {
		words[i] = strconv.Itoa(n)
	}
	return strings.Join(words, ",")
}
