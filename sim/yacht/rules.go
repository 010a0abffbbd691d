// Package yacht is the Yacht family of dice games: Clubhouse Yacht, classic Yacht,
// Yahtzee and Yatzy.
//
// A round is a roll of five dice and up to two rerolls of any of them; then one open
// box is filled, with 0 if the dice do not fit. The game ends when every box is
// filled. Each player rolls their own dice. docs/rules.md has the scoring.
package yacht

import (
	"fmt"

	"fivedice/sim/dice"
)

// Joker says what five alike are worth once the yacht box is filled.
type Joker string

// The joker rules of Yahtzee. The other presets have NoJoker.
const (
	// ForcedJoker must go in its own upper box if that is open, else in a lower box,
	// else in another upper one.
	ForcedJoker Joker = "forced"
	// FreeJoker may go in any box.
	FreeJoker Joker = "free"
	// NoJoker scores five alike in a box as any other hand. They still earn Rules.ExtraYachtPoints.
	NoJoker Joker = "none"
)

// Presets returns the names of the rule sets, the default first.
func Presets() (names []string) {
	for _, p := range presets {
		names = append(names, p.name)
	}
	return names
}

// Preset returns a rule set by name.
func Preset(name string) (Rules, error) {
	for _, p := range presets {
		if p.name == name {
			return p.rules(), nil
		}
	}
	return Rules{}, fmt.Errorf("yacht has no rules called %q", name)
}

// noPreset has no boxes. It stands in for the preset of rules that do not come from one.
var noPreset preset

// base returns the preset on which the rules are based.
func (r *Rules) base() *preset {
	if r.preset == nil {
		return &noPreset
	}
	return r.preset
}

// Name returns the name of the preset.
func (r *Rules) Name() string { return r.base().name }

// Boxes returns the boxes of the score sheet.
func (r *Rules) Boxes() Boxes { return r.base().boxes }

// isJoker reports whether the joker rule applies to a hand.
func (r *Rules) isJoker(open Boxes, hand dice.Hand) bool {
	return r.base().points[hand][Yacht] != 0 && !open.Has(Yacht) && r.Joker != NoJoker
}

// Fillable returns the open boxes in which a hand may go.
func (r *Rules) Fillable(open Boxes, hand dice.Hand) Boxes {
	if r.InOrder {
		return nextInOrder(open)
	}
	if r.Joker == ForcedJoker && r.isJoker(open, hand) {
		return forcedBoxes(open, hand)
	}
	return open
}

// ownUpperBox returns the upper box of the face that five alike show.
func ownUpperBox(fiveAlike dice.Hand) Box { return Box(fiveAlike.Faces()[0] - 1) }

// forcedBoxes returns where a forced joker may go: its own upper box, else a lower box, else any.
func forcedBoxes(open Boxes, hand dice.Hand) Boxes {
	if own := ownUpperBox(hand); open.Has(own) {
		return 1 << own
	}
	if lower := open &^ Upper; lower != 0 {
		return lower
	}
	return open
}

// Points returns what a hand writes in a box, given the boxes still open.
// Bonuses are not part of it.
func (r *Rules) Points(open Boxes, hand dice.Hand, box Box) int {
	points := &r.base().points[hand]
	if points[Yacht] == 0 { // The hand is not five alike.
		return r.underHouseRules(box, int(points[int(box)%len(points)])) // The remainder spares a bounds check.
	}
	return r.pointsOfFiveAlike(open, hand, box)
}

// underHouseRules returns what a box other than the yacht box pays, given a hand's entry in preset.points.
// An entry is 0 if the hand does not fit. For a straight it is otherwise 1, so multiplying by it spares a branch.
func (r *Rules) underHouseRules(box Box, entry int) int {
	switch {
	case box == SmallStraight:
		return entry * r.SmallStraightPoints
	case box == LargeStraight:
		return entry * r.LargeStraightPoints
	case box == FullHouse && r.FullHousePoints != SumOfDice:
		return min(entry, fittingEntry) * r.FullHousePoints
	}
	return entry
}

func (r *Rules) pointsOfFiveAlike(open Boxes, hand dice.Hand, box Box) int {
	countsInFull := r.isJoker(open, hand) && !open.Has(ownUpperBox(hand))
	switch {
	case box > Yacht:
		return 0
	case box == Yacht:
		return r.YachtPoints
	case (countsInFull || r.FiveAlikeFullHouse) && box == FullHouse:
		return r.underHouseRules(box, sum(hand))
	case countsInFull && (box == SmallStraight || box == LargeStraight):
		return r.underHouseRules(box, fittingEntry)
	}
	return r.underHouseRules(box, int(r.base().points[hand][box]))
}

// extraBonus returns what a hand earns, whatever box it fills, for being another yacht.
func (r *Rules) extraBonus(open Boxes, yachtMade bool, hand dice.Hand) int {
	if yachtMade && !open.Has(Yacht) && r.base().isFiveAlike(hand) {
		return r.ExtraYachtPoints
	}
	return 0
}
