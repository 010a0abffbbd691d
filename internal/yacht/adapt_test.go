package yacht_test

import (
	"math"
	"reflect"
	"strings"
	"testing"

	"fivedice/configs"
	"fivedice/sim"
	"fivedice/strategies"
)

func run(t *testing.T, yaml string) (*sim.Summary, error) {
	t.Helper()
	const manyGames = 10_000
	return runPreparedFor(t, yaml, manyGames)
}

func runPreparedFor(t *testing.T, yaml string, games int64) (*sim.Summary, error) {
	t.Helper()
	config, err := configs.Read("test", strings.NewReader("game: yacht\n"+yaml), configs.Flags{})
	if err != nil {
		return nil, err
	}
	lineup, err := config.Lineup()
	if err != nil {
		return nil, err
	}
	experiment, err := config.Game.Experiment(t.Context(), lineup, strategies.Options{Games: games})
	if err != nil {
		return nil, err
	}
	return sim.Run(t.Context(), experiment, config.Seed, config.Games)
}

func TestReferenceMeansUnderAdaptAndWithoutFiveAlikeFullHouses(t *testing.T) {
	t.Parallel()
	const neverZeroYacht = `[{avoid: "box == 'yacht' && points == 0"}]`
	for _, c := range []struct {
		rules, habits string
		want          float64
	}{
		{rules: "{five_alike_full_house: false}", habits: "[]", want: 191.760880},
		{rules: "clubhouse", habits: `[{avoid: "box == 'choice' && points < 22", when: boxes_left > 3}]`, want: 191.186752},
		{rules: "clubhouse", habits: neverZeroYacht, want: 187.080994},
		{rules: "{preset: yahtzee, joker: free}", habits: neverZeroYacht, want: 249.897589},
	} {
		summary, err := run(t, "games: 1\nexact: false\nrules: "+c.rules+
			"\nstrategies: [{play: optimal, adapt: true, habits: "+c.habits+"}]")
		if err != nil {
			t.Fatal(err)
		}
		if got := *summary.Strategies[0].ExactMean; math.Abs(got-c.want) > 1e-6 {
			t.Errorf("%+v: the mean is %.7f", c, got)
		}
	}
}

func TestAnAdaptedStrategyPlaysToItsMeanAndIsMeasuredOverOptimal(t *testing.T) {
	t.Parallel()
	summary, err := run(t, `
games: 20000
exact: true
start: {open: [fours, sixes, yacht, choice], upper: 33, score: 110}
strategies:
  - optimal
  - {name: obeys, play: optimal, habits: [{avoid: "box == 'yacht' && points == 0", when: upper < 50}]}
  - {play: obeys, adapt: true}
  - {play: obeys, name: more, adapt: true, habits: [save_for_last: choice]}
`)
	if err != nil {
		t.Fatal(err)
	}
	obeys, adapted := &summary.Strategies[1], &summary.Strategies[2]
	if *adapted.ExactMean < *obeys.ExactMean+0.01 || len(adapted.ExactDistribution) == 0 {
		t.Errorf("planning gives a mean of %v against %v, or no distribution", *adapted.ExactMean, *obeys.ExactMean)
	}
	const standardErrors = 4
	if math.Abs(adapted.Mean-*adapted.ExactMean) > standardErrors**adapted.SD/math.Sqrt(20000) {
		t.Errorf("its games average %v, not %v", adapted.Mean, *adapted.ExactMean)
	}
	var measured []string
	for _, effect := range summary.Effects {
		measured = append(measured, effect.Strategy+" over "+effect.Over)
	}
	const want = "obeys over optimal; obeys, adapt: true over optimal; more over obeys, adapt: true"
	if got := strings.Join(measured, "; "); got != want {
		t.Errorf("the effects are %s", got)
	}
}

func TestAdaptedGamesDoNotDependOnTheSizeOfTheTable(t *testing.T) {
	t.Parallel()
	const yaml = `
games: 300
rules: yahtzee
start: {open: [fours, sixes, yacht, choice], upper: 33, score: 110}
strategies:
  - {play: optimal, adapt: true, habits: [chase_yacht, save_for_last: choice, need_three: [6]]}
  - {play: optimal, adapt: true, habits: [{stop_at: 18, when: upper < 45}]}
`
	whole, err := run(t, yaml)
	if err != nil {
		t.Fatal(err)
	}
	partial, err := runPreparedFor(t, yaml, 2)
	if err != nil || !reflect.DeepEqual(whole.Strategies, partial.Strategies) {
		t.Errorf("the summaries differ: %v", err)
	}
}

func TestAdaptRefusesWhatItCannotSolve(t *testing.T) {
	t.Parallel()
	for strategy, cause := range map[string]string{
		"play: greedy, habits: [chase_yacht]":                        "optimal only",
		"play: optimal, habits: [{prefer: fills, when: score > 99}]": "reads score",
		"play: optimal, habits: [{avoid: upper < 9 && score > 99}]":  "reads score",
	} {
		_, err := run(t, "strategies: [{adapt: true, "+strategy+"}]")
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: the error is %v", strategy, err)
		}
	}
}
