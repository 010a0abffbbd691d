//go:build unix

package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"fivedice/sim"
)

// The expression makes slowConfig slow enough to be interrupted.
const slowConfig = `game: express
strategies: [{name: at $t, play: greedy, habits: [stop_at: $t, prefer: "gain - fifth_marks"], vary: {t: [0, 100]}}]
`

// stopMidway starts a command, waits until it has saved a file, and then signals it.
func stopMidway(t *testing.T, signal syscall.Signal, saved string, args ...string) (status int) {
	t.Helper()
	var notices bytes.Buffer
	command := exec.CommandContext(t.Context(), "fivedice", args...)
	command.Env, command.Stderr = append(os.Environ(), "FIVEDICE_SAVE_EVERY=1ms"), &notices
	before, _ := os.ReadFile(saved)
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	for range 30_000 {
		if now, _ := os.ReadFile(saved); !bytes.Equal(now, before) {
			break
		}
		time.Sleep(time.Millisecond)
	}
	if err := command.Process.Signal(signal); err != nil || command.Wait() == nil {
		t.Fatalf("%q ended before its signal (%v)\n%s", args, err, &notices)
	}
	return command.ProcessState.ExitCode()
}

func checkResumes(t *testing.T, args ...string) {
	t.Helper()
	if _, notices, status := attempt(t, append(args, "--out", "cut")...); status != done || !strings.Contains(notices, "Resuming") {
		t.Errorf("status %d\n%s", status, notices)
	}
	fivedice(t, append(args, "--out", "whole")...)
	checkSameFiles(t, "cut", "whole")
}

func TestAnInterruptedRunEndsWithTheSameBytes(t *testing.T) {
	scratch(t, slowConfig+"games: 20k")
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGKILL, syscall.SIGTERM} {
		status := stopMidway(t, signal, "cut/tally.json", "run", "test.yaml", "--out", "cut", "--workers", "1")
		if signal == syscall.SIGKILL {
			continue
		}
		if summary := parse[sim.Summary](t, readFile("cut/summary.json")); status != interrupted || summary.Complete || summary.Games == 0 {
			t.Errorf("%v: status %d, %d games, complete %v", signal, status, summary.Games, summary.Complete)
		}
	}
	checkResumes(t, "run", "test.yaml")
}

func TestAnInterruptedTuningEndsWithTheSameBytes(t *testing.T) {
	scratch(t, slowConfig+"games: 60k")
	for _, signal := range []syscall.Signal{syscall.SIGKILL, syscall.SIGINT} {
		stopMidway(t, signal, "cut/search.json", "tune", "test.yaml", "--out", "cut", "--workers", "1")
	}
	checkResumes(t, "tune", "test.yaml")
}

func TestAFullDiskLosesNothing(t *testing.T) {
	scratch(t, "{game: express, games: 3000, strategies: [greedy, blog]}")
	fivedice(t, "run", "test.yaml", "--games", "1000", "--out", "cut")
	// A limit on the size of files makes writes fail part of the way, as a full disk does.
	notices, err := exec.CommandContext(t.Context(), "sh", "-c", "ulimit -f 2; exec fivedice run test.yaml --out cut").CombinedOutput()
	if err == nil || !strings.Contains(string(notices), "cannot write cut/tally.json") || len(must(filepath.Glob("cut/.fivedice-*"))) > 0 {
		t.Errorf("%v\n%s", err, notices)
	}
	checkResumes(t, "run", "test.yaml")
}

func TestABotsFailureKeepsTheFinishedGames(t *testing.T) {
	scratch(t, "{game: yacht, games: 1100, start: {open: [choice]}, strategies: [{name: mine, play: {command: [sh, bot.sh]}}]}")
	const bot = `while read -r request; do echo "$request" | awk '/"game":FAIL,/ { exit 1 }
		{ n = gsub(/"sheet"/, ""); s = 0; while (--n) s = s ",0"; print "{\"moves\": [" s "]}" }' || exit; done`
	writeFile(t, "bot.sh", strings.Replace(bot, "FAIL", "1050", 1))
	args := []string{"run", "test.yaml", "--allow-exec", "--workers", "1"}
	out, notices, status := attempt(t, append(args, "--out", "cut")...)
	if summary := parse[sim.Summary](t, readFile("cut/summary.json")); status != failed || out != "" || summary.Games != 1024 || !strings.Contains(notices, "game 1025") {
		t.Errorf("status %d, %d games\n%s", status, summary.Games, notices)
	}
	writeFile(t, "bot.sh", bot)
	checkResumes(t, append(args, "--resume")...)
	if _, notices, _ := attempt(t, append(args, "--out", "cut")...); !strings.Contains(notices, "Starting afresh") {
		t.Errorf("without --resume:\n%s", notices)
	}
}
