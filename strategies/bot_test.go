//go:build unix

package strategies_test

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// TestMain lets the test binary serve as a bot.
func TestMain(m *testing.M) {
	if len(os.Args) > 2 && os.Args[1] == "bot" {
		serve(os.Args[2], os.Args[3:])
		return
	}
	os.Exit(m.Run())
}

func serve(manner string, args []string) {
	if len(args) > 0 {
		child := exec.Command(os.Args[0], "bot", "child") //nolint:noctx // It is there to be left behind.
		if child.Start() != nil || os.WriteFile(args[0], fmt.Append(nil, os.Getpid(), child.Process.Pid), 0o600) != nil {
			os.Exit(1)
		}
	}
	var request struct {
		Turns []struct {
			Moves     []struct{ Score int }
			Opponents []json.RawMessage
		}
	}
	for in := json.NewDecoder(os.Stdin); manner != "child" && in.Decode(&request) == nil; request.Turns = nil {
		var answers []string
		for _, turn := range request.Turns {
			best := []int{0}
			for i, move := range turn.Moves[1:] {
				if move.Score > turn.Moves[best[0]].Score {
					best = []int{i + 1}
				} else if move.Score == turn.Moves[best[0]].Score {
					best = append(best, i+1)
				}
			}
			answers = append(answers, map[string]string{"best": asJSON(best), "illegal": "99", "watch": strconv.Itoa(len(turn.Opponents) - 2)}[manner])
		}
		switch manner {
		case "crash":
			os.Exit(3)
		case "hang":
			time.Sleep(time.Minute)
		}
		fmt.Printf(`{"moves": [%s]}`+"\n", strings.Join(answers, ","))
	}
	if manner == "child" {
		time.Sleep(time.Minute)
	}
}

func bot(keys string, args ...string) string {
	return fmt.Sprintf("{name: mine, play: {command: %s, %s}}", asJSON(slices.Concat([]string{must(os.Executable()), "bot"}, args)), keys)
}

func TestABotThatRestatesABuiltInPlayerGivesItsResults(t *testing.T) {
	t.Parallel()
	checkAlike(t, play(t, "{game: express, games: 1500, strategies: [greedy, "+bot("", "best")+"]}"))
	// Yacht's moves have no score, so there the bot finds them all alike.
	checkAlike(t, play(t, "{game: yacht, games: 100, strategies: [random, "+bot("", "best")+"]}"))
}

func TestABotSeesItsOpponentsOnRequest(t *testing.T) {
	t.Parallel()
	for watch, fails := range map[string]bool{"watch: true": false, "watch: false": true} {
		if _, err := tryToPlay(t, "{game: express, games: 9, opponents: [greedy, blog], strategies: ["+bot(watch, "watch")+"]}", 0); (err != nil) != fails {
			t.Errorf("%s: %v", watch, err)
		}
	}
}

func TestAFaultyBotIsNamedAndLeavesNothingRunning(t *testing.T) {
	t.Parallel()
	for manner, want := range map[string]string{
		"crash": "exit status 3", "hang": "no answer within its timeout", "illegal": "made an illegal move", "nonsense": `not {"moves": [...]}`,
	} {
		file, timeout := filepath.Join(t.TempDir(), "pids"), map[bool]string{true: "timeout: 1", false: "timeout: 60"}[manner == "hang"]
		_, err := tryToPlay(t, "{game: express, games: 10, strategies: ["+bot(timeout, manner, file)+"]}", 0)
		for _, part := range []string{want, `bot "mine"`, "in game 1 at --rows 0,0"} {
			if err == nil || !strings.Contains(err.Error(), part) {
				t.Errorf("%s: %v; want %q", manner, err, part)
			}
		}
		pids, _ := os.ReadFile(file) // A hung bot may be ended before it has written them.
		for _, pid := range strings.Fields(string(pids)) {
			if !ends(pid) {
				t.Errorf("%s: process %s is still running", manner, pid)
			}
		}
	}
}

// ends waits for a process to be gone, or dead and not yet collected.
func ends(pid string) bool {
	for range 500 {
		status, _ := os.ReadFile("/proc/" + pid + "/stat")
		if syscall.Kill(must(strconv.Atoi(pid)), 0) != nil || strings.Contains(string(status), ") Z ") {
			return true
		}
		time.Sleep(10 * time.Millisecond)
	}
	return false
}

func TestBotsInDifferentFoldersAreDifferentPlayers(t *testing.T) {
	t.Parallel()
	command := asJSON([]string{must(os.Executable()), "bot", "best"})
	summary := play(t, fmt.Sprintf(`{game: express, games: 2, strategies: [
		{name: plain, play: {command: %[1]s, dir: %[2]q}},
		{name: elsewhere, play: {command: %[1]s, dir: %[3]q}, habits: [fewest_rows]},
		{name: beside, play: {command: %[1]s, dir: %[2]q}, habits: [prolong]}]}`, command, t.TempDir(), t.TempDir()))
	if len(summary.Effects) != 1 || summary.Effects[0].Strategy != "beside" {
		t.Errorf("the effects are %s; want only that of beside", asJSON(summary.Effects))
	}
}
