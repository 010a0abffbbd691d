package expert

import (
	"context"
	"flag"
	"fmt"
	"math"
	"runtime/debug"
	"testing"

	"github.com/montanaflynn/stats"

	"fivedice/internal/express/endgame"
	"fivedice/internal/sample"
	"fivedice/sim"
	"fivedice/sim/express"
)

// strengthSeed had no part in training the models or in choosing them.
const strengthSeed = 20_261_225

var endgamesToSolve = flag.Int("endgames", 12, "how many endgames BenchmarkLongEndgames solves for each preset")

// valuer sets the value of each of a turn's moves.
type valuer func(context.Context, *express.Turn, *[64]float64) error

// judged plays as its model does, and sums by game what better values say each move lost.
type judged struct {
	*Model
	better valuer
	losses []float64
}

func (j *judged) Choose(ctx context.Context, turns []express.Turn, moves []sim.Move) error {
	if err := j.Model.Choose(ctx, turns, moves); err != nil {
		return err
	}
	for i := range turns {
		var values [64]float64
		if err := j.better(ctx, &turns[i], &values); err != nil {
			return err
		}
		best := math.Inf(-1)
		for move := range turns[i].Moves().All() {
			best = max(best, values[move])
		}
		j.losses[turns[i].Spot().Game()-1] += best - values[moves[i]]
	}
	return nil
}

// trial is some games for one player.
type trial struct {
	rules express.Rules
	start express.Sheet
	seed  uint64
	games int
}

func (t trial) play(b *testing.B, player sim.Player[express.Turn]) *sim.StrategySummary {
	b.Helper()
	game, err := express.NewGame(t.rules, t.start)
	if err != nil {
		b.Fatal(err)
	}
	lineup := sim.Lineup[express.Turn]{Strategies: []sim.Strategy[express.Turn]{{Name: "expert", Player: player}}}
	experiment, err := sim.NewExperiment(game, lineup)
	if err != nil {
		b.Fatal(err)
	}
	summary, err := sim.Run(b.Context(), experiment, t.seed, int64(t.games))
	if err != nil {
		b.Fatal(err)
	}
	return &summary.Strategies[0]
}

// losses returns what a model's moves lose in each game, according to better values.
func (t trial) losses(b *testing.B, model *Model, better valuer) []float64 {
	b.Helper()
	player := &judged{Model: model, better: better, losses: make([]float64, t.games)}
	t.play(b, player)
	return player.losses
}

// logLoss logs the mean of independent losses, with its 95% interval.
func logLoss(b *testing.B, preset, judge string, losses []float64) {
	b.Helper()
	mean, _ := stats.Mean(losses)
	deviation, _ := stats.StandardDeviationSample(losses)
	count := int64(len(losses))
	margin := sample.StudentQuantile(0.025, count-1) * deviation / math.Sqrt(float64(count))
	b.Logf("%s: %s finds %.3f ± %.3f points a game", preset, judge, mean, margin)
}

// BenchmarkStrength measures how near to optimal the built-in models are.
func BenchmarkStrength(b *testing.B) {
	b.ReportMetric(0, "ns/op")
	for _, preset := range express.Presets() {
		rules, _ := express.Preset(preset)
		model, _ := Shipped(rules)
		wholeGames := func(games int) trial { return trial{rules: rules, seed: strengthSeed, games: games} }
		summary := wholeGames(10_000_000).play(b, model)
		b.Logf("%s: the mean is %.2f ± %.2f", preset, summary.Mean, summary.CI95[1]-summary.Mean)

		solveTheEnd := func(ctx context.Context, turn *express.Turn, values *[64]float64) (err error) {
			if rules.MarksLeft(turn.Sheet()) <= 3 {
				_, err = new(endgame.Valuer).TurnValues(ctx, turn, values)
			}
			return err
		}
		logLoss(b, preset, "optimal, in the last 3 marks,", wholeGames(10_000).losses(b, model, solveTheEnd))

		lookAhead := func(_ context.Context, turn *express.Turn, values *[64]float64) error {
			for move := range turn.Moves().All() {
				values[move] = model.LookAhead(new(turn.After(move)))
			}
			return nil
		}
		logLoss(b, preset, "one throw of look-ahead", wholeGames(20_000).losses(b, model, lookAhead))
	}
}

// BenchmarkLongEndgames measures what the built-in models lose to optimal over all that optimal can solve.
//
// One such endgame can take a minute of one core, so only a few can be had. To get the most from each, the model
// plays it many times over. That gives its expected loss from that sheet, with little noise from the dice.
// The sheets are those that the model's own games reach, and each counts as one observation.
func BenchmarkLongEndgames(b *testing.B) {
	const gamesFromEachSheet = 10_000
	b.ReportMetric(0, "ns/op")
	for _, preset := range express.Presets() {
		rules, _ := express.Preset(preset)
		model, _ := Shipped(rules)
		meanLosses := make([]float64, *endgamesToSolve)
		for i, start := range endgameStarts(b, rules, model, len(meanLosses)) {
			if start == nil {
				continue // The game lost nothing in marks that it did not play.
			}
			debug.FreeOSMemory() // The last solution may have taken gigabytes.
			solution, err := endgame.Solve(b.Context(), rules, *start)
			if err != nil {
				b.Fatal(err)
			}
			seed := strengthSeed + 1 + uint64(i)
			endgames := trial{rules: rules, start: *start, seed: seed, games: gamesFromEachSheet}
			meanLosses[i], _ = stats.Mean(endgames.losses(b, model, solution.Values))
		}
		judge := fmt.Sprintf("optimal, in the last %d marks of %d games,", endgame.MaxMarksLeft, len(meanLosses))
		logLoss(b, preset, judge, meanLosses)
	}
}

// endgameStarts returns the first sheet that optimal could solve in each of some of a model's games.
// It is nil for a game that ended sooner.
func endgameStarts(b *testing.B, rules express.Rules, model *Model, games int) []*express.Sheet {
	b.Helper()
	starts := make([]*express.Sheet, games)
	recordStart := func(_ context.Context, turn *express.Turn, _ *[64]float64) error {
		game := turn.Spot().Game() - 1
		if starts[game] == nil && rules.MarksLeft(turn.Sheet()) <= endgame.MaxMarksLeft {
			starts[game] = new(*turn.Sheet())
		}
		return nil
	}
	trial{rules: rules, seed: strengthSeed, games: games}.losses(b, model, recordStart)
	return starts
}
