//go:build unix

package main

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// checkResumes requires that a command goes on in the folder "cut", and ends there with the files
// that it writes when it is never interrupted.
func checkResumes(t *testing.T, dir workDir, args ...string) {
	t.Helper()
	checkOutcome(t, done, "Resuming", append(args, "--out", dir.path("cut"))...)
	fivedice(t, append(args, "--out", dir.path("whole"))...)
	checkSameFiles(t, dir.path("cut"), dir.path("whole"))
}

func TestAFullDiskLosesNothing(t *testing.T) {
	t.Parallel()
	dir, config := newWorkDir(t, "{game: yacht, games: 3000, start: {open: [choice]}, strategies: [greedy, random]}")
	fivedice(t, "run", config, "--shard", "1/3", "--out", dir.path("cut"))

	// A limit on the size of files makes writes fail part of the way, as a full disk does.
	command := exec.CommandContext(t.Context(), "sh", "-c", "ulimit -f 2; exec fivedice run test.yaml --out cut")
	command.Dir = string(dir)
	notices, err := command.CombinedOutput()
	if err == nil || !strings.Contains(string(notices), "cannot write cut/tally.json") {
		t.Errorf("%v\n%s", err, notices)
	}
	if halfWritten := must(filepath.Glob(dir.path("cut/.fivedice-*"))); len(halfWritten) > 0 {
		t.Errorf("it left %q", halfWritten)
	}
	checkResumes(t, dir, "run", config)
}

// firstMoveBot always takes the first move. It exits on a request for the game that replaces FAIL.
const firstMoveBot = `while read -r request; do echo "$request" | awk '/"game":FAIL,/ { exit 1 }
	{ n = gsub(/"sheet"/, ""); s = 0; while (--n) s = s ",0"; print "{\"moves\": [" s "]}" }' || exit; done`
