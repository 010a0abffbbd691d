package yacht

import (
	"slices"
	"testing"

	"fivedice/internal/seat"
	"fivedice/sim"
)

func TestAtATableWithOwnStartsTheStrategyAlwaysPlaysFirst(t *testing.T) {
	t.Parallel()
	rules, err := Preset("clubhouse")
	if err != nil {
		t.Fatal(err)
	}
	gameFrom := func(open ...Box) sim.Game[Turn] {
		game, err := NewGame(rules, newSheet(BoxesOf(open...), 0, 0, false))
		if err != nil {
			t.Fatal(err)
		}
		return game
	}
	// Each player fills a box at once, and notes how many boxes are open on the other sheets.
	seen := map[string]map[int64][]int{}
	watcher := func(name string, start seat.Start) sim.Strategy[Turn] {
		seen[name] = map[int64][]int{}
		choose := func(turn Turn) sim.Move {
			game := turn.Spot().Game()
			for sheet := range turn.Opponents() {
				seen[name][game] = append(seen[name][game], sheet.Open().Len())
			}
			return turn.Moves().First()
		}
		return sim.Strategy[Turn]{
			Name: name, Player: sim.PlayerFunc[Turn](choose), Traits: sim.Traits{Watches: true}, Start: start,
		}
	}
	experiment, err := sim.NewExperiment(gameFrom(Ones, Twos), sim.Lineup[Turn]{
		Strategies: []sim.Strategy[Turn]{watcher("two open", seat.Start{})},
		Opponents: []sim.Strategy[Turn]{
			watcher("three open", seat.Start{Game: gameFrom(Ones, Twos, Choice)}),
			watcher("one open", seat.Start{Game: gameFrom(Choice)}),
			{Name: "finished", Start: seat.Start{IsOver: true, FinalScore: 7}},
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	const games = 5 // One block, and so one worker.
	if _, err := sim.Run(t.Context(), experiment, 1, games); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string][]int{
		"two open":   {3, 1, 0, 2, 0, 0},
		"three open": {1, 1, 0, 0, 0, 0, 0, 0, 0},
		"one open":   {1, 2, 0},
	} {
		for game := int64(1); game <= games; game++ {
			if got := seen[name][game]; !slices.Equal(got, want) {
				t.Errorf("in game %d, %s saw %v, want %v", game, name, got, want)
			}
		}
	}
}
