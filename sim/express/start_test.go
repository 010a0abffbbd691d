package express

import (
	"strings"
	"testing"

	"fivedice/internal/seat"
	"fivedice/sim"
)

func TestAStartThatCannotBeSeatedIsRefused(t *testing.T) {
	t.Parallel()
	gameUnder := func(preset string) sim.Game[Turn] {
		game, err := NewGame(presetRules(preset), Sheet{})
		if err != nil {
			t.Fatal(err)
		}
		return game
	}
	first := sim.PlayerFunc[Turn](func(turn Turn) sim.Move { return turn.Moves().First() })
	from := func(start seat.Start) []sim.Strategy[Turn] {
		return []sim.Strategy[Turn]{{Name: "first", Player: first, Start: start}}
	}
	for want, lineup := range map[string]sim.Lineup[Turn]{
		"only a fixed opponent": {Strategies: from(seat.Start{Game: gameUnder(standard)})},
		"either a game or":      {Strategies: from(seat.Start{}), Opponents: from(seat.Start{Game: gameUnder(standard), IsOver: true})},
		"other rules":           {Strategies: from(seat.Start{}), Opponents: from(seat.Start{Game: gameUnder(boxed)})},
		"must be within":        {Strategies: from(seat.Start{}), Opponents: from(seat.Start{IsOver: true, FinalScore: 1 << 30})},
	} {
		if _, err := sim.NewExperiment(gameUnder(standard), lineup); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want %q in it", err, want)
		}
	}
}
