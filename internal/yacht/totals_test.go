package yacht

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

func TestTheScoreOfARealGameAddsUp(t *testing.T) {
	t.Parallel()
	fiveAlike := func(hand dice.Hand) bool { return hand.Faces()[0] == hand.Faces()[4] }
	var hands []dice.Hand
	for hand := range dice.Hand(dice.Hands) {
		hands = append(hands, hand)
		if fiveAlike(hand) { // Jokers and extra bonuses should be common.
			hands = append(hands, slices.Repeat([]dice.Hand{hand}, 20)...)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		rules := must(yacht.Preset(rapid.SampledFrom(yacht.Presets()).Draw(t, "preset")))
		for sheet := rules.EmptySheet(); sheet.Open() != 0; {
			if err := CheckScore(&rules, sheet); err != nil {
				t.Fatal(err)
			}
			hand := rapid.SampledFrom(hands).Draw(t, "hand")
			fillable := slices.Collect(rules.Fillable(sheet.Open(), hand).All())
			sheet = rules.Fill(sheet, hand, rapid.SampledFrom(fillable).Draw(t, "box"))
		}
	})
}
