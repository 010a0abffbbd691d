package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jedib0t/go-pretty/v6/text"
	"github.com/rogpeppe/go-internal/testscript"
)

var update = flag.Bool("update", false, "rewrite the golden files")

// TestMain puts the test binary on PATH as fivedice.
func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"fivedice": main}) }

func TestScripts(t *testing.T) {
	t.Parallel()
	runScripts(t, "testdata/script")
}

// runScripts runs each testscript file of a folder, in parallel.
func runScripts(t *testing.T, dir string) {
	t.Helper()
	testscript.Run(t, testscript.Params{
		Dir:           dir,
		UpdateScripts: *update,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": statusCommand,
			"plain":  plainCommand,
		},
	})
}

// statusCommand is "status N ARGS..." in a script. It runs fivedice, and requires exit status N.
func statusCommand(script *testscript.TestScript, _ bool, args []string) {
	got := "exit status 0"
	if err := script.Exec("fivedice", args[1:]...); err != nil {
		got = err.Error()
	}
	if got != "exit status "+args[0] {
		script.Fatalf("%s, want %s", got, args[0])
	}
}

// plainCommand is "plain" in a script. It requires that the last output fits 80 columns, and has
// neither escape codes nor NaN.
func plainCommand(script *testscript.TestScript, _ bool, _ []string) {
	for line := range strings.Lines(script.ReadFile("stdout")) {
		tooWide := text.StringWidthWithoutEscSequences(line) > 80
		if tooWide || strings.Contains(line, "\x1b") || strings.Contains(line, "NaN") {
			script.Fatalf("%q is not plain", line)
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// attempt runs the program within the test.
func attempt(t *testing.T, args ...string) (stdout, stderr string, status int) {
	t.Helper()
	var out, notices bytes.Buffer
	status = execute(t.Context(), args, strings.NewReader(""), &out, &notices)
	return out.String(), notices.String(), status
}

// fivedice is attempt for a command that must succeed.
func fivedice(t *testing.T, args ...string) (stdout string) {
	t.Helper()
	stdout, stderr, status := attempt(t, args...)
	if status != done {
		t.Fatalf("fivedice %q: status %d\n%s", args, status, stderr)
	}
	return stdout
}

func parse[T any](t *testing.T, document string) *T {
	t.Helper()
	value := new(T)
	if err := json.Unmarshal([]byte(document), value); err != nil {
		t.Fatal(err)
	}
	return value
}

func readFile(path ...string) string { return string(must(os.ReadFile(filepath.Join(path...)))) }

func writeFile(t *testing.T, path, content string) string {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// workDir is a test's own temporary folder.
type workDir string

// newWorkDir returns an empty folder, and the path of the config that it has written there.
func newWorkDir(t *testing.T, config string) (dir workDir, configPath string) {
	t.Helper()
	dir = workDir(t.TempDir())
	return dir, writeFile(t, dir.path("test.yaml"), config)
}

func (d workDir) path(name string) string { return filepath.Join(string(d), name) }

// checkOutcome runs a command, and requires an exit status and some words on standard error.
func checkOutcome(t *testing.T, wantStatus int, wantNotice string, args ...string) {
	t.Helper()
	_, notices, status := attempt(t, args...)
	if status != wantStatus || !strings.Contains(notices, wantNotice) {
		t.Errorf("fivedice %q: status %d, want %d and %q\n%s", args, status, wantStatus, wantNotice, notices)
	}
}

// checkSameFiles requires that a folder has each file of another, byte for byte.
func checkSameFiles(t *testing.T, got, want string) {
	t.Helper()
	for _, file := range must(os.ReadDir(want)) {
		if readFile(got, file.Name()) != readFile(want, file.Name()) {
			t.Errorf("%s differs between %s and %s", file.Name(), got, want)
		}
	}
}
