package endgame

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fivedice/sim/dice"
	"fivedice/sim/express"
)

// Two seats share the start and the throws, so each also looks into what was solved for the other.
func TestWhatAValuerReadsIsWhatSolvingAfreshGives(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := drawRules(t)
		start := sheetAfter(rules, drawLateSplits(t, rules, rapid.IntRange(1, 2).Draw(t, "marks left")))
		var valuer Valuer
		solution, err := Solve(t.Context(), rules, start)
		if err != nil {
			t.Fatal(err)
		}
		if value, _, err := valuer.SheetValue(t.Context(), &rules, &start); err != nil || value != solution.Value {
			t.Fatalf("the start is worth %v (%v), want %v", value, err, solution.Value)
		}
		sheets := [2]express.Sheet{start, start}
		for range 3 {
			hand := dice.Hand(rapid.IntRange(0, dice.Hands-1).Draw(t, "hand"))
			for seat := range sheets {
				if sheets[seat].Over() {
					continue
				}
				turn := rules.Turn(sheets[seat], hand)
				var got, want MoveValues
				_, err := valuer.TurnValues(t.Context(), &turn, &got)
				_, freshErr := new(Valuer).TurnValues(t.Context(), &turn, &want)
				if err != nil || freshErr != nil || got != want {
					t.Fatalf("at %v: got %v (%v), want %v (%v)", turn, got, err, want, freshErr)
				}
				sheets[seat] = turn.After(rapid.SampledFrom(slices.Collect(turn.Moves().All())).Draw(t, "move"))
			}
		}
	})
}

// Solving fails under a cancelled context, so these turns can only have been read.
func TestAValuerSolvesOnceForTheThrowsThatFollow(t *testing.T) {
	rules, _ := express.Preset("standard")
	sheet := lateSheet(t, rules, 6)
	var valuer Valuer
	if _, _, err := valuer.SheetValue(t.Context(), &rules, &sheet); err != nil {
		t.Fatal(err)
	}
	for _, faces := range [][5]int{{1, 3, 3, 4, 5}, {2, 3, 4, 5, 5}} {
		hand := dice.Hand(0)
		for hand.Faces() != faces {
			hand++
		}
		turn := rules.Turn(sheet, hand)
		var got, want MoveValues
		if _, err := valuer.TurnValues(cancelled(t), &turn, &got); err != nil {
			t.Fatalf("%v was solved again: %v", turn, err)
		}
		if _, err := new(Valuer).TurnValues(t.Context(), &turn, &want); err != nil || got != want {
			t.Errorf("at %v: got %v, want %v (%v)", turn, got, want, err)
		}
		sheet = turn.After(turn.Moves().First())
	}
}
