// Package yacht is the Yacht family of dice games: Clubhouse Yacht, classic Yacht,
// Yahtzee and Yatzy.
//
// A turn is a roll of five dice and up to two rerolls of any of them; then one open
// box is filled, with 0 if the dice do not fit. The game ends when every box is
// filled. Each player rolls their own dice. docs/rules.md has the scoring.
package yacht

import (
	"errors"
	"fmt"
	"strconv"

	"fivedice/sim/dice"
)

// Joker says what five alike are worth once the yacht box is filled.
type Joker string

// The joker rules of Yahtzee. The other presets have NoJoker.
const (
	// ForcedJoker earns the extra bonus, and must go in its own upper box if that is
	// open, else in a lower box, else in another upper one.
	ForcedJoker Joker = "forced"
	// FreeJoker earns the extra bonus, and may go in any box.
	FreeJoker Joker = "free"
	// NoJoker makes five alike a hand like any other.
	NoJoker Joker = "none"
)

const (
	// extraYacht is the bonus for another five alike, when the yacht box holds its points.
	extraYacht = 100

	maxUpper  = 5 * (1 + 2 + 3 + 4 + 5 + 6)
	maxRolls  = 10
	maxPoints = 1000
)

// Rules is a rule set. Start from [Preset], and change fields for house rules.
type Rules struct {
	// Bonus is paid when the upper total reaches BonusAt.
	Bonus, BonusAt int
	// Rolls counts the first roll of a turn and its rerolls.
	Rolls int
	// YachtPoints is what five alike score in the yacht box.
	YachtPoints int
	// Joker can be changed for Yahtzee only.
	Joker Joker

	preset *preset
}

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

func (p *preset) rules() Rules {
	return Rules{Bonus: p.bonus, BonusAt: 63, Rolls: 3, YachtPoints: 50, Joker: p.joker, preset: p}
}

// Name returns the name of the preset.
func (r *Rules) Name() string { return r.preset.name }

// Boxes returns the boxes of the score sheet.
func (r *Rules) Boxes() Boxes { return r.preset.boxes }

// Check reports house rules that are out of range.
func (r *Rules) Check() error {
	switch {
	case r.preset == nil:
		return errors.New("rules must start from a preset")
	case r.BonusAt < 1 || r.BonusAt > maxUpper:
		return fmt.Errorf("bonus_at must be 1 to %d, the most that the upper boxes hold, not %d", maxUpper, r.BonusAt)
	case r.Bonus < 0 || r.Bonus > maxPoints:
		return fmt.Errorf("bonus must be 0 to %d, not %d", maxPoints, r.Bonus)
	case r.YachtPoints < 1 || r.YachtPoints > maxPoints:
		return fmt.Errorf("yacht_points must be 1 to %d, not %d", maxPoints, r.YachtPoints)
	case r.Rolls < 1 || r.Rolls > maxRolls:
		return fmt.Errorf("rolls must be 1 to %d, not %d", maxRolls, r.Rolls)
	case r.Joker != NoJoker && r.Joker != FreeJoker && r.Joker != ForcedJoker:
		return fmt.Errorf("joker must be forced, free or none, not %q", r.Joker)
	case r.Joker != NoJoker && r.preset.joker == NoJoker:
		return fmt.Errorf("only yahtzee has a joker, not %s", r.Name())
	}
	return nil
}

// HouseRules returns what differs from the preset, by config key.
func (r *Rules) HouseRules() map[string]string {
	house := map[string]string{}
	base := r.preset.rules()
	for key, values := range map[string][2]int{
		"bonus": {r.Bonus, base.Bonus}, "bonus_at": {r.BonusAt, base.BonusAt},
		"rolls": {r.Rolls, base.Rolls}, "yacht_points": {r.YachtPoints, base.YachtPoints},
	} {
		if values[0] != values[1] {
			house[key] = strconv.Itoa(values[0])
		}
	}
	if r.Joker != base.Joker {
		house["joker"] = string(r.Joker)
	}
	return house
}

// isJoker reports whether the joker rule applies to a hand.
func (r *Rules) isJoker(open Boxes, hand dice.Hand) bool {
	return r.preset.points[hand][Yacht] != 0 && !open.Has(Yacht) && r.Joker != NoJoker
}

// Fillable returns the open boxes in which a hand may go.
func (r *Rules) Fillable(open Boxes, hand dice.Hand) Boxes {
	if r.isJoker(open, hand) && r.Joker == ForcedJoker {
		return forcedBoxes(open, hand)
	}
	return open
}

func forcedBoxes(open Boxes, hand dice.Hand) Boxes {
	for _, boxes := range [...]Boxes{1 << (hand.Faces()[0] - 1), ^Upper} {
		if open&boxes != 0 {
			return open & boxes
		}
	}
	return open
}

// Points returns what a hand writes in a box, given the boxes still open.
// Bonuses are not part of it.
func (r *Rules) Points(open Boxes, hand dice.Hand, box Box) int {
	points := &r.preset.points[hand]
	if points[Yacht] == 0 {
		return int(points[box&15])
	}
	return r.pointsOfFiveAlike(open, hand, box)
}

func (r *Rules) pointsOfFiveAlike(open Boxes, hand dice.Hand, box Box) int {
	switch {
	case box == Yacht:
		return r.YachtPoints
	case r.isJoker(open, hand) && !open.Has(Box(hand.Faces()[0]-1)) && jokerPoints[box] != 0:
		return jokerPoints[box]
	}
	return int(r.preset.points[hand][box])
}

// ExtraBonus returns what a hand earns, whatever box it fills, for being another yacht.
func (r *Rules) ExtraBonus(open Boxes, yachtMade bool, hand dice.Hand) int {
	if r.isJoker(open, hand) && yachtMade {
		return extraYacht
	}
	return 0
}
