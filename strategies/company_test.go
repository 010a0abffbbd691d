package strategies_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"fivedice/sim"
)

// company is a short game, with the players to try in it.
type company struct {
	game, idleHabit, stopAt string
	plain, watcher          string
}

var companies = []company{
	{
		game:      "game: express, start: {rows: [0, 0, 3, 2, 5, 4, 5, 0, 3, 0, 0], fifth: {1: 4, 5: 3, 6: 4}}",
		idleHabit: "stop_at: 9000", stopAt: "100", plain: "expert", watcher: "champion",
	},
	{
		game:      "game: yacht, start: {open: [sixes, choice, full_house], upper: 42, score: 110}",
		idleHabit: "stop_at: 500", stopAt: "18", plain: "optimal", watcher: "champion",
	},
}

const (
	alone            = "seed: 1"
	againstOpponents = "opponents: [greedy, {play: greedy, mistakes: 0.2}]"
)

// eachSeating runs a test in both games, for every way of seating, and for each kind of base that fits it.
func eachSeating(t *testing.T, test func(t *testing.T, c company, seating, base string)) {
	t.Helper()
	seatings := []string{alone, againstOpponents, "tournament: {seats: 2}", "tournament: {seats: 3}", "tournament: {seats: 4}"}
	for _, c := range companies {
		for _, seating := range seatings {
			bases := []string{c.plain, "random", c.plain + ", mistakes: 0.2"}
			if seating != alone {
				bases = append(bases, c.watcher, c.watcher+", mistakes: 0.2")
			}
			for _, base := range bases {
				t.Run(fmt.Sprintf("%.13s %s %s", c.game, seating, base), func(t *testing.T) {
					t.Parallel()
					test(t, c, seating, "play: "+base)
				})
			}
		}
	}
}

func (c company) play(t *testing.T, seating string, lineup ...string) *sim.Summary {
	t.Helper()
	return play(t, fmt.Sprintf("{%s, games: 60, exact: false, %s, strategies: [%s]}", c.game, seating, strings.Join(lineup, ", ")))
}

func named(summary *sim.Summary, name string) *sim.StrategySummary {
	return &summary.Strategies[slices.IndexFunc(summary.Strategies, func(s sim.StrategySummary) bool { return s.Name == name })]
}

func TestAHabitThatNeverFiresChangesNothing(t *testing.T) {
	t.Parallel()
	eachSeating(t, func(t *testing.T, c company, seating, base string) {
		t.Helper()
		summary := c.play(t, seating, "greedy", "{name: base, "+base+"}", "weighted",
			"{name: same, play: base, habits: ["+c.idleHabit+"]}", "{name: clumsy, play: weighted, mistakes: 0.1}")
		effect, found := summary.Difference("same", "base")
		if !found || effect.Changed != 0 || effect.Diff != 0 {
			t.Errorf("its effect is %s", asJSON(effect))
		}
		if seating != alone && (*effect.WinShareDiff != 0 || effect.WinShareDiffCI95 != nil) {
			t.Errorf("its effect on wins is %s", asJSON(effect.WinDifference))
		}
		if !slices.Equal(named(summary, "same").Histogram, named(summary, "base").Histogram) {
			t.Error("the scores differ")
		}
	})
}

func TestAnotherStrategyChangesNoMeanPairingOrEffect(t *testing.T) {
	t.Parallel()
	eachSeating(t, func(t *testing.T, c company, seating, base string) {
		t.Helper()
		if strings.Contains(base, c.watcher) && strings.HasPrefix(seating, "tournament") {
			return // Its moves rightly depend on whom it meets.
		}
		first := "{name: base, " + base + "}"
		rest := "greedy, weighted, {name: both, play: base, habits: [stop_at: " + c.stopAt + ", " + c.idleHabit + "]}"
		before := c.play(t, seating, first, rest)
		newcomers := []string{"{name: nearer, " + base + ", habits: [stop_at: " + c.stopAt + "]}", "{play: greedy, mistakes: 0.5}"}
		if seating != alone {
			newcomers = append(newcomers, "{name: watcher, play: "+c.watcher+"}")
		}
		for _, newcomer := range newcomers {
			after := c.play(t, seating, newcomer, first, rest)
			for _, s := range before.Strategies {
				if again := named(after, s.Name); again.Mean != s.Mean || !slices.Equal(again.Histogram, s.Histogram) {
					t.Errorf("%s changes the scores of %s", newcomer, s.Name)
				}
			}
			for _, pair := range before.Pairs {
				again, _ := after.Difference(pair.A, pair.B)
				if again.Diff != pair.Diff || again.Changed != pair.Changed || asJSON(again.CI95) != asJSON(pair.CI95) {
					t.Errorf("%s changes %s into %s", newcomer, asJSON(pair), asJSON(again))
				}
			}
			if effect := after.Effects[len(after.Effects)-1]; effect.Over != "base" || effect.Diff != before.Effects[0].Diff {
				t.Errorf("with %s the effect is %s", newcomer, asJSON(effect))
			}
		}
	})
}

func TestASweepsNeverChangesNobodyElsesFigure(t *testing.T) {
	t.Parallel()
	eachSeating(t, func(t *testing.T, c company, seating, base string) {
		t.Helper()
		if seating == alone {
			return // Nobody sits anywhere, and another test has the scores.
		}
		for _, first := range []string{"{name: twin, " + base + "}", "{name: stranger, play: greedy, mistakes: 0.5}"} {
			byHand := c.play(t, seating, first, "greedy", "weighted", "{name: stop "+c.stopAt+", "+base+", habits: [stop_at: "+c.stopAt+"]}")
			swept := c.play(t, seating, first, "greedy", "weighted", "{name: stop $t, "+base+", vary: {t: ["+c.stopAt+"]}, habits: [stop_at: $t]}")
			for _, s := range byHand.Strategies {
				again := *named(swept, s.Name)
				again.Sweep = nil
				if asJSON(again) != asJSON(s) {
					t.Errorf("%s wins %v with a mean of %v, and without never %v with %v", s.Name, again.WinShare, again.Mean, s.WinShare, s.Mean)
				}
			}
			pairs := slices.DeleteFunc(slices.Clone(swept.Pairs), func(p sim.PairSummary) bool { return p.B == "stop never" })
			for i, pair := range byHand.Pairs {
				again := pairs[i]
				// The tests of significance allow for the number of pairs.
				again.WithinNoise, again.WinShareWithinNoise = pair.WithinNoise, pair.WinShareWithinNoise
				if asJSON(again) != asJSON(pair) {
					t.Errorf("never changes %s into %s", asJSON(pair), asJSON(again))
				}
			}

			// Its own figures are those that it would have in the other's place.
			want := &swept.Strategies[0]
			if want.Name != "twin" && seating != againstOpponents {
				if len(swept.Strategies) != len(byHand.Strategies) {
					t.Error("never plays without a twin")
				}
				continue
			}
			never := named(swept, "stop never")
			if want.Name != "twin" {
				want = named(c.play(t, seating, first, "greedy", "weighted", "{name: instead, "+base+"}"), "instead")
			}
			if never.Mean != want.Mean || math.Abs(never.WinShare-want.WinShare) > 1e-9 {
				t.Errorf("never wins %v with a mean of %v, want %v with %v", never.WinShare, never.Mean, want.WinShare, want.Mean)
			}
		}
	})
}

func TestAnEffectIsOverTheBaseThatPlayNames(t *testing.T) {
	t.Parallel()
	summary := play(t, `{game: express, games: 50, strategies: [greedy,
		{name: A, play: greedy, habits: [fewest_rows]},
		{name: B, play: greedy, habits: [discard: [1, 6]]},
		{name: B and more, play: B, then: [fewest_rows]},
		{name: stop $t, play: B, vary: {t: [300]}, habits: [stop_at: $t, prolong]}]}`)
	var got []string
	for _, effect := range summary.Effects {
		got = append(got, effect.Strategy+" over "+effect.Over)
	}
	want := []string{"A over greedy", "B over greedy", "B and more over B", "stop 300 over stop never", "stop never over B"}
	if !slices.Equal(got, want) {
		t.Errorf("the effects are %q", got)
	}
}

func TestAKnownDifferenceIsNeverNoise(t *testing.T) {
	t.Parallel()
	summary := play(t, `{game: yacht, games: 5, exact: true, start: {open: [sixes, choice, yacht], upper: 42, score: 110}, strategies: [
		{name: hasty, play: optimal, habits: [stop_at: 22]}, optimal, {name: idle, play: optimal, habits: [stop_at: 500]}, random]}`)
	want := *summary.Strategies[0].ExactMean - *summary.Strategies[1].ExactMean
	hasty, _ := summary.Difference("hasty", "optimal")
	reversed, _ := summary.Difference("optimal", "hasty")
	if want >= 0 || math.Abs(*hasty.ExactDiff-want) > 1e-8 || *reversed.ExactDiff != -*hasty.ExactDiff || hasty.WithinNoise {
		t.Errorf("the effect is %s, want exactly %v", asJSON(hasty), want)
	}
	if idle, _ := summary.Difference("idle", "optimal"); *idle.ExactDiff != 0 || !idle.WithinNoise {
		t.Errorf("a habit that never fires has the effect %s", asJSON(idle))
	}
	if unknown, _ := summary.Difference("random", "optimal"); unknown.ExactDiff != nil {
		t.Errorf("random is exactly %v behind", *unknown.ExactDiff)
	}
}

func TestASweepsNeverHasTheExactFiguresOfItsTwin(t *testing.T) {
	t.Parallel()
	summary := play(t, `{game: yacht, games: 5, start: {open: [sixes, choice], upper: 42, score: 110}, strategies: [
		greedy, {name: stop $t, play: greedy, vary: {t: [20]}, habits: [stop_at: $t]}]}`)
	twin, never := named(summary, "greedy"), named(summary, "stop never")
	if never.ExactMean == nil || *never.ExactMean != *twin.ExactMean || !slices.Equal(never.ExactDistribution, twin.ExactDistribution) {
		t.Errorf("its exact mean is %s, want %v", asJSON(never.ExactMean), *twin.ExactMean)
	}
}

func TestExactWinsAgreeWithASumOverAllScores(t *testing.T) {
	t.Parallel()
	summary := play(t, `{game: yacht, games: 5, exact: true, start: {open: [sixes, choice], upper: 42, score: 110},
		strategies: [greedy, optimal, {name: stop $t, play: optimal, vary: {t: [18]}, habits: [stop_at: $t]}], tournament: {seats: 2}}`)
	duel := func(a, b int) (win, tie float64) {
		for _, own := range summary.Strategies[a].ExactDistribution {
			for _, other := range summary.Strategies[b].ExactDistribution {
				if own[0] > other[0] {
					win += own[1] * other[1]
				} else if own[0] == other[0] {
					tie += own[1] * other[1]
				}
			}
		}
		return win, tie
	}
	win, tie := duel(0, 1)
	if got := summary.Pairs[0].ExactOutcomes; math.Abs(got.Win-win)+math.Abs(got.Tie-tie)+math.Abs(got.Loss-(1-win-tie)) > 1e-9 {
		t.Errorf("the outcomes are %+v, want to win %v and tie %v", got, win, tie)
	}
	otherWin, otherTie := duel(0, 2)
	if got, want := *summary.Strategies[0].ExactWinShare, (win+tie/2+otherWin+otherTie/2)/2; math.Abs(got-want) > 1e-9 {
		t.Errorf("the win share is %v, want %v", got, want)
	}
	behind, _ := summary.Difference("stop 18", "optimal")
	twins, _ := summary.Difference("stop never", "optimal")
	if *behind.ExactWinShareDiff >= 0 || *behind.WinShareWithinNoise || *twins.ExactWinShareDiff != 0 {
		t.Errorf("the differences in wins are %s and %s", asJSON(behind.WinDifference), asJSON(twins.WinDifference))
	}
}

func TestWinsAgainstAStrategysTwinAreExact(t *testing.T) {
	t.Parallel()
	const duel = `{game: yacht, games: 5, exact: true, start: {open: [sixes, choice], upper: 42, score: 110},
		strategies: [greedy, optimal], opponents: [%s]}`
	summary := play(t, fmt.Sprintf(duel, "optimal"))
	outcomes := summary.Pairs[0].ExactOutcomes
	for i, want := range []float64{outcomes.Win + outcomes.Tie/2, 0.5} {
		if got := *summary.Strategies[i].ExactWinShare; math.Abs(got-want) > 1e-9 {
			t.Errorf("strategy %d wins %v, want %v", i, got, want)
		}
	}
	for _, other := range []string{"random", "{play: optimal, start: {open: [choice], score: 150}}"} {
		if share := play(t, fmt.Sprintf(duel, other)).Strategies[0].ExactWinShare; share != nil {
			t.Errorf("against %s it wins exactly %v", other, *share)
		}
	}
}
