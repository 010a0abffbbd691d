package expert

import (
	"context"
	"math"
	"testing"

	"github.com/montanaflynn/stats"

	"fivedice/sim"
	"fivedice/sim/express"
	"fivedice/strategies/internal/express/endgame"
)

// strengthSeed had no part in training the models or in choosing them.
const strengthSeed = 20_261_225

// valuer sets the value of each of a turn's moves.
type valuer func(context.Context, *express.Turn, *[64]float64) error

// judged plays as its model does, and sums by game what better values say each move lost.
type judged struct {
	*Model
	better valuer
	losses []float64
}

func (j *judged) Choose(ctx context.Context, turns []express.Turn, moves []sim.Move) error {
	err := j.Model.Choose(ctx, turns, moves)
	for i := 0; i < len(turns) && err == nil; i++ {
		var values [64]float64
		err = j.better(ctx, &turns[i], &values)
		best := math.Inf(-1)
		for move := range turns[i].Moves().All() {
			best = max(best, values[move])
		}
		j.losses[turns[i].Spot().Game()-1] += best - values[moves[i]]
	}
	return err
}

func playAlone(b *testing.B, rules express.Rules, player express.Player, games int) *sim.StrategySummary {
	b.Helper()
	game, _ := express.NewGame(rules, express.Sheet{})
	lineup := sim.Lineup[express.Turn]{Strategies: []sim.Strategy[express.Turn]{{Name: "expert", Player: player}}}
	e, err := sim.NewExperiment(game, lineup)
	if err != nil {
		b.Fatal(err)
	}
	summary, err := sim.Run(b.Context(), e, strengthSeed, int64(games))
	if err != nil {
		b.Fatal(err)
	}
	return &summary.Strategies[0]
}

// BenchmarkStrength measures how near to optimal the built-in models are.
func BenchmarkStrength(b *testing.B) {
	b.ReportMetric(0, "ns/op")
	for _, preset := range express.Presets() {
		rules, _ := express.Preset(preset)
		m, _ := Shipped(rules)
		s := playAlone(b, rules, m, 10_000_000)
		b.Logf("%s: the mean is %.2f ± %.2f", preset, s.Mean, s.CI95[1]-s.Mean)
		loss := func(what string, games int, better valuer) {
			j := &judged{Model: m, better: better, losses: make([]float64, games)}
			playAlone(b, rules, j, games)
			mean, _ := stats.Mean(j.losses)
			sd, _ := stats.StandardDeviationSample(j.losses)
			b.Logf("%s: %s finds %.3f ± %.3f points a game", preset, what, mean, 1.96*sd/math.Sqrt(float64(games)))
		}
		solveTheEnd := func(ctx context.Context, t *express.Turn, values *[64]float64) (err error) {
			if rules.MarksLeft(t.Sheet()) <= 3 {
				_, err = endgame.TurnValues(ctx, t, values)
			}
			return err
		}
		loss("optimal, in the last 3 marks,", 10_000, solveTheEnd)
		loss("one throw of look-ahead", 20_000, func(_ context.Context, t *express.Turn, values *[64]float64) error {
			for move := range t.Moves().All() {
				values[move] = m.LookAhead(new(t.After(move)))
			}
			return nil
		})
	}
}
