//go:build slow && unix

package main

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"fivedice/sim"
)

func TestABotsFailureKeepsTheFinishedGames(t *testing.T) {
	t.Parallel()
	bot := writeFile(t, filepath.Join(t.TempDir(), "bot.sh"), strings.Replace(firstMoveBot, "FAIL", "1050", 1))
	dir, config := newWorkDir(t, fmt.Sprintf(
		"{game: yacht, games: 1100, start: {open: [choice]}, strategies: [{name: mine, play: {command: [sh, -c, %q]}}]}",
		". "+bot))
	args := []string{"run", config, "--allow-exec", "--workers", "1"}

	out, notices, status := attempt(t, append(args, "--out", dir.path("cut"))...)
	// Every game before the block that failed is kept.
	kept := parse[sim.Summary](t, readFile(dir.path("cut/summary.json"))).Games
	if status != failed || out != "" || kept == 0 || !strings.Contains(notices, fmt.Sprintf("game %d ", kept+1)) {
		t.Errorf("status %d, with %d games kept\n%s%s", status, kept, out, notices)
	}

	writeFile(t, bot, firstMoveBot)
	checkResumes(t, dir, append(args, "--resume")...)
	checkOutcome(t, done, "Starting afresh", append(args, "--out", dir.path("cut"))...)
}
