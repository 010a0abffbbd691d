package tune

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"fivedice/internal/configfile"
)

// bowl is 0 at its lowest, and 48 in the middle of 12 variables, where a search starts.
func bowl(position []float64) float64 {
	loss := 0.0
	for i, x := range position {
		lowest := []float64{0.3, 0.7}[i%2]
		loss += 100 * (x - lowest) * (x - lowest)
	}
	return loss
}

// bowlFinalists searches the bowl with a tuning's own budget. noise is the standard deviation of a loss.
func bowlFinalists(noise float64, seed uint64) [][]float64 {
	random := rand.New(rand.NewPCG(seed, 0))
	return must(newOptimisation(12).finalists(seed, func(_ int, positions [][]float64) ([]float64, error) {
		var losses []float64
		for _, position := range positions {
			losses = append(losses, bowl(position)+noise*random.NormFloat64())
		}
		return losses, nil
	}))
}

func lowestInBowl(positions [][]float64) float64 {
	lowest := math.Inf(1)
	for _, position := range positions {
		lowest = min(lowest, bowl(position))
	}
	return lowest
}

func TestTheOptimiserReachesTheBottomOfABowl(t *testing.T) {
	t.Parallel()
	for seed := range uint64(20) {
		loss := lowestInBowl(bowlFinalists(0, seed))
		t.Logf("seed %d ends at %.2g", seed, loss)
		if !(loss < 1e-3) {
			t.Error("that is not the bottom")
		}
	}
}

func TestTheOptimiserGetsCloserThanTheNoise(t *testing.T) {
	t.Parallel()
	const noise = 2
	var totalOfAverages, totalOfLastMeans float64
	for seed := range uint64(20) {
		finalists := bowlFinalists(noise, seed)
		averageOfLastQuarter, lastMean := finalists[1], finalists[3]
		if loss := bowl(averageOfLastQuarter); !(loss < noise) {
			t.Errorf("seed %d ends at %g", seed, loss)
		}
		totalOfAverages += bowl(averageOfLastQuarter)
		totalOfLastMeans += bowl(lastMean)
	}
	if totalOfAverages >= totalOfLastMeans {
		t.Errorf("averaging does not help: %g against %g", totalOfAverages, totalOfLastMeans)
	}
}

func TestAPositionBecomesAValueOfItsVariable(t *testing.T) {
	t.Parallel()
	cases := []struct {
		variable configfile.Variable
		share    float64
		want     string
	}{
		{variable: configfile.Variable{Values: []string{"1", "2", "never"}}, share: 1, want: "never"},
		{variable: configfile.Variable{From: 0, To: 11, Step: 3}, share: 1, want: "9"},
		{variable: configfile.Variable{From: -0.3, To: 200, Step: 0.1}, share: 0.0015, want: "0"},
		{variable: configfile.Variable{From: 0, To: 1}, share: 0.123456, want: "0.123"},
		{variable: configfile.Variable{From: 0, To: 999}, share: 0.123456, want: "123.3"},
		{variable: configfile.Variable{From: 0, To: 1000}, share: 0.123456, want: "123"},
		{variable: configfile.Variable{From: 2.5, To: 2.5}, share: 0.7, want: "2.5"},
	}
	for _, c := range cases {
		if got := valueAt(c.variable, c.share); got != c.want {
			t.Errorf("%v of %+v is %s, want %s", c.share, c.variable, got, c.want)
		}
	}
}

func TestCandidatesWhoseNamesAreCutShortAreToldApart(t *testing.T) {
	t.Parallel()
	config := readConfig(`{game: express, games: 20, strategies: [{name: ` + strings.Repeat("x", 299) + `,
		play: weighted, weights: {short: $s}, vary: {s: {from: 0.0, to: 100.0}}}, greedy]}`)
	tuning, _ := tuneInto(t, config, t.TempDir())
	names := map[string]bool{}
	for _, candidate := range tuning.Candidates {
		names[candidate.Name] = true
	}
	if len(names) < 2 || len(names) != len(tuning.Candidates) {
		t.Errorf("%d candidates have %d names", len(tuning.Candidates), len(names))
	}
}
