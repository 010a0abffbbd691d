package tune

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"fivedice/cmd/internal/job"
	"fivedice/cmd/internal/store"
	"fivedice/internal/explain"
	"fivedice/internal/games"
	"fivedice/internal/registry"
	"fivedice/internal/replay"
	"fivedice/sim"
	"fivedice/strategies"
)

// watchedBar is a bar of progress that only calls a function when a stage starts. It drops notices too.
type watchedBar func(label string)

func (w watchedBar) Start(label string, _, _ int64) { w(label) }
func (watchedBar) Set(int64)                        {}
func (watchedBar) Stop()                            {}
func (watchedBar) Write(p []byte) (int, error)      { return len(p), nil }

// explainMine explains a config's strategy "mine".
func explainMine(ctx context.Context, config, dir string, workers int, bar watchedBar) (*store.Explanation, error) {
	pair, err := PairToExplain(readConfig(config), "mine", "")
	if err != nil {
		return nil, err
	}
	results, err := Explain(ctx, pair, dir, &job.Options{Workers: workers, Progress: bar, Notices: bar})
	if err != nil {
		return nil, err
	}
	return results.Explanation, nil
}

func ignoreStage(string) {}

const grabbingPoints = "{game: express, games: 6k, strategies: [seasoned, {name: mine, play: seasoned, habits: [{prefer: gain}]}]}"

func TestPartsAddUpAndExamplesAreFirstPartings(t *testing.T) {
	t.Parallel()
	for name, text := range map[string]string{
		"mistakes": `{game: express, games: 600, strategies: [{name: base, play: seasoned, mistakes: 0.1},
			{name: mine, play: base, then: [{prefer: low}]}]}`,
		"watching": `{game: express, games: 600, opponents: [blog], strategies: [{name: base, play: seasoned},
			{name: mine, play: base, habits: [{prefer: ends, when: score > best_opposing}]}]}`,
		"yacht": `{game: yacht, rules: classic, games: 300, strategies: [{name: base, play: greedy},
			{name: mine, play: base, habits: [{avoid: "box == 'choice' && points < 22"}]}]}`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			found := must(explainMine(t.Context(), text, t.TempDir(), 2, ignoreStage))
			config := readConfig(text)
			lineup := must(config.Lineup())
			lineup.Exact = new(false)
			experiment := must(config.Game.Experiment(t.Context(), lineup, strategies.Options{}))
			want := worthOf(must(sim.Run(t.Context(), experiment, config.Seed, config.Games)), "mine", "base")
			var points, share float64
			for _, part := range found.Parts {
				points += part.Points
				share += part.Games
			}
			if !reflect.DeepEqual(found.Worth, want) || math.Abs(points-want.Diff) > 1e-6 || share < want.Changed-1e-6 {
				t.Errorf("got %+v, with parts of %v in %v of games; a run gives %+v", found.Worth, points, share, want)
			}
			if len(found.Examples) == 0 {
				t.Error("there are no examples")
			}
			for _, example := range found.Examples {
				stepsOf := func(strategy string) []replay.Step {
					request := replay.Request{Strategy: strategy, Seed: config.Seed, Game: example.Game}
					return must(config.Game.Replay(t.Context(), lineup, request, strategies.Options{})).Steps
				}
				own, base := stepsOf("mine"), stepsOf("base")
				for own[0].Played == base[0].Played {
					own, base = own[1:], base[1:]
				}
				if own[0].Position != example.Position || own[0].Played != example.Played || base[0].Played != example.Instead {
					t.Errorf("got %+v, but the replays part at %+v and %+v", example, own[0], base[0])
				}
			}
		})
	}
}

func TestAnExceptionRepeatsFromItsLines(t *testing.T) {
	t.Parallel()
	found := must(explainMine(t.Context(), grabbingPoints, t.TempDir(), 2, ignoreStage))
	exception := found.Exception
	if exception == nil || exception.When != "marks_left < 3" {
		t.Fatalf("got %+v, want marks_left < 3", exception)
	}
	fromJSON := fmt.Sprintf("- {name: with the exception, play: seasoned, habits: %s}", must(json.Marshal(exception.Habits)))
	for _, lines := range []string{exception.Lines, fromJSON} {
		config := readConfig("game: express\nstrategies:\n- seasoned\n" + lines)
		experiment := must(config.Game.Experiment(t.Context(), must(config.Lineup()), strategies.Options{}))
		summary := must(sim.Run(t.Context(), experiment, found.Seed+1, found.Games))
		if got := worthOf(summary, "with the exception", "seasoned"); !reflect.DeepEqual(got, exception.Worth) {
			t.Errorf("%s gives %+v, want %+v", lines, got, exception.Worth)
		}
	}
}

func TestAnExplanationResumesToTheSameOnAnyWorkers(t *testing.T) {
	t.Parallel()
	want := must(explainMine(t.Context(), grabbingPoints, t.TempDir(), 1, ignoreStage))
	dir := t.TempDir()
	for _, stage := range []string{"searching", "confirming", "measuring"} {
		ctx, cancel := context.WithCancel(t.Context())
		_, err := explainMine(ctx, grabbingPoints, dir, 3, func(label string) {
			if label == stage {
				cancel()
			}
		})
		cancel()
		if !errors.Is(err, context.Canceled) {
			t.Fatalf("cut short while %s: got %v", stage, err)
		}
	}
	if got := must(explainMine(t.Context(), grabbingPoints, dir, 3, ignoreStage)); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAHabitThatAlwaysHelpsHasNoException(t *testing.T) {
	t.Parallel()
	const config = "{game: express, games: 3k, strategies: [random, {name: mine, play: random, habits: [fewest_rows]}]}"
	if found := must(explainMine(t.Context(), config, t.TempDir(), 2, ignoreStage)); found.Exception != nil || found.Conditions == 0 {
		t.Errorf("got %+v among %d conditions", found.Exception, found.Conditions)
	}
}

func TestAnExceptionUnderAdaptAppliesAndIsExact(t *testing.T) {
	t.Parallel()
	const config = `{game: yacht, games: 1000, strategies: [optimal,
		{name: mine, play: optimal, adapt: true, habits: [prefer: "box == 'choice' && points >= 20"]}]}`
	found := must(explainMine(t.Context(), config, t.TempDir(), 2, ignoreStage))
	exception := found.Exception
	if exception == nil || exception.Changed < leastReach*found.Changed {
		t.Fatalf("got %+v", exception)
	}
	if gain := *exception.Gain.ExactDiff; gain < 1 || math.Abs(*found.ExactDiff+gain-*exception.ExactDiff) > 1e-6 {
		t.Errorf("%v and a gain of %v give %v", *found.ExactDiff, gain, *exception.ExactDiff)
	}
}

func TestTheBaseIsThatOfTheEffect(t *testing.T) {
	t.Parallel()
	for _, text := range []string{
		`{game: yacht, strategies: [optimal, {name: z, play: optimal, adapt: true, habits: [avoid: points == 1]},
			{name: mine, play: z, adapt: false, habits: [avoid: points == 2]}]}`,
		`{game: express, strategies: [{name: a, play: greedy, habits: [prefer: low]}, {name: b, play: greedy, habits: [prefer: gain]},
			{name: both, play: greedy, habits: [prefer: low, prefer: gain]},
			{name: "$x $y", play: a, vary: {x: [100, never], y: [5, never]}, habits: [stop_at: $x, avoid: opens > $y]}]}`,
	} {
		config := readConfig(text)
		experiment := must(config.Game.Experiment(t.Context(), must(config.Lineup()), strategies.Options{}))
		effects := must(sim.Run(t.Context(), experiment, 1, 1)).Effects
		if len(effects) < 2 {
			t.Errorf("got %+v", effects)
		}
		for _, effect := range effects {
			if got := must(must(PairToExplain(config, effect.Strategy, "")).Lineup()).Strategies[0].Name; got != effect.Over {
				t.Errorf("%s is explained over %s, and measured over %s", effect.Strategy, got, effect.Over)
			}
		}
	}
}

func TestAConditionJoinsTheWholeOfAWhen(t *testing.T) {
	t.Parallel()
	game := readConfig("{game: yacht, strategies: [greedy]}").Game
	for when, want := range map[string]string{
		"turn>3":                  "turn>3 && run > 2",
		"turn > 3 // not first":   "turn > 3 && run > 2",
		"turn > 3 or turn < 2 //": "(turn > 3 or turn < 2) && run > 2",
		"let run = turn; run > 1": "(let my_run = turn; my_run > 1) && run > 2",
		"!(let a = true; a) // a": "(!(let a = true; a) // a\n) && (run > 2\n)",
	} {
		habit := onlyWhen(strategies.Habit{Name: "prefer", Expression: "points", When: when}, registry.Condition{When: "run > 2"})
		if _, err := game.Check(strategies.Spec{Player: "greedy", Habits: []strategies.Habit{habit}}); habit.When != want || err != nil {
			t.Errorf("got %q and %v, want %q", habit.When, err, want)
		}
	}
}

func TestATieBreakIsPastedUnderThen(t *testing.T) {
	t.Parallel()
	const config = "{game: express, games: 5k, strategies: [seasoned, {name: mine, play: seasoned, then: [prefer: -gain]}]}"
	exception := must(explainMine(t.Context(), config, t.TempDir(), 2, ignoreStage)).Exception
	if exception == nil || !strings.Contains(exception.Lines, "play: seasoned\n  then:\n") {
		t.Errorf("got %+v", exception)
	}
}

func TestReachIsThatOfPlayingEachCondition(t *testing.T) {
	t.Parallel()
	for _, text := range []string{
		"{game: express, strategies: [seasoned, {name: mine, play: seasoned, habits: [{avoid: ends, when: score < 0 || free}]}]}",
		"{game: yacht, rules: classic, strategies: [random, {name: mine, play: random, habits: [{avoid: fills && points == 0}]}]}",
	} {
		config := readConfig(text)
		lineup := must(config.Lineup())
		game := config.Game.(games.Explainer)
		request := explain.Request{Lineup: lineup, Seed: 1, Games: 60, Conditions: game.Conditions(), OnPlayed: func(int64) {}}
		parted := func(c *explain.Comparison) (share float64) {
			for _, part := range c.Parts {
				share += part.Games
			}
			return share
		}
		whole := must(game.Compare(t.Context(), request))
		habit := lineup.Strategies[1].Habits[0]
		request.Conditions = nil
		for i, condition := range game.Conditions() {
			if strings.Contains(condition.Phrase, "%") {
				t.Errorf("%s is worded %q", condition.When, condition.Phrase)
			}
			lineup.Strategies[1].Habits[0] = onlyWhen(habit, condition)
			if want := parted(must(game.Compare(t.Context(), request))) / parted(whole); math.Abs(whole.Reach[i]-want) > 1e-6 {
				t.Errorf("%s reaches %v, want %v", condition.When, whole.Reach[i], want)
			}
		}
	}
}
