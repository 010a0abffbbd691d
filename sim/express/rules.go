// Package express is Sid Sackson's Can't Stop Express, first published as Solitaire Dice.
//
// Everyone at the table plays the same throw of five dice. A move sets one die
// aside, the fifth die, and splits the rest into two pairs, whose sums mark rows 2
// to 12. A row with 1 to 4 marks costs a penalty; each mark past the fifth scores.
// A player uses at most three faces as fifth dice, and the game ends when one of
// them reaches the end of its track. docs/rules.md has the details.
package express

import (
	"errors"
	"fmt"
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

	maxTrack  = 20
	maxPoints = 10_000
)

// Rules is a rule set. Start from [Preset], and change fields for house rules.
type Rules struct {
	// Points is what each mark past the fifth scores, for rows 2 to 12.
	Points [Rows]int
	// Penalty is what a row with 1 to 4 marks costs.
	Penalty int
	// Track is the number of marks on one fifth die that ends the game.
	Track int
	// MayStop lets a player stop after any move.
	MayStop bool

	preset string
}

const (
	standard = "standard"
	boxed    = "boxed"
)

// Presets returns the names of the rule sets, the default first.
func Presets() []string { return []string{standard, boxed} }

// Preset returns a rule set by name. Under "standard" any die may be the fifth while
// fewer than three faces are in use; under "boxed" it must be a new face if one shows.
func Preset(name string) (Rules, error) {
	if name != standard && name != boxed {
		return Rules{}, fmt.Errorf("express has no rules called %q", name)
	}
	return Rules{Points: [Rows]int{100, 70, 60, 50, 40, 30, 40, 50, 60, 70, 100}, Penalty: 200, Track: 8, preset: name}, nil
}

// Name returns the name of the preset.
func (r *Rules) Name() string { return r.preset }

// Check reports house rules that are out of range.
func (r *Rules) Check() error {
	switch {
	case r.preset == "":
		return errors.New("rules must start from a preset")
	case r.Track < 1 || r.Track > maxTrack:
		return fmt.Errorf("track must be 1 to %d, not %d", maxTrack, r.Track)
	case r.Penalty < 0 || r.Penalty > maxPoints:
		return fmt.Errorf("penalty is what a short row costs, 0 to %d, not %d", maxPoints, r.Penalty)
	}
	for _, points := range r.Points {
		if points < 0 || points > maxPoints {
			return fmt.Errorf("points must be 0 to %d, not %d", maxPoints, points)
		}
	}
	return nil
}

// HouseRules returns what differs from the preset, by config key.
func (r *Rules) HouseRules() map[string]string {
	base, _ := Preset(r.preset) // Without a preset, everything differs.
	house := map[string]string{}
	if r.Points != base.Points {
		house["points"] = joinNumbers(r.Points[:])
	}
	if r.Penalty != base.Penalty {
		house["penalty"] = strconv.Itoa(r.Penalty)
	}
	if r.Track != base.Track {
		house["track"] = strconv.Itoa(r.Track)
	}
	if r.MayStop {
		house["may_stop"] = "true"
	}
	return house
}

// RowScore returns what the row of a sum scores with so many marks.
func (r *Rules) RowScore(sum, marks int) int {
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
