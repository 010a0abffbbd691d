package tune

import (
	"context"
	"math"
	"slices"
	"strconv"

	"fivedice/cmd/internal/cmaes"
	"fivedice/internal/configfile"
	"fivedice/internal/sample"
	"fivedice/sim/dice"
)

// optimiserVersion must be raised whenever the optimiser would try other points for the same seed.
// A journal of another version is of no use to it.
const optimiserVersion = 1

// The optimiser sees every variable as running from 0 to 1. A value for each variable on that
// scale is a position, and pointAt turns it into a point.

// optimisation is the size of the optimiser's search.
type optimisation struct {
	variables int
	// population is the number of positions in a generation.
	population  int
	generations int
}

func newOptimisation(variables int) optimisation {
	// The population is larger than the method's default, since that averages out more noise.
	return optimisation{variables: variables, population: 8 + variables, generations: 20 + 5*variables}
}

// lossFunc returns a loss for each position of a generation, which is counted from 0.
type lossFunc func(generation int, positions [][]float64) ([]float64, error)

// finalists runs the optimiser, and returns the positions that deserve a closer look.
//
// With noisy losses the optimiser's mean ends up wandering around the best position, so an average
// of its latest means is usually better than any one of them. The finalists are the starting
// position, two such averages, the last mean, and the last generation.
func (o optimisation) finalists(seed uint64, lossesOf lossFunc) ([][]float64, error) {
	search := cmaes.New(o.variables, o.population, new(dice.Luck(seed).Stream()))
	means := [][]float64{search.Mean()}
	var positions [][]float64
	for generation := range o.generations {
		positions = search.Ask()
		losses, err := lossesOf(generation, positions)
		if err != nil {
			return nil, err
		}
		search.Tell(losses)
		means = append(means, search.Mean())
	}
	lastQuarter := means[len(means)-o.generations/4:]
	lastTenth := means[len(means)-o.generations/10:]
	summaries := [][]float64{means[0], average(lastQuarter), average(lastTenth), search.Mean()}
	return slices.Concat(summaries, positions), nil
}

func average(positions [][]float64) []float64 {
	mean := make([]float64, len(positions[0]))
	for i := range mean {
		for _, position := range positions {
			mean[i] += position[i]
		}
		mean[i] /= float64(len(positions))
	}
	return mean
}

// optimise proposes finalists for the race where the candidates are too many to list. It also
// returns the first game that it has not used.
//
// A generation plays the same few games, and the next gets new ones. So few games give noisy
// values, which is why the race picks the winner, and not the optimiser.
func (t *tuner) optimise(ctx context.Context) (finalists [][]string, nextGame int64, err error) {
	const (
		// A generation plays a fiftieth of the config's games, but no fewer than 500 if it has that many.
		gamesDivisor = 50
		minGames     = 500
	)
	games := max(t.config.Games/gamesDivisor, min(t.config.Games, minGames))
	firstGameOf := func(generation int) int64 { return 1 + int64(generation)*games }
	size := newOptimisation(len(t.variables))

	proposing := &stage{bar: t.Progress, label: "proposing", total: int64(size.generations) * games}
	playGeneration := func(generation int, positions [][]float64) ([]float64, error) {
		return t.losses(ctx, positions, trialRequest{
			firstGame: firstGameOf(generation),
			games:     games,
			folds:     1,
			onPlayed:  func(played int64) { proposing.show(int64(generation)*games + played) },
		})
	}
	positions, err := size.finalists(t.config.Seed, playGeneration)
	if err != nil {
		return nil, 0, err
	}
	finalists, _ = t.distinctPoints(positions)
	return finalists, firstGameOf(size.generations), nil
}

// losses plays some positions in one trial, so that they share the dealing of the dice and whatever
// else their players have in common. The request needs no config.
func (t *tuner) losses(ctx context.Context, positions [][]float64, request trialRequest) ([]float64, error) {
	points, pointOf := t.distinctPoints(positions)
	var err error
	request.config, err = t.config.With(points)
	if err != nil {
		return nil, err
	}
	result, err := t.playTrial(ctx, request)
	if err != nil {
		return nil, err
	}
	losses := make([]float64, len(positions))
	for i := range positions {
		losses[i] = -float64(result.Sums[pointOf[i]].total())
	}
	return losses, nil
}

// distinctPoints returns the points at some positions, without repeats, and the index of each
// position's point among them.
func (t *tuner) distinctPoints(positions [][]float64) (points [][]string, pointOf []int) {
	for _, position := range positions {
		point := t.pointAt(position)
		index := slices.IndexFunc(points, func(listed []string) bool { return slices.Equal(listed, point) })
		if index < 0 {
			index = len(points)
			points = append(points, point)
		}
		pointOf = append(pointOf, index)
	}
	return points, pointOf
}

func (t *tuner) pointAt(position []float64) []string {
	point := make([]string, len(position))
	for i, variable := range t.variables {
		point[i] = valueAt(variable, position[i])
	}
	return point
}

// valueAt returns the value nearest to a share, from 0 to 1, of the way through a variable's values.
func valueAt(v configfile.Variable, share float64) string {
	if v.Values != nil {
		return v.Values[int(math.Round(share*float64(len(v.Values)-1)))]
	}
	// tiny keeps a rounding error from losing the last step, and a range of no width from having no step.
	const tiny = 1e-9
	width := v.To - v.From
	step := v.Step
	if step == 0 {
		step = fineStep(max(width, tiny))
	}
	steps := min(math.Round(share*width/step), math.Floor(width/step+tiny))

	// Steps such as 0.1 are not exact in binary, so cut off the error that they leave.
	const decimals = 12
	text := strconv.FormatFloat(v.From+float64(steps*step), 'f', decimals, 64)
	value, _ := strconv.ParseFloat(text, 64) // It reads back what it wrote.
	return strconv.FormatFloat(sample.Rounded(value), 'f', -1, 64)
}

// fineStep returns the power of ten that cuts a positive width into 1,000 to 10,000 steps.
// It counts, since math.Log10 may fall on either side of a whole number, by processor.
func fineStep(width float64) float64 {
	const minSteps = 1000
	exponent := 0
	for math.Pow10(exponent) < width {
		exponent++
	}
	for width/math.Pow10(exponent) < minSteps {
		exponent--
	}
	return math.Pow10(exponent)
}
