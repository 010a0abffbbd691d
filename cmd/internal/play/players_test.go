package play

import (
	"slices"
	"testing"

	"fivedice/sim/dice"
)

func TestTheSeedDecidesTheDiceAndTheRandomMoves(t *testing.T) {
	t.Parallel()
	table := new(Table)
	empty := step(t, table, newGame("yacht", "", 1)).Game
	thrown := step(t, table, StepRequest{Game: empty, Dice: []int{1, 2, 3, 4, 6}}).Game
	var moves []string
	var counts [dieFaces + 1]int
	for seed := range uint64(120) {
		moves = append(moves, step(t, table, StepRequest{Game: thrown, Player: "random", Seed: seed}).Game)
		for _, face := range throw(dice.Luck(seed), 50) {
			counts[face]++
		}
	}
	if slices.Sort(moves); len(slices.Compact(moves)) < 25 {
		t.Error("random makes few different moves")
	}
	if slices.Min(counts[1:]) < 900 || slices.Max(counts[1:]) > 1100 {
		t.Errorf("6,000 dice fall as %v", counts[1:])
	}
	first, again := playOn(t, table, StepRequest{Game: empty}, 5, "random"), playOn(t, table, StepRequest{Game: empty}, 5, "random")
	if first[len(first)-1].Game != again[len(again)-1].Game {
		t.Error("one seed gives two games")
	}
}
