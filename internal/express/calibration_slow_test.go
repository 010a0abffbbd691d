//go:build slow

package express

import (
	"context"
	"fmt"
	"math"
	"testing"

	"fivedice/internal/blocks"
	"fivedice/internal/registry"
	"fivedice/internal/seat"
	"fivedice/sim"
	"fivedice/sim/express"
)

// forecaster plays as the champion, and asks for the chance of its move at one throw of each game.
type forecaster struct {
	setup  *Setup
	player sim.Player[express.Turn]
	effort registry.Effort
	// forecasts is by game number. A game that ends before its throw has none.
	forecasts map[int64]float64
}

func (f *forecaster) Choose(ctx context.Context, turns []express.Turn, moves []sim.Move) error {
	if err := f.player.Choose(ctx, turns, moves); err != nil {
		return err
	}
	const throwsAsked = 22
	for i := range turns {
		turn := &turns[i]
		game := turn.Spot().Game()
		if int(game%throwsAsked) != turn.Spot().Step() {
			continue
		}
		var goal registry.Goal
		goal.Opponents, _ = f.setup.OpponentsAt(turn)
		valuation, err := f.setup.Value(ctx, query{Turn: turn, Goal: goal, Effort: f.effort})
		if err != nil {
			return err
		}
		for _, valued := range valuation.Moves {
			if valued.Move == moves[i] {
				f.forecasts[game] = valued.Value
			}
		}
	}
	return nil
}

// forecastBin sums the forecasts in a range of chances, and the shares of the win that followed them.
type forecastBin struct{ games, forecast, won, variance float64 }

// binForecasts plays games of the champion against experts, or against a final score if experts is 0.
func binForecasts(t *testing.T, effort registry.Effort, experts int, games int64) (bins [5]forecastBin) {
	t.Helper()
	setup := standardSetup(t)
	model, err := setup.championModel(nil)
	if err != nil {
		t.Fatal(err)
	}
	f := &forecaster{setup: setup, player: model, effort: effort, forecasts: map[int64]float64{}}
	lineup := sim.Lineup[express.Turn]{
		Strategies: []sim.Strategy[express.Turn]{{Name: "forecaster", Player: f, Traits: sim.Traits{Watches: true}}},
	}
	for range experts {
		lineup.Opponents = append(lineup.Opponents, sim.Strategy[express.Turn]{Player: model.Expert()})
	}
	if experts == 0 {
		finished := sim.Strategy[express.Turn]{Start: seat.Start{IsOver: true, FinalScore: 350}}
		lineup.Opponents = append(lineup.Opponents, finished)
	}
	experiment, err := sim.NewExperiment(setup.Game(), lineup)
	if err != nil {
		t.Fatal(err)
	}
	count := func(block *blocks.Block) error {
		first, games := block.Games()
		for i := range games {
			if forecast, wasAsked := f.forecasts[first+int64(i)]; wasAsked {
				bin := &bins[min(int(forecast*float64(len(bins))), len(bins)-1)]
				bin.games++
				bin.forecast += forecast
				bin.won += block.WinShare(0, i)
				bin.variance += forecast * (1 - forecast)
			}
		}
		return nil
	}
	const seed = 20261226
	options := blocks.Options{Workers: 1, OnBlock: count} // A setup is not safe for concurrent use.
	if err := experiment.Play(t.Context(), experiment.NewTally(seed, 1), games, options); err != nil {
		t.Fatal(err)
	}
	return bins
}

func TestEstimatedChancesAreCalibrated(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		effort  registry.Effort
		experts int
		games   int64
		// allowance is the bias that is accepted, beside three standard errors.
		allowance float64
	}{
		{effort: registry.Instant, experts: 0, games: 8000, allowance: 0.03},
		{effort: registry.Instant, experts: 1, games: 8000, allowance: 0.03},
		{effort: registry.Instant, experts: 3, games: 8000, allowance: 0.03},
		{effort: registry.Quick, experts: 1, games: 3000, allowance: 0.02},
	} {
		t.Run(fmt.Sprintf("effort %d against %d experts", c.effort, c.experts), func(t *testing.T) {
			t.Parallel()
			for _, bin := range binForecasts(t, c.effort, c.experts, c.games) {
				forecast, won := bin.forecast/bin.games, bin.won/bin.games
				margin := c.allowance + 3*math.Sqrt(bin.variance)/bin.games
				t.Logf("%5.0f positions given %.3f won %.3f", bin.games, forecast, won)
				if bin.games == 0 || math.Abs(won-forecast) > margin {
					t.Errorf("%.0f positions given %.3f won %.3f, want within %.3f", bin.games, forecast, won, margin)
				}
			}
		})
	}
}

// A thorough estimate takes seconds, so this checks a few against many games each, on other dice.
func TestAThoroughEstimateIsWhatTheChampionGoesOnToWin(t *testing.T) {
	t.Parallel()
	setup := setupAt(t, nil, midGame)
	model, err := setup.championModel(nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, goal := range []registry.Goal{
		{Opponents: []registry.Opponent{{Position: midGame}}},
		{Opponents: []registry.Opponent{{Position: fiveMarksLeft}, {}, {FinalScore: new(300)}}},
		finishedOn(500),
	} {
		lineup := sim.Lineup[express.Turn]{
			Strategies: []sim.Strategy[express.Turn]{{Name: "champion", Player: model, Traits: sim.Traits{Watches: true}}},
		}
		for _, opponent := range goal.Opponents {
			var start seat.Start
			if opponent.FinalScore == nil {
				start.Game = setupAt(t, nil, opponent.Position).Game()
			} else {
				start = seat.Start{IsOver: true, FinalScore: *opponent.FinalScore}
			}
			lineup.Opponents = append(lineup.Opponents, sim.Strategy[express.Turn]{Player: model.Expert(), Start: start})
		}
		experiment, err := sim.NewExperiment(setup.Game(), lineup)
		if err != nil {
			t.Fatal(err)
		}
		summary, err := sim.Run(t.Context(), experiment, 1, 2*mostGames)
		if err != nil {
			t.Fatal(err)
		}
		won := summary.Strategies[0].WinShare
		estimate := chanceAtStart(t, setup, goal, registry.Thorough)
		t.Logf("estimated %.4f ± %.4f, won %.4f", estimate.Value, estimate.ErrorBound, won)
		if estimate.Exact || math.Abs(estimate.Value-won) > 2*estimate.ErrorBound {
			t.Errorf("the estimate is %+v, and the champion wins %.4f", estimate, won)
		}
	}
}
