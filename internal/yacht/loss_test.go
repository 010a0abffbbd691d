package yacht

import (
	"testing"

	"fivedice/internal/registry"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// With only choice open and one reroll left, a die is worth its face if kept, and else 3.5.
// Sums of those are exact in floating point, and so must the losses be.
func TestTheLossesOfTheLastRollForChoiceAreExact(t *testing.T) {
	t.Parallel()
	rules, err := yacht.Preset("clubhouse")
	if err != nil {
		t.Fatal(err)
	}
	sheet, err := rules.Sheet(yacht.BoxesOf(yacht.Choice), 70, 150, false)
	if err != nil {
		t.Fatal(err)
	}
	setup, err := NewSetup(rules, sheet)
	if err != nil {
		t.Fatal(err)
	}
	fetch, err := setup.LossesFor(t.Context(), new(registry.Strategy))
	if err != nil {
		t.Fatal(err)
	}

	var narrowed []*yacht.Turn
	for hand := range dice.Hand(dice.Hands) {
		narrowed = append(narrowed, new(rules.Turn(sheet, hand, 1).Only(yacht.Fills)))
	}
	losses := make([]registry.MoveLosses, len(narrowed))
	fetch(narrowed, losses)

	const meanOfADie = 3.5
	for hand := range dice.Hand(dice.Hands) {
		faces := hand.Faces()
		best := 0.0
		for _, face := range faces {
			best += max(float64(face), meanOfADie)
		}
		for move := range rules.Turn(sheet, hand, 1).Moves().All() {
			kept := faces[:]
			if !fillsBox(move) {
				kept = yacht.Keep(hand, move)
			}
			value := meanOfADie * float64(len(faces)-len(kept))
			for _, face := range kept {
				value += float64(face)
			}
			if got := losses[hand][move]; got != best-value {
				t.Fatalf("keeping %v of %v loses %v, want %v", kept, faces, got, best-value)
			}
		}
	}
}
