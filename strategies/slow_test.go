//go:build slow

package strategies_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fivedice/sim/express"

	"fivedice/internal/configfile"
	"fivedice/internal/limits"
	"fivedice/internal/solve"
	"fivedice/internal/training"
	"fivedice/sim/yacht"
	"fivedice/strategies"
)

func TestTrainingComesCloseToTheExactValue(t *testing.T) {
	t.Parallel()
	const rules = "game: express, rules: {track: 2}"
	model := must(training.Express(t.Context(), *table(t, rules).Game.RuleSet().(*express.Rules), training.Plan{Seed: 1, Rounds: 25}))
	path := filepath.Join(t.TempDir(), "short.model")
	if err := os.WriteFile(path, model, 0o600); err != nil {
		t.Fatal(err)
	}
	summary := play(t, fmt.Sprintf("{%s, games: 20k, start: {rows: {6: 1, 7: 2, 8: 1}, fifth: {1: 1, 6: 1}}, strategies: [optimal, {play: expert, model: %q}, greedy]}", rules, path))
	if learned, greedy := summary.Pairs[0].Diff, summary.Pairs[1].Diff; learned > greedy/20 {
		t.Errorf("the model is %v behind optimal, and greedy %v", learned, greedy)
	}
	_, err := table(t, "game: express").Game.Check(strategies.Spec{Player: "expert", Model: model})
	if err == nil || !strings.Contains(err.Error(), "trained for other rules (--rules standard --set track=2)") {
		t.Errorf("under other rules: %v", err)
	}
}

func TestTrainingForATargetPlaysForIt(t *testing.T) {
	t.Parallel()
	const rules = "game: express, rules: {track: 3, penalty: 100}"
	var lineup []string
	for name, target := range map[string]*int{"mean": nil, "target": new(-100)} {
		path := filepath.Join(t.TempDir(), name)
		model := must(training.Express(t.Context(), *table(t, rules).Game.RuleSet().(*express.Rules), training.Plan{Seed: 1, Rounds: 50, Target: target}))
		if err := os.WriteFile(path, model, 0o600); err != nil {
			t.Fatal(err)
		}
		lineup = append(lineup, fmt.Sprintf("{name: %s, play: expert, model: %q}", name, path))
	}
	chance := map[string]float64{}
	for _, s := range play(t, "{"+rules+", games: 100k, strategies: ["+strings.Join(lineup, ", ")+"]}").Strategies {
		chance[s.Name], _ = s.AtLeast(-100)
	}
	if chance["target"] <= chance["mean"] {
		t.Errorf("the chances of the target are %v", chance)
	}
}

func TestTheBestChanceOfATarget(t *testing.T) {
	t.Parallel()
	for target, want := range map[int]float64{200: 0.47161, 250: 0.095359} {
		solved := must(solve.Yacht(t.Context(), must(yacht.Preset("clubhouse")), solve.Request{Target: &target}))
		near(t, fmt.Sprint("the chance of ", target), *solved.Chance, want, 1e-5)
	}
	_, err := configfile.Read("test", strings.NewReader("{game: yacht, rules: {preset: yatzy, bonus: 1000, yacht_points: 1000}, strategies: [{play: target, score: 1200}]}"), configfile.Flags{})
	if err == nil || !strings.Contains(err.Error(), "the limit is 2") {
		t.Errorf("a target too large for memory: %v", err)
	}
}

func TestATableOfDecisionsPlaysAsItsHabitsDo(t *testing.T) {
	t.Parallel()
	for _, rules := range yachtRules {
		yaml := fmt.Sprintf(`{game: yacht, rules: %s, games: 3000, %s, strategies: [{play: optimal, habits: [stop_at: 20]},
			{play: greedy, habits: [chase_yacht, upper_first]},
			{play: optimal, habits: [save_for_last: sixes, zero_order: [yacht, threes], upper_first, stop_at: 25, prefer: "len(keep) != 2"]}]}`, rules, lateStart)
		if asJSON(must(tryToPlay(t, yaml, limits.MaxGames))) != asJSON(play(t, yaml)) {
			t.Errorf("%s: the summaries differ", rules)
		}
	}
}
