package yacht

import (
	"context"
	"math"
	"testing"

	"fivedice/internal/registry"
	"fivedice/sim"
	"fivedice/sim/yacht"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// advisedPlayer takes the quick advice of one setup at every turn, as a replay asks for it.
type advisedPlayer struct {
	t      *testing.T
	setup  *Setup
	goalAt func(turn *yacht.Turn) registry.Goal
	// exact and estimated count the valuations of each kind.
	exact, estimated int
}

// Choose checks each valuation against that of a setup which has nothing from earlier turns.
func (p *advisedPlayer) Choose(ctx context.Context, turns []yacht.Turn, moves []sim.Move) error {
	for i := range turns {
		turn := &turns[i]
		query := registry.Query[yacht.Turn]{Turn: turn, Goal: p.goalAt(turn), Effort: registry.Quick}
		got := must(p.setup.Value(ctx, query))
		fresh := must(NewSetup(p.setup.rules, turn.Sheet()))
		want := must(fresh.Value(ctx, query))
		if got.Exact != want.Exact || math.Abs(got.Value-want.Value) > 1e-12 {
			p.t.Errorf("%v: the valuation is %v, want %v", turn, got, want)
		}
		if got.Exact {
			p.exact++
		} else {
			p.estimated++
		}
		moves[i] = got.Moves[0].Move
	}
	return nil
}

type firstBoxPlayer struct{}

func (firstBoxPlayer) Choose(_ context.Context, turns []yacht.Turn, moves []sim.Move) error {
	for i := range turns {
		moves[i] = turns[i].Moves().First()
	}
	return nil
}

func TestQuickAdviceFollowsAWholeGame(t *testing.T) {
	t.Parallel()
	rules := must(yacht.Preset("clubhouse"))
	start := must(rules.Sheet(yacht.BoxesOf(yacht.Fives, yacht.Sixes, yacht.Choice, yacht.FullHouse), 30, 75, false))
	play := func(player *advisedPlayer) {
		opponent := sim.Strategy[yacht.Turn]{Name: "first box", Player: firstBoxPlayer{}}
		lineup := sim.Lineup[yacht.Turn]{
			Strategies: []sim.Strategy[yacht.Turn]{{Name: "advised", Player: player, Traits: sim.Traits{Watches: true}}},
			Opponents:  []sim.Strategy[yacht.Turn]{opponent},
		}
		const seed, games = 1, 2
		must(sim.Run(t.Context(), must(sim.NewExperiment(player.setup.Game(), lineup)), seed, games))
	}

	forTarget := &advisedPlayer{t: t, setup: must(NewSetup(rules, start))}
	forTarget.goalAt = func(*yacht.Turn) registry.Goal { return registry.Goal{Target: new(150)} }
	play(forTarget)
	if forTarget.exact == 0 || forTarget.estimated > 0 {
		t.Errorf("for a target, %d valuations are exact and %d are not", forTarget.exact, forTarget.estimated)
	}

	forWin := &advisedPlayer{t: t, setup: must(NewSetup(rules, start))}
	forWin.goalAt = func(turn *yacht.Turn) registry.Goal {
		opponents, _ := forWin.setup.OpponentsAt(turn)
		for sheet := range turn.Opponents() {
			hasFinished := opponents[0].FinalScore != nil && *opponents[0].FinalScore == sheet.Score()
			if hasFinished != (sheet.Open() == 0) || !hasFinished && must(sheetAt(&rules, opponents[0].Position)) != sheet {
				t.Errorf("the opponent with %v is given as %v", sheet, opponents)
			}
		}
		return registry.Goal{Opponents: opponents}
	}
	play(forWin)
	if forWin.exact == 0 || forWin.estimated == 0 {
		t.Errorf("for a win, %d valuations are exact and %d are not", forWin.exact, forWin.estimated)
	}
}
