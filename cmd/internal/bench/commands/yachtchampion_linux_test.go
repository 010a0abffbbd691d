package commands

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fivedice/sim"
)

// BenchmarkYachtChampion measures the strength, time and peak memory of champion against optimal. Each run is
// a whole command, from a cold start on all cores. The runs of 100 games show what it takes to prepare.
func BenchmarkYachtChampion(b *testing.B) {
	program := buildProgram(b)
	for _, run := range []yachtChampionRun{
		{rules: "clubhouse", seats: 2, games: "1M"},
		{rules: "classic", seats: 2, games: "1M"},
		{rules: "yahtzee", seats: 2, games: "1M"},
		{rules: "yatzy", seats: 2, games: "1M"},
		{rules: "clubhouse", seats: 3, games: "300k"},
		{rules: "clubhouse", seats: 4, games: "300k"},
		{rules: "clubhouse", seats: 2, games: "100"},
		{rules: "classic", seats: 2, games: "100"},
		{rules: "yahtzee", seats: 2, games: "100"},
		{rules: "yatzy", seats: 2, games: "100"},
	} {
		b.Run(fmt.Sprintf("%s-%d-seats-%s", run.rules, run.seats, run.games), func(b *testing.B) {
			run.report(b, program)
		})
	}
}

type yachtChampionRun struct {
	rules string
	seats int
	games string // as a config writes it
}

func (r yachtChampionRun) report(b *testing.B, program string) {
	b.Helper()
	opponents := strings.Join(slices.Repeat([]string{"optimal"}, r.seats-1), ", ")
	config := fmt.Sprintf("{game: yacht, rules: %s, games: %s, seed: 20261225, strategies: [champion], opponents: [%s]}",
		r.rules, r.games, opponents)
	folder := filepath.Join(b.TempDir(), "results")
	command := exec.CommandContext(b.Context(), program, "run", "-", "--out", folder, "--json")
	command.Stdin = strings.NewReader(config)
	output, took := measure(b, command)

	var summary sim.Summary
	check(b, json.Unmarshal(output, &summary))
	champion := &summary.Strategies[0]
	b.Logf("wins %.2f%% ± %.2f, mean %.2f ± %.2f; %v",
		100*champion.WinShare, 100*(champion.WinShareCI95[1]-champion.WinShare),
		champion.Mean, champion.CI95[1]-champion.Mean, took)
}
