//go:build slow

package strategies_test

import (
	"flag"
	"fmt"
	"maps"
	"math"
	"testing"

	"fivedice/sim/yacht"
)

var allPars = flag.Bool("all-pars", false, "climb the pars of yahtzee and yatzy too, which takes some minutes")

// This is the search that made the default weights of Yacht's weighted. It climbs by exact means, so it
// has no noise. If the defaults can be bettered, it fails with the weights that should take their place.
func TestNoStepImprovesTheDefaultPars(t *testing.T) {
	t.Parallel()
	for _, preset := range yacht.Presets() {
		t.Run(preset, func(t *testing.T) {
			t.Parallel()
			if isLarge := preset == "yahtzee" || preset == "yatzy"; isLarge && !*allPars {
				t.Skip("it takes -all-pars")
			}
			defaults := yachtWeights{}
			for _, feature := range table(t, "game: yacht, rules: "+preset).Game.Weights("weighted") {
				defaults[feature.Name] = feature.Default
			}
			exactMean := func(weights yachtWeights) float64 {
				const config = "{game: yacht, rules: %s, games: 2, exact: true, strategies: [{play: weighted, weights: %s}]}"
				mean := *play(t, fmt.Sprintf(config, preset, asJSON(weights))).Strategies[0].ExactMean
				t.Logf("%.3f for %s", mean, asJSON(weights))
				return mean
			}
			rules := must(yacht.Preset(preset))
			if best, mean := climb(defaults, stepsFor(rules.Boxes()), exactMean); !maps.Equal(best, defaults) {
				t.Errorf("better than the defaults: %s averages %v", asJSON(best), mean)
			}
		})
	}
}

// yachtWeights holds weights by name, or changes to some of them.
type yachtWeights map[string]float64

// plus returns the weights after a step, forwards (1) or backwards (-1). All are whole tenths.
func (w yachtWeights) plus(step yachtWeights, direction float64) yachtWeights {
	moved := maps.Clone(w)
	for name, change := range step {
		moved[name] = math.Round(10*(w[name]+direction*change)) / 10
	}
	return moved
}

// stepsFor returns the smallest changes: one for each weight, and two that move the upper boxes together.
func stepsFor(boxes yacht.Boxes) []yachtWeights {
	const upperStep = 0.1
	allUpperPars := yachtWeights{}
	// A higher upper raises the value of three alike by 0.3 for each pip, and the pars must keep up.
	upperWithPars := yachtWeights{"upper": upperStep, "twos": 1, "threes": 1, "fours": 1, "fives": 2, "sixes": 2}
	for box := range yacht.Upper.All() {
		allUpperPars[box.String()] = 1
	}
	steps := []yachtWeights{allUpperPars, upperWithPars, {"upper": upperStep}}
	for box := range boxes.All() {
		steps = append(steps, yachtWeights{box.String(): 1})
	}
	return steps
}

// climb follows each step for as long as the mean rises, until no step raises it either way.
func climb(start yachtWeights, steps []yachtWeights, meanOf func(yachtWeights) float64) (yachtWeights, float64) {
	// A smaller gain is not worth another round.
	const leastGain = 0.005
	best, bestMean := start, meanOf(start)
	follow := func(step yachtWeights, direction float64) (hasMoved bool) {
		for {
			next := best.plus(step, direction)
			mean := meanOf(next)
			if mean < bestMean+leastGain {
				return hasMoved
			}
			best, bestMean = next, mean
			hasMoved = true
		}
	}
	for i, stepsInVain := 0, 0; stepsInVain < len(steps); i++ {
		step := steps[i%len(steps)]
		if follow(step, 1) || follow(step, -1) {
			stepsInVain = 0
		}
		stepsInVain++
	}
	return best, bestMean
}
