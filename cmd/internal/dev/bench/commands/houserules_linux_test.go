package commands

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"fivedice/sim"
)

// BenchmarkExpertUnderHouseRules has one command train the model, and the next find it in the cache.
// The targets are at most 10 CPU seconds of training, and a mean of at least 459.5.
func BenchmarkExpertUnderHouseRules(b *testing.B) {
	program := buildProgram(b)
	b.Setenv("XDG_CACHE_HOME", b.TempDir())
	_, training := measure(b, exec.CommandContext(b.Context(), program, "advise", "express", "--set", "penalty=100"))

	run := exec.CommandContext(b.Context(), program, "run", "-", "--json", "--out", filepath.Join(b.TempDir(), "run"))
	run.Stdin = strings.NewReader("{game: express, rules: {penalty: 100}, games: 4000000, seed: 20261225, strategies: [expert]}")
	output, playing := measure(b, run)
	var summary sim.Summary
	check(b, json.Unmarshal(output, &summary))
	expert := summary.Strategies[0]
	b.Logf("training: %v; playing: %v; a mean of %.2f ± %.2f", training, playing, expert.Mean, expert.CI95[1]-expert.Mean)
}
