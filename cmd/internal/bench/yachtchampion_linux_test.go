package bench

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"fivedice/sim"
)

// BenchmarkYachtChampion measures the strength, time and peak memory of champion against optimal. Each run is
// a whole command, from a cold start on all cores. The runs of 100 games show what it takes to prepare.
func BenchmarkYachtChampion(b *testing.B) {
	program := filepath.Join(b.TempDir(), "fivedice")
	check(b, exec.CommandContext(b.Context(), "go", "build", "-o", program, "fivedice/cmd/fivedice").Run())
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
			run.measure(b, program)
		})
	}
}

type yachtChampionRun struct {
	rules string
	seats int
	games string // as a config writes it
}

func (r yachtChampionRun) measure(b *testing.B, program string) {
	b.Helper()
	hideTotalTime(b)
	opponents := strings.Join(slices.Repeat([]string{"optimal"}, r.seats-1), ", ")
	config := fmt.Sprintf("{game: yacht, rules: %s, games: %s, seed: 20261225, strategies: [champion], opponents: [%s]}",
		r.rules, r.games, opponents)
	folder := filepath.Join(b.TempDir(), "results")
	command := exec.CommandContext(b.Context(), program, "run", "-", "--out", folder)
	command.Stdin = strings.NewReader(config)
	took := seconds(func() { check(b, command.Run()) })
	state := command.ProcessState
	usage, _ := state.SysUsage().(*syscall.Rusage)
	peakMegabytes := usage.Maxrss * 1024 / 1e6 // Linux counts in KiB.

	var summary sim.Summary
	check(b, json.Unmarshal(must(os.ReadFile(filepath.Join(folder, "summary.json"))), &summary))
	champion := &summary.Strategies[0]
	b.Logf("wins %.2f%% ± %.2f, mean %.2f ± %.2f; %.1f s, %.1f CPU s, %d MB",
		100*champion.WinShare, 100*(champion.WinShareCI95[1]-champion.WinShare),
		champion.Mean, champion.CI95[1]-champion.Mean,
		took, (state.UserTime() + state.SystemTime()).Seconds(), peakMegabytes)
}
