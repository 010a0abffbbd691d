package sim_test

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"regexp"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/montanaflynn/stats"
	"pgregory.net/rapid"

	"fivedice/internal/blocks"
	"fivedice/internal/sample"
	"fivedice/sim"
	"fivedice/sim/yacht"
)

// describe gives a strategy a player's name, and a habit for each letter.
func describe[T any](strategy *sim.Strategy[T], player, letters string) {
	strategy.Habits = nil
	for _, letter := range letters {
		strategy.Habits = append(strategy.Habits, string(letter))
	}
	strategy.Recipe = &sim.Recipe{Player: player, Habits: strategy.Habits}
}

func TestAnEffectIsOverTheNearestStrategyWithFewerHabits(t *testing.T) {
	t.Parallel()
	names := []string{"abc", "", "a", "c", "ac", "ca", "bc", "xb", "a again"}
	strategies := randomStrategies[yacht.Turn](len(names) + 1)
	for i, name := range names {
		strategies[i].Name = "+" + name
		describe(&strategies[i], "base", name)
	}
	describe(&strategies[len(names)-1], "base", "a")
	describe(&strategies[len(names)], "another base", "ab")
	summary, _ := play(t, yachtGame(yacht.Choice), yachtLineup{Strategies: strategies}, 1)
	var got []string
	for _, effect := range summary.Effects {
		got = append(got, fmt.Sprint(effect.Strategy, " over ", effect.Over, " ", effect.Habits))
	}
	want := []string{
		"+abc over +bc [a]", "+a over + [a]", "+c over + [c]", "+ac over +c [a]", "+ca over +a [c]",
		"+bc over +c [b]", "+xb over + [x b]", "+a again over + [a]",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

// manyStrategies returns 40 strategies, of which number 30 is number 20 plus a habit, as 10 is of 35.
func manyStrategies() yachtLineup {
	lineup := yachtLineup{Strategies: randomStrategies[yacht.Turn](40), Opponents: randomStrategies[yacht.Turn](1)}
	describe(&lineup.Strategies[20], "one", "")
	describe(&lineup.Strategies[30], "one", "h")
	describe(&lineup.Strategies[35], "other", "")
	describe(&lineup.Strategies[10], "other", "h")
	return lineup
}

func TestEffectsArePairedPastThirtyTwoStrategies(t *testing.T) {
	t.Parallel()
	const games = 1500
	lineup := manyStrategies()
	summary, scores := play(t, yachtGame(yacht.Choice), lineup, games)
	equal(t, "the number of effects", len(summary.Effects), 2)
	for i, both := range [][2]int{{10, 35}, {30, 20}} {
		effect := summary.Effects[i]
		var differences []float64
		for game := range games {
			differences = append(differences, scores[both[0]][game]-scores[both[1]][game])
		}
		mean := must(stats.Mean(differences))
		margin := sample.StudentQuantile(0.025, games-1) * math.Sqrt(must(stats.SampleVariance(differences))/games)
		near(t, "the effect", effect.Diff, mean, 1e-9)
		near(t, "the top of its interval", effect.CI95[1], mean+margin, 1e-9)

		// Among just themselves, the two are an ordinary pair.
		two := lineup
		two.Strategies = []yachtStrategy{lineup.Strategies[both[0]], lineup.Strategies[both[1]]}
		alone, _ := play(t, yachtGame(yacht.Choice), two, games)
		near(t, "the effect on wins", *effect.WinShareDiff, *alone.Pairs[0].WinShareDiff, 1e-11)
		near(t, "the top of its interval", effect.WinShareDiffCI95[1], alone.Pairs[0].WinShareDiffCI95[1], 1e-11)

		found, _ := summary.Difference(effect.Strategy, effect.Over)
		equal(t, "the difference by name", asJSON(found), asJSON(effect))
	}
	fromPairs, _ := summary.Difference("player 1", "player 0")
	equal(t, "a pair the other way round", fromPairs.CI95[0], -summary.Pairs[0].CI95[1])
	_, compared := summary.Difference("player 1", "player 2")
	equal(t, "whether two others were compared", compared, false)
}

func TestATallyWithoutTheOptionalCountsGivesNoFigureFromPartOfItsGames(t *testing.T) {
	t.Parallel()
	e := must(sim.NewExperiment(yachtGame(yacht.Choice), manyStrategies()))
	optional := regexp.MustCompile(`,"recipe":\{[^}]*\}|,"extra_pairs":.*\]\]\]`)
	var old sim.Tally
	saved := optional.ReplaceAllString(asJSON(tallyOf(t, e, 1, 50, 1)), "")
	if err := json.Unmarshal([]byte(saved), &old); err != nil {
		t.Fatal(err)
	}
	if err := e.Play(t.Context(), &old, 50, blocks.Options{}); err != nil {
		t.Fatal(err)
	}
	want := tallyOf(t, e, 1, 100, 1).Summary()
	want.Effects = nil
	for i := range want.Pairs {
		want.Pairs[i].WinDifference = sim.WinDifference{}
	}
	if diff := cmp.Diff(want, savedAndRead(t, &old).Summary()); diff != "" {
		t.Error(diff)
	}
}

func TestTheOptionalCountsAreCheckedAndJoined(t *testing.T) {
	t.Parallel()
	e := must(sim.NewExperiment(yachtGame(yacht.Choice), manyStrategies()))
	saved := asJSON(tallyOf(t, e, 1, 70, 1))
	joined := tallyOf(t, e, 1, 33, 1)
	if err := joined.Append(savedAndRead(t, tallyOf(t, e, 34, 37, 1))); err != nil {
		t.Fatal(err)
	}
	equal(t, "the joined tally", asJSON(joined), saved)

	for pattern, replacement := range map[string]string{
		`"extra_pairs":\[`:        `"extra_pairs":[{},`,
		`"win_pairs":\[`:          `"win_pairs":[{},`,
		`"groups":\[`:             `"groups":[[],`,
		`("groups":\[\[\[\d+),\d`: `$1,9`,
		`"first_game":1`:          `"first_game":2`,
	} {
		damaged := regexp.MustCompile(pattern).ReplaceAllString(saved, replacement)
		wantError(t, json.Unmarshal([]byte(damaged), new(sim.Tally)), "do not fit")
	}
}

func TestASummaryComesBackFromJSONTheSame(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		e := drawExperiment(t)
		if rapid.IntRange(0, 9).Draw(t, "with effects") == 9 {
			e = must(sim.NewExperiment(yachtGame(yacht.Choice), manyStrategies()))
		}
		summary := tallyOf(t, e, 1, rapid.Int64Range(0, 50).Draw(t, "games"), 1).Summary()
		var read sim.Summary
		if err := json.Unmarshal([]byte(asJSON(summary)), &read); err != nil {
			t.Fatal(err)
		}
		if !reflect.DeepEqual(summary, &read) {
			t.Fatal(cmp.Diff(summary, &read))
		}

		// Without their description, the series still keep their figures.
		summary.SeriesInfo = nil
		var bare sim.Summary
		if err := json.Unmarshal([]byte(asJSON(summary)), &bare); err != nil {
			t.Fatal(err)
		}
		equal(t, "the JSON", asJSON(bare), asJSON(summary))
	})
}
