package yacht_test

import (
	"math"
	"slices"
	"testing"

	"fivedice/internal/registry"
	yachtgame "fivedice/internal/yacht"
	"fivedice/internal/yacht/card"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
	"fivedice/strategies"
)

func noError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// smallGame is the end of a game, with a builder for it.
type smallGame struct {
	rules   yacht.Rules
	start   yacht.Sheet
	setup   *yachtgame.Setup
	builder *strategies.Builder[yacht.Turn]
}

func newSmallGame(t *testing.T, preset string, change func(*yacht.Rules), upper int, made bool, open ...yacht.Box) *smallGame {
	t.Helper()
	rules, err := yacht.Preset(preset)
	noError(t, err)
	change(&rules)
	start, err := rules.Sheet(yacht.BoxesOf(open...), upper, rules.LeastScore(upper, made)+20, made)
	noError(t, err)
	setup, err := yachtgame.NewSetup(rules, start)
	noError(t, err)
	return &smallGame{rules: rules, start: start, setup: setup, builder: strategies.NewBuilder(&yachtgame.Definition, setup)}
}

func asItIs(*yacht.Rules) {}

func (g *smallGame) player(t *testing.T, spec strategies.Spec) func(yacht.Sheet, dice.Hand, int) sim.Move {
	t.Helper()
	strategy, err := g.builder.Strategy(t.Context(), spec)
	noError(t, err)
	blank := g.rules.Turn(g.start, 0, 0)
	return func(sheet yacht.Sheet, hand dice.Hand, rerolls int) sim.Move {
		moves := make([]sim.Move, 1)
		noError(t, strategy.Player.Choose(t.Context(), []yacht.Turn{blank.At(sheet, hand, rerolls)}, moves))
		return moves[0]
	}
}

// bruteForce returns a strategy's mean by rolling every die, and asking its player about each whole sheet.
func (g *smallGame) bruteForce(t *testing.T, spec strategies.Spec) float64 {
	t.Helper()
	type position struct {
		sheet   yacht.Sheet
		counts  [7]uint8
		rerolls int
	}
	choose := g.player(t, spec)
	known := map[position]float64{}
	var value func(sheet yacht.Sheet, faces []int, rerolls int) float64
	value = func(sheet yacht.Sheet, faces []int, rerolls int) float64 {
		if sheet.Open() == 0 {
			return float64(sheet.Score())
		}
		at := position{sheet: sheet, rerolls: rerolls}
		for _, face := range faces {
			at.counts[face]++
		}
		mean, isKnown := known[at]
		if isKnown {
			return mean
		}
		if hand, err := dice.HandOf(faces...); err != nil {
			for face := 1; face <= 6; face++ {
				mean += value(sheet, append(slices.Clone(faces), face), rerolls) / 6
			}
		} else if move := choose(sheet, hand, rerolls); move >= yacht.FirstKeep {
			mean = value(sheet, yacht.Keep(hand, move), rerolls-1)
		} else {
			mean = value(g.rules.Fill(sheet, hand, yacht.Box(move)), nil, g.rules.Rolls-1)
		}
		known[at] = mean
		return mean
	}
	return value(g.start, nil, g.rules.Rolls-1)
}

// exactMean returns that of a run, or nil.
func (g *smallGame) exactMean(t *testing.T, spec strategies.Spec, exact *bool) *float64 {
	t.Helper()
	experiment, err := g.builder.Experiment(t.Context(), strategies.Lineup{Strategies: []strategies.Spec{spec}, Exact: exact}, strategies.Options{})
	noError(t, err)
	summary, err := sim.Run(t.Context(), experiment, 1, 1)
	noError(t, err)
	return summary.Strategies[0].ExactMean
}

func (g *smallGame) habitsToTry() []registry.HabitSpec {
	return slices.DeleteFunc(yachtgame.Definition.Catalogue().HabitsToTry(), func(h registry.HabitSpec) bool {
		_, err := g.builder.Check(strategies.Spec{Player: "by_eye", Habits: []strategies.Habit{h}})
		return err != nil
	})
}

func TestACardsMeanIsThatOfARunAndOfABruteForce(t *testing.T) {
	t.Parallel()
	free := func(r *yacht.Rules) { r.Joker = yacht.FreeJoker }
	for name, game := range map[string]*smallGame{
		"clubhouse":    newSmallGame(t, "clubhouse", asItIs, 33, false, yacht.Fours, yacht.Sixes, yacht.SmallStraight),
		"forced joker": newSmallGame(t, "yahtzee", asItIs, 45, false, yacht.Sixes, yacht.LargeStraight, yacht.Yacht),
		"yacht made":   newSmallGame(t, "yahtzee", free, 54, true, yacht.Ones, yacht.Twos, yacht.FullHouse),
		"one roll":     newSmallGame(t, "yatzy", func(r *yacht.Rules) { r.Rolls = 1 }, 40, false, yacht.Twos, yacht.Sixes, yacht.OnePair),
		"in order":     newSmallGame(t, "yatzy", func(r *yacht.Rules) { r.InOrder = true }, 50, false, yacht.FullHouse, yacht.Choice, yacht.Yacht),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			search, err := game.setup.NewCardSearch(t.Context(), game.habitsToTry(), nil, 2, 1)
			noError(t, err)
			var progress card.Progress
			for progress.Done < search.Steps() {
				noError(t, search.Advance(t.Context(), &progress))
			}
			found := progress.Best[len(progress.Best)-1]
			spec := strategies.Spec{Name: "card", Player: "by_eye"}
			spec.Habits, spec.Weights = search.Strategy(found)
			want := game.bruteForce(t, spec)
			for way, got := range map[string]float64{
				"the search": found.Mean, "a run": *game.exactMean(t, spec, nil), "the distribution": *game.exactMean(t, spec, new(true)),
			} {
				if math.Abs(got-want) > 1e-9 {
					t.Errorf("%s has %v for %+v, and a brute force %v", way, got, spec, want)
				}
			}
		})
	}
}

func TestByEyeIsExactUnderConditionsOnTheUpperTotal(t *testing.T) {
	t.Parallel()
	game := newSmallGame(t, "yahtzee", asItIs, 37, false, yacht.Fours, yacht.Sixes, yacht.LargeStraight)
	for when, ways := range map[string][]*bool{
		"over_par < 0 && alike < 4":                                {nil, new(true)},
		"run >= 4 || alike > 3 && upper < 42":                      {nil, new(true)},
		"upper<42 and !(over_par>=3)":                              {nil},
		"let behind = over_par < -3; behind ? alike < 4 : run > 3": {nil},
		"upper % 8 == 5":                                           {new(true)},
	} {
		spec := strategies.Spec{Name: "card", Player: "by_eye", Habits: []strategies.Habit{{Name: "keep", Word: "run", When: when}}}
		want := game.bruteForce(t, spec)
		for _, exact := range ways {
			if got := *game.exactMean(t, spec, exact); math.Abs(got-want) > 1e-9 {
				t.Errorf("when %s: the mean is %v, and by brute force %v", when, got, want)
			}
		}
	}
}

func TestByEyeHasItsMeanUnderEachConditionButNotUnderAnyOtherUseOfTheUpperTotal(t *testing.T) {
	t.Parallel()
	game := newSmallGame(t, "yahtzee", asItIs, 37, false, yacht.Sixes)
	hasMean := map[string]bool{"upper < 42 && upper > 38": false, "upper < 42 + alike": false, "let u = upper; u < 40": false}
	ofEachKind := map[string]string{}
	for _, condition := range game.setup.Conditions() {
		ofEachKind[condition.Side()] = condition.When
	}
	for _, when := range ofEachKind {
		hasMean[when+" && upper < 63"] = true
	}
	for when, want := range hasMean {
		spec := strategies.Spec{Name: "card", Player: "by_eye", Habits: []strategies.Habit{{Name: "keep", Word: "run", When: when}}}
		if got := game.exactMean(t, spec, nil) != nil; got != want {
			t.Errorf("when %s: having an exact mean is %v", when, got)
		}
	}
}

func TestByEyeAndEachPatternBreakTiesAsTheySay(t *testing.T) {
	t.Parallel()
	game := newSmallGame(t, "clubhouse", asItIs, 30, false, yacht.Twos, yacht.Threes, yacht.Choice, yacht.FullHouse)
	// Over par, 2,2,3,3,6 has 8 - 5 in twos, 12 - 9 in threes and 16 - 14 in choice.
	weights := map[string]float64{"upper": 2, "twos": 5, "threes": 9, "choice": 14, "full_house": 0}
	for _, c := range []struct {
		pattern string
		faces   []int
		want    string
	}{
		{"", []int{2, 2, 5, 5, 6}, "keep 5,5"},
		{"", []int{2, 2, 2, 2, 2}, "twos for 10"},
		{"all", []int{2, 2, 3, 3, 6}, "twos for 4"},
		{"commonest", []int{1, 2, 3, 4, 6}, "keep 6"},
		{"commonest_open", []int{2, 3, 6, 6, 6}, "keep 3"},
		{"commonest_open", []int{1, 1, 4, 5, 6}, "keep 1,1"},
		{"run", []int{1, 2, 4, 5, 5}, "keep 4,5"},
		{"run", []int{1, 2, 3, 4, 5}, "choice for 15"},
		{"pairs", []int{1, 1, 4, 4, 6}, "keep 1,1,4,4"},
		{"pairs", []int{1, 2, 3, 5, 6}, "keep 6"},
		{"middle", []int{1, 2, 2, 5, 6}, "keep 2,5"},
		{"top", []int{1, 3, 4, 5, 6}, "keep 5,6"},
		{"pair_open", []int{2, 2, 6, 6, 6}, "keep 2,2"},
		{"pair_open", []int{2, 3, 6, 6, 6}, "keep 6,6,6"},
	} {
		spec := strategies.Spec{Name: "card", Player: "by_eye", Weights: weights}
		if c.pattern != "" {
			spec.Habits = []strategies.Habit{{Name: "keep", Word: c.pattern}}
		}
		hand, err := dice.HandOf(c.faces...)
		noError(t, err)
		turn := game.rules.Turn(game.start, hand, 1)
		if got := turn.Describe(game.player(t, spec)(game.start, hand, 1)); got != c.want {
			t.Errorf("keep: %s with %v plays %q, not %q", c.pattern, c.faces, got, c.want)
		}
	}
}

func TestAnExpressionDoesNotFailByEyeWhereNoGameComes(t *testing.T) {
	t.Parallel()
	// From this start, the upper total is never under 33.
	_, err := run(t, `games: 100
start: {open: [fours, sixes], upper: 33, score: 100}
strategies: [{play: by_eye, habits: [{keep: top, when: "upper < 21 && dice[alike] > 2"}]}]`)
	noError(t, err)
}
