package express

import (
	"math/rand/v2"
	"slices"
	"testing"

	"fivedice/internal/registry"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

func TestLossesAreThoseOfTheExpertsAdviceAlsoInANarrowedTurn(t *testing.T) {
	t.Parallel()
	setup, err := open("standard", nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	fetch, err := setup.LossesFor(t.Context(), new(registry.Strategy))
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(1, 1))
	losses := make([]registry.MoveLosses, 1)
	for range 20 {
		var sheet express.Sheet
		for !sheet.Over() {
			turn := setup.rules.Turn(sheet, dice.Throw(random.IntN(dice.Throws)).Hand())
			moves := slices.Collect(turn.Moves().All())
			played := moves[random.IntN(len(moves))]
			advice, err := setup.Value(t.Context(), query{Turn: &turn, Effort: registry.Instant})
			if err != nil {
				t.Fatal(err)
			}
			for range 2 { // The second answer comes from the cache.
				fetch([]*express.Turn{new(turn.Only(1 << played))}, losses)
				for _, move := range advice.Moves {
					if got, want := losses[0][move.Move], advice.Value-move.Value; got != want {
						t.Fatalf("at %v, %s loses %v, want %v", turn, turn.Describe(move.Move), got, want)
					}
				}
			}
			sheet = turn.After(played)
		}
	}
}
