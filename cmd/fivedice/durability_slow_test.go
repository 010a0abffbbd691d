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
		"{game: yacht, games: 1100, start: {open: [choice]}, strategies: [{name: mine, play: {command: [sh, %q]}}]}",
		bot))
	args := []string{"run", config, "--allow-exec", "--workers", "1"}

	out, notices, status := attempt(t, append(args, "--out", dir.path("cut"))...)
	if status != failed || out != "" || !strings.Contains(notices, "game 1025") {
		t.Errorf("status %d\n%s%s", status, out, notices)
	}
	if summary := parse[sim.Summary](t, readFile(dir.path("cut/summary.json"))); summary.Games != 1024 {
		t.Errorf("it kept %d games, want the first block", summary.Games)
	}

	writeFile(t, bot, firstMoveBot)
	checkResumes(t, dir, append(args, "--resume")...)
	checkOutcome(t, done, "Starting afresh", append(args, "--out", dir.path("cut"))...)
}
