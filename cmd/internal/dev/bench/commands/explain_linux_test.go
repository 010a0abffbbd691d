package commands

import (
	"encoding/json"
	"os/exec"
	"strings"
	"testing"

	"fivedice/cmd/internal/store"
)

// BenchmarkExplain measures the time and peak memory of a whole explanation on two cores. It should take
// under 20 seconds.
func BenchmarkExplain(b *testing.B) {
	const config = `{game: express, games: 100k, regret: true, strategies: [seasoned,
		{name: careful, play: seasoned, habits: [{prefer: "!(ends && penalties_after >= 2)"}]}]}`
	command := exec.CommandContext(b.Context(), buildProgram(b), "explain", "-", "--strategy", "careful", "--json")
	command.Stdin = strings.NewReader(config)
	command.Dir = b.TempDir()
	output, took := measure(b, command)

	var found store.Explanation
	check(b, json.Unmarshal(output, &found))
	b.Logf("%.1f points in %d parts, %d conditions; %v", found.Diff, len(found.Parts), found.Conditions, took)
}
