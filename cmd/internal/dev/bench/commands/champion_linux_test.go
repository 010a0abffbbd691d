package commands

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"fivedice/sim"
)

// BenchmarkYachtChampion measures the strength, time and peak memory of champion against optimal.
// The runs of 100 games show what it takes to prepare.
func BenchmarkYachtChampion(b *testing.B) {
	measureChampion(b, "yacht", []championRun{
		{rules: "clubhouse", games: "1M", opponents: "optimal"},
		{rules: "classic", games: "1M", opponents: "optimal"},
		{rules: "yahtzee", games: "1M", opponents: "optimal"},
		{rules: "yatzy", games: "1M", opponents: "optimal"},
		{rules: "clubhouse", games: "300k", opponents: "optimal,optimal"},
		{rules: "clubhouse", games: "300k", opponents: "optimal,optimal,optimal"},
		{rules: "clubhouse", games: "100", opponents: "optimal"},
		{rules: "classic", games: "100", opponents: "optimal"},
		{rules: "yahtzee", games: "100", opponents: "optimal"},
		{rules: "yatzy", games: "100", opponents: "optimal"},
	})
}

// BenchmarkExpressChampionSpeed measures the same in Express.
func BenchmarkExpressChampionSpeed(b *testing.B) {
	measureChampion(b, "express", []championRun{
		{rules: "standard", games: "1M", opponents: "expert"},
		{rules: "boxed", games: "1M", opponents: "expert"},
		{rules: "easy", games: "1M", opponents: "expert"},
		{rules: "standard", games: "300k", opponents: "expert,weighted,seasoned"},
		{rules: "standard", games: "100", opponents: "expert"},
	})
}

// championRun holds the values of a config's keys, as it writes them.
type championRun struct {
	rules, games, opponents string
}

func measureChampion(b *testing.B, game string, runs []championRun) {
	b.Helper()
	// The seed had no part in training the models, or in choosing them.
	const config = "{game: %s, rules: %s, games: %s, seed: 20261225, strategies: [champion], opponents: [%s]}"
	program := buildProgram(b)
	for _, run := range runs {
		b.Run(run.rules+"-"+run.games+"-"+run.opponents, func(b *testing.B) {
			command := exec.CommandContext(b.Context(), program, "run", "-", "--json")
			command.Dir = b.TempDir()
			command.Stdin = strings.NewReader(fmt.Sprintf(config, game, run.rules, run.games, run.opponents))
			output, took := measure(b, command)

			var summary sim.Summary
			check(b, json.Unmarshal(output, &summary))
			champion := &summary.Strategies[0]
			b.Logf("wins %.2f%% ± %.2f, mean %.2f ± %.2f; %v",
				100*champion.WinShare, 100*(champion.WinShareCI95[1]-champion.WinShare),
				champion.Mean, champion.CI95[1]-champion.Mean, took)
		})
	}
}
