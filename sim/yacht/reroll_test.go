package yacht

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fivedice/sim/dice"
)

// plainReroll returns the hand that the kept faces make with the first dice of a throw.
func plainReroll(kept []int, throw dice.Throw) dice.Hand {
	faces := throw.Faces()
	copy(faces[5-len(kept):], kept)
	return must(dice.HandOf(faces[:]...))
}

func TestARerollTakesTheFirstDiceOfTheNextThrow(t *testing.T) {
	t.Parallel()
	const stride = 7 // The hands start at different throws, so that between them they try all.
	for hand := range dice.Hand(dice.Hands) {
		for move := range Rerolls(hand).All() {
			kept := Keep(hand, move)
			keep := rerolls.keepOf(hand, move)
			for throw := dice.Throw(hand % stride); throw < dice.Throws; throw += stride {
				if got := rerolls.handAfter(keep, throw); got != plainReroll(kept, throw) {
					t.Fatalf("keeping %v with %v gives %v", kept, throw.Faces(), got)
				}
			}
		}
	}
}

func TestFillingABoxKeepsTheWholeHand(t *testing.T) {
	t.Parallel()
	for hand := range dice.Hand(dice.Hands) {
		for move := range Fills.All() {
			if got := rerolls.handAfter(rerolls.keepOf(hand, move), dice.Throws-1); got != hand {
				t.Fatalf("move %d turns %v into %v", move, hand, got)
			}
			if kept := Keep(hand, move); kept != nil {
				t.Fatalf("move %d is no reroll, but keeps %v", move, kept)
			}
		}
	}
}

func TestAnyDiceButAllFiveCanBeKept(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		rules := must(Preset("clubhouse"))
		hand := drawHand(t)
		faces := hand.Faces()
		count := rapid.IntRange(0, 5).Draw(t, "dice kept")
		kept := rapid.Permutation(faces[:]).Draw(t, "order")[:count]

		turn := rules.Turn(rules.EmptySheet(), hand, 1)
		move, found := turn.Keeping(kept...)
		if found != (count < 5) {
			t.Fatalf("a move that keeps %v of %v: found is %v", kept, hand, found)
		}
		slices.Sort(kept)
		if found && !slices.Equal(Keep(hand, move), kept) {
			t.Fatalf("the move for %v of %v keeps %v", kept, hand, Keep(hand, move))
		}
	})
}

func TestRerollsComeInTheOrderThatBreaksTies(t *testing.T) {
	t.Parallel()
	rules := must(Preset("clubhouse"))
	turn := rules.Turn(rules.EmptySheet(), handOf("22255"), 1)
	var got []string
	for move := range (turn.Moves() &^ Fills).All() {
		got = append(got, turn.Describe(move))
	}
	want := []string{
		"keep 2,2,5,5", "keep 2,2,2,5", "keep 2,5,5", "keep 2,2,5", "keep 2,2,2",
		"keep 5,5", "keep 2,5", "keep 2,2", "keep 5", "keep 2", "keep none",
	}
	if !slices.Equal(got, want) {
		t.Errorf("the rerolls are %q, want %q", got, want)
	}
}
