package tune

import (
	"context"
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/optimize"

	"fivedice/configs"
	"fivedice/sim/dice"
	"fivedice/sim/sample"
)

// optimise proposes finalists for the race where the candidates are too many to list. It also
// returns the first game that it has not used.
//
// It runs CMA-ES, with every variable scaled to 0..1. Each generation draws points from a normal
// distribution and plays them on the same few games. The distribution then moves towards the better
// points, and takes on their shape. So few games give noisy values, and the optimiser does not pick
// the winner. The finalists are the middle of the ranges, two averages of the latest points, and
// the last generation.
func (t *tuner) optimise(ctx context.Context) (finalists [][]string, nextGame int64, err error) {
	size := len(t.variables)
	population, generations := 8+size, 20+5*size
	games := max(t.config.Games/50, min(t.config.Games, 500))
	centre, spread := make([]float64, size), mat.NewSymDense(size, nil)
	for i := range size {
		centre[i] = 0.5
		spread.SetSym(i, i, 0.04)
	}
	var start mat.Cholesky
	start.Factorize(spread)

	var tried [][]float64
	t.Progress.Start("trials", 0, int64(population*generations))
	problem := optimize.Problem{
		Func: func(x []float64) (loss float64) {
			// A generation is ranked on the same dice, and the next gets new ones.
			first := 1 + int64(len(tried)/population)*games
			tried = append(tried, slices.Clone(x))
			t.Progress.Set(int64(len(tried)))
			if err == nil {
				loss, err = t.loss(ctx, x, first, games)
			}
			return loss
		},
		Status: func() (optimize.Status, error) { return optimize.NotTerminated, err },
	}
	method := &optimize.CmaEsChol{
		InitCholesky: &start,
		Population:   population,
		ForgetBest:   true,
		StopLogDet:   math.NaN(),
		Src:          new(dice.Luck(t.config.Seed).Stream()),
	}
	settings := &optimize.Settings{FuncEvaluations: population * generations, Converger: optimize.NeverTerminate{}}
	// If the optimiser itself gives up, it has narrowed to a point, and its last tries serve.
	_, _ = optimize.Minimize(problem, slices.Clone(centre), settings, method)
	if err != nil {
		return nil, 0, err
	}

	// Single tries are noisy; the average of the latest is usually better than any of them.
	last := tried[max(0, len(tried)-population):]
	lastFive := tried[max(0, len(tried)-5*population):]
	for _, x := range slices.Concat([][]float64{centre, average(lastFive), average(last)}, last) {
		point := t.point(x)
		isListed := slices.ContainsFunc(finalists, func(p []string) bool { return slices.Equal(p, point) })
		if !isListed {
			finalists = append(finalists, point)
		}
	}
	return finalists, 1 + int64(generations+1)*games, nil
}

func (t *tuner) loss(ctx context.Context, x []float64, first, games int64) (float64, error) {
	c, err := t.config.With([][]string{t.point(x)})
	if err != nil {
		return 0, err
	}
	result, err := t.playTrial(ctx, trialRequest{config: c, firstGame: first, games: games, folds: 1})
	if err != nil {
		return 0, err
	}
	value := float64(result.Sums[0].total()) / float64(games) / float64(t.goal.unit())
	outside := 0.0
	for _, xi := range x {
		past := max(0, xi-1, -xi)
		outside += float64(past * past)
	}
	// Outside the range nothing changes, so a slope leads the search back in.
	return float64(outside*(math.Abs(value)+1)) - value, nil
}

func average(xs [][]float64) []float64 {
	mean := make([]float64, len(xs[0]))
	for _, x := range xs {
		for i := range mean {
			mean[i] += x[i] / float64(len(xs))
		}
	}
	return mean
}

func (t *tuner) point(x []float64) (point []string) {
	for i, v := range t.variables {
		point = append(point, valueAt(v, min(max(x[i], 0), 1)))
	}
	return point
}

func valueAt(v configs.Variable, x float64) string {
	if v.Values != nil {
		return v.Values[int(math.Round(x*float64(len(v.Values)-1)))]
	}
	step := v.Step
	if step == 0 {
		step = math.Pow10(int(math.Floor(math.Log10(max(v.To-v.From, 1e-9)))) - 3)
	}
	steps := min(math.Round(x*(v.To-v.From)/step), math.Floor((v.To-v.From)/step+1e-9))
	value, _ := strconv.ParseFloat(strconv.FormatFloat(v.From+float64(steps*step), 'f', 12, 64), 64) // It reads back what it wrote.
	return strconv.FormatFloat(sample.Rounded(value), 'f', -1, 64)
}
