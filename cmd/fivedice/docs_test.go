//go:build slow

package main

import (
	"bufio"
	"encoding/csv"
	"flag"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var docsOf = flag.String("docs-of", "../..", "the tree whose docs are followed, such as that of a release")

// docsCodeBlock captures a block's language, the file name in its first line if it has one, and the rest.
var docsCodeBlock = regexp.MustCompile("(?s)```(sh|yaml|go)\n(?:# (\\S+\\.yaml)\n)?(.*?)```")

// docsShortRun holds the flags that make a long command of the docs quick.
var docsShortRun = map[string][]string{
	"run":      {"--games", "40"},
	"tune":     {"--games", "40"},
	"discover": {"--games", "40", "--habits", "2"},
	"explain":  {"--games", "40"},
	"train":    {"--rounds", "1"},
}

// Each page is followed from top to bottom in a folder of its own, as a reader would follow it.
// cmd/internal/dev/docs checks the pages' figures and links.
func TestTheDocsCommandsAndConfigsRun(t *testing.T) {
	t.Parallel()
	pages := must(filepath.Glob(*docsOf + "/docs/*.md"))
	pages = append(pages, *docsOf+"/README.md", *docsOf+"/results/README.md")
	for _, page := range pages {
		t.Run(strings.TrimPrefix(page, *docsOf+"/"), func(t *testing.T) {
			t.Parallel()
			reader := docsReader{t: t, folder: t.TempDir()}
			reader.save("bot.py", readFile(*docsOf, "docs/examples/bot.py"))
			reader.save("game.yaml", readFile(*docsOf, "docs/examples/yacht-game.yaml"))
			for _, block := range docsCodeBlock.FindAllStringSubmatch(readFile(page), -1) {
				reader.follow(block[1], block[2], block[3])
			}
		})
	}
}

// A docsReader does what the code blocks of one page say.
type docsReader struct {
	t      *testing.T
	folder string
}

// follow runs a block of commands, or saves a config. A config that has no file name is run by itself.
func (r docsReader) follow(language, fileName, text string) {
	switch {
	case language == "sh":
		for line := range strings.Lines(text) {
			r.runLine(line)
		}
	case language == "go":
		r.runProgram(text)
	case fileName != "":
		r.save(fileName, text)
	default:
		r.save("test.yaml", text)
		r.runLine("fivedice run test.yaml")
	}
}

// runProgram runs a block of Go, unless it is only a fragment.
func (r docsReader) runProgram(text string) {
	if !strings.HasPrefix(text, "package main") {
		return
	}
	r.save("main.go", text)
	if output, err := exec.CommandContext(r.t.Context(), "go", "run", filepath.Join(r.folder, "main.go")).CombinedOutput(); err != nil {
		r.t.Fatalf("%v\n%s", err, output)
	}
}

func (r docsReader) save(name, content string) {
	writeFile(r.t, filepath.Join(r.folder, name), content)
}

func (r docsReader) runLine(line string) {
	line, _, _ = strings.Cut(line, "#")
	line = strings.TrimSpace(strings.TrimPrefix(line, "go run ./cmd/"))
	if line == "" || line == "go test ./..." {
		return
	}
	program, rest, _ := strings.Cut(line, " ")
	words := csv.NewReader(strings.NewReader(rest)) // It keeps words in double quotes together.
	words.Comma = ' '
	words.TrimLeadingSpace = true
	args, err := words.Read()
	if program != "fivedice" || err != nil {
		r.t.Fatalf("no test runs %q", line)
	}
	if _, err := exec.LookPath("python3"); err != nil && slices.Contains(args, "bot.yaml") {
		r.t.Logf("%q is left out, for want of python3", line)
		return
	}
	if args[0] == "play" {
		checkItServes(r.t, r.folder, args)
		return
	}
	for short := range slices.Chunk(docsShortRun[args[0]], 2) {
		if i := slices.Index(args, short[0]); i >= 0 {
			args = slices.Delete(args, i, i+len(short))
		}
		args = append(args, short...)
	}
	// TestMain has put the program on PATH.
	command := exec.CommandContext(r.t.Context(), program, args...)
	command.Dir = r.folder
	if output, err := command.CombinedOutput(); err != nil {
		r.t.Fatalf("%s: %v\n%s", line, err, output)
	}
}

// checkItServes runs a play command, which never ends by itself, until it has printed its address.
func checkItServes(t *testing.T, folder string, args []string) {
	t.Helper()
	command := exec.CommandContext(t.Context(), "fivedice", append(args, "--no-browser", "--port", "0")...)
	command.Dir = folder
	var notices strings.Builder
	command.Stderr = &notices
	printed := must(command.StdoutPipe())
	check(command.Start())
	address, _ := bufio.NewReader(printed).ReadString('\n')
	_ = command.Process.Kill()
	_ = command.Wait()
	if !strings.HasPrefix(address, "http://") {
		t.Fatalf("%q prints no address\n%s", args, &notices)
	}
}
