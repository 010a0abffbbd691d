//go:build slow && unix

package main

import (
	"bytes"
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"

	"fivedice/sim"
)

// These tests are not parallel, since a signal has to arrive while its command is still playing.

// longConfig lasts long enough to be interrupted, given its number of games.
const longConfig = `game: express
strategies:
  - {name: at $t, play: greedy, habits: [stop_at: $t, prefer: "gain - fifth_marks"], vary: {t: [0, 100]}}
`

// stopMidway starts a command on one worker, waits until it has saved a file, and then signals it.
func stopMidway(t *testing.T, signal syscall.Signal, savedFile string, args ...string) (status int) {
	t.Helper()
	var notices bytes.Buffer
	command := exec.CommandContext(t.Context(), "fivedice", append(args, "--workers", "1")...)
	command.Env = append(os.Environ(), "FIVEDICE_SAVE_EVERY=1ms")
	command.Stderr = &notices
	before, _ := os.ReadFile(savedFile) // A missing file counts as empty.
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	for range 30_000 {
		current, _ := os.ReadFile(savedFile)
		if !bytes.Equal(current, before) {
			break
		}
		time.Sleep(time.Millisecond)
	}
	signalErr := command.Process.Signal(signal)
	waitErr := command.Wait()
	if signalErr != nil || waitErr == nil {
		t.Fatalf("%q ended before its signal (%v)\n%s", args, signalErr, &notices)
	}
	return command.ProcessState.ExitCode()
}

func TestAnInterruptedRunEndsWithTheSameBytes(t *testing.T) {
	dir, config := newWorkDir(t, longConfig+"games: 20k")
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGKILL, syscall.SIGTERM} {
		status := stopMidway(t, signal, dir.path("cut/tally.json"), "run", config, "--out", dir.path("cut"))
		if signal == syscall.SIGKILL {
			continue // It had no chance to write a summary.
		}
		summary := parse[sim.Summary](t, readFile(dir.path("cut/summary.json")))
		if status != interrupted || summary.Complete || summary.Games == 0 {
			t.Errorf("%v: status %d, %d games, complete %v", signal, status, summary.Games, summary.Complete)
		}
	}
	checkResumes(t, dir, "run", config)
}

func TestAnInterruptedTuningEndsWithTheSameBytes(t *testing.T) {
	dir, config := newWorkDir(t, longConfig+"games: 60k")
	for _, signal := range []syscall.Signal{syscall.SIGKILL, syscall.SIGINT} {
		stopMidway(t, signal, dir.path("cut/search.json"), "tune", config, "--out", dir.path("cut"))
	}
	checkResumes(t, dir, "tune", config)
}
