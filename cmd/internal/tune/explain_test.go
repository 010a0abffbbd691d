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
