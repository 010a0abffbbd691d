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
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script", UpdateScripts: *update,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// "status N ARGS..." runs fivedice, and requires that exit status.
			"status": func(ts *testscript.TestScript, _ bool, args []string) {
				got := "exit status 0"
				if err := ts.Exec("fivedice", args[1:]...); err != nil {
					got = err.Error()
				}
				if got != "exit status "+args[0] {
					ts.Fatalf("%s, want %s", got, args[0])
				}
			},
			// "plain" requires that the last output fits 80 columns, without escape codes or NaN.
			"plain": func(ts *testscript.TestScript, _ bool, _ []string) {
				for line := range strings.Lines(ts.ReadFile("stdout")) {
					if text.StringWidthWithoutEscSequences(line) > 80 || strings.Contains(line, "\x1b") || strings.Contains(line, "NaN") {
						ts.Fatalf("%q is not plain", line)
					}
				}
			},
		},
	})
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

// scratch moves the test to an empty folder, with the config in test.yaml.
func scratch(t *testing.T, config string) {
	t.Helper()
	t.Chdir(t.TempDir())
	writeFile(t, "test.yaml", config)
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
