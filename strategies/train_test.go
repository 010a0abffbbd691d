package strategies_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fivedice/sim/express"
	"fivedice/strategies"
)

func TestTrainingComesCloseToTheExactValue(t *testing.T) {
	const rules = "game: express, rules: {track: 2}"
	model := must(strategies.TrainExpress(t.Context(), *table(t, rules).Express, strategies.Training{Seed: 1, Rounds: 25}))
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
	const rules = "game: express, rules: {track: 3, penalty: 100}"
	var lineup []string
	for name, target := range map[string]*int{"mean": nil, "target": new(-100)} {
		path := filepath.Join(t.TempDir(), name)
		model := must(strategies.TrainExpress(t.Context(), *table(t, rules).Express, strategies.Training{Seed: 1, Rounds: 50, Target: target}))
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

func TestTrainingRepeats(t *testing.T) {
	train := func(seed uint64) []byte {
		return must(strategies.TrainExpress(t.Context(), must(express.Preset("boxed")), strategies.Training{Seed: seed, Rounds: 2}))
	}
	if first := train(1); !bytes.Equal(first, train(1)) || bytes.Equal(first, train(2)) {
		t.Error("the seed does not fix the model")
	}
}
