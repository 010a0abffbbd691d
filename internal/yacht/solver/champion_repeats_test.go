package solver

import (
	"context"
	"reflect"
	"sync/atomic"
	"testing"

	"fivedice/internal/blocks"
	"fivedice/sim"
	"fivedice/sim/yacht"
)

// repeatingPlayer keeps the mark of a player that repeats itself, which an observedPlayer hides.
type repeatingPlayer struct{ observedPlayer }

func (*repeatingPlayer) Repeats() {}

func TestRecallingTheChampionsRoundsChangesNoResult(t *testing.T) {
	t.Parallel()
	table := newChampionsTable(t.Context(), halfGame("yahtzee"))
	greedy := must(Solve(t.Context(), table.rules, table.start, ThisTurn)).Table()
	var asked atomic.Int64
	counted := observedPlayer{
		Player:  table.champion.Player(table.optimal),
		observe: func(context.Context, *yacht.Turn, sim.Move) error { asked.Add(1); return nil },
	}
	play := func(player sim.Player[yacht.Turn], seats int) (*sim.Tally, int64) {
		lineup := sim.Lineup[yacht.Turn]{Seats: seats, Strategies: []sim.Strategy[yacht.Turn]{
			{Name: "champion", Player: player, Traits: sim.Traits{Watches: true}},
			{Name: "optimal", Player: table.optimal},
			{Name: "twin", Player: table.optimal},
			{Name: "greedy", Player: greedy},
		}}
		experiment := must(sim.NewExperiment(must(yacht.NewGame(table.rules, table.start)), lineup))
		tally := experiment.NewTally(1, 1)
		if err := experiment.Play(t.Context(), tally, 100, blocks.Options{Workers: 2}); err != nil {
			t.Fatal(err)
		}
		return tally, asked.Swap(0)
	}
	for seats := 2; seats <= 4; seats++ {
		want, plain := play(counted, seats)
		got, recalling := play(&repeatingPlayer{counted}, seats)
		if !reflect.DeepEqual(got.Summary(), want.Summary()) {
			t.Errorf("%d seats: the results differ", seats)
		}
		if recalling > plain*3/4 {
			t.Errorf("%d seats: the champion made %d of its %d moves anew", seats, recalling, plain)
		}
	}
}
