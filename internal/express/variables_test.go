package express

import (
	"math/rand/v2"
	"slices"
	"testing"

	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

// numbersOf returns a variable's value as a list, with true as 1.
func numbersOf(name string, turn *express.Turn, move sim.Move) []int {
	for _, variable := range variables {
		switch {
		case variable.Name != name:
		case variable.Number != nil:
			return []int{variable.Number(turn, move)}
		case variable.Numbers != nil:
			return variable.Numbers(nil, turn, move)
		case variable.Flag(turn, move):
			return []int{1}
		}
	}
	return []int{0}
}

func TestTheVariablesOfAMoveAgreeWithTheSheetAfterIt(t *testing.T) {
	t.Parallel()
	rules, err := express.Preset("standard")
	if err != nil {
		t.Fatal(err)
	}
	rules.MayStop = true
	rules.Track = 15 // Long games fill rows.
	random := rand.New(rand.NewPCG(1, 1))
	for range 100 {
		var sheet express.Sheet
		for !sheet.Over() {
			turn := rules.Turn(sheet, dice.Throw(random.IntN(dice.Throws)).Hand())
			for move := range turn.Moves().All() {
				checkVariablesAfter(t, &turn, move)
			}
			playingOn := slices.Collect((turn.Moves() & express.PlayOn).All())
			sheet = turn.After(playingOn[random.IntN(len(playingOn))])
		}
	}
}

func checkVariablesAfter(t *testing.T, turn *express.Turn, move sim.Move) {
	t.Helper()
	after := turn.After(move)
	want := map[string][]int{
		"rows_used_after": {after.RowsUsed()},
		"opens":           {after.RowsUsed() - turn.Sheet().RowsUsed()},
		"penalties_after": {after.Penalties()},
		"rows_after":      {0, 0},
		"in_use_after":    nil,
		"ends":            {0},
	}
	for sum := 2; sum <= 12; sum++ {
		want["rows_after"] = append(want["rows_after"], after.Marks(sum))
	}
	for face := 1; face <= 6; face++ {
		if after.Fifth(face) > 0 {
			want["in_use_after"] = append(want["in_use_after"], face)
		}
	}
	if after.Over() {
		want["ends"] = []int{1}
	}
	for name, numbers := range want {
		if got := numbersOf(name, turn, move); !slices.Equal(got, numbers) {
			t.Fatalf("at %v, after %s: %s is %v, want %v", turn, turn.Describe(move), name, got, numbers)
		}
	}
}
