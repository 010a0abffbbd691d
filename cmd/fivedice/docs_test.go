package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fivedice/configs"
)

var (
	project = must(filepath.Abs("../.."))
	pages   = append(must(filepath.Glob(project+"/docs/*.md")), project+"/README.md", project+"/results/README.md")

	codeBlock    = regexp.MustCompile("(?s)```(sh|yaml)\n(?:# (\\S+\\.yaml)\n)?(.*?)```")
	figuresBlock = regexp.MustCompile(`(?s)<!-- figures: (.*?) -->\n(.*?)<!-- end -->`)
	link         = regexp.MustCompile(`\]\(([^):#]+)[)#]`)
	makeCommand  = regexp.MustCompile("`make ([a-z -]+)`")
)

// A page's commands run in order, with few games. A config that the page gives no name is run by itself.
func TestTheDocsCommandsAndConfigsRun(t *testing.T) {
	shortened := map[string][]string{"run": {"--games", "40"}, "tune": {"--games", "40"}, "train": {"--rounds", "1"}}
	done := map[string]bool{"go test ./...": true}
	for _, page := range pages {
		scratch(t, "")
		writeFile(t, "bot.py", readFile(project, "docs/examples/bot.py"))
		for _, block := range codeBlock.FindAllStringSubmatch(readFile(page), -1) {
			commands := block[3]
			if block[1] == "yaml" && block[2] != "" {
				writeFile(t, block[2], block[3])
				continue
			} else if block[1] == "yaml" {
				fivedice(t, "run", writeFile(t, "test.yaml", block[3]), "--games", "40")
				continue
			}
			for line := range strings.Lines(strings.ReplaceAll(commands, "go run ./cmd/", "")) {
				line = strings.TrimSpace(strings.Split(line, "#")[0])
				args := strings.Fields(line)
				if _, missing := exec.LookPath("python3"); done[line] || missing != nil && slices.Contains(args, "bot.yaml") {
					continue
				}
				if done[line] = true; args[0] != "fivedice" {
					t.Fatalf("%s: no test runs %q", page, line)
				}
				fivedice(t, append(args[1:], shortened[args[1]]...)...)
			}
		}
	}
}

func TestTheDocsLinksAndMakeTargetsExist(t *testing.T) {
	makefile := readFile(project, "Makefile")
	for _, page := range pages {
		for _, found := range link.FindAllStringSubmatch(readFile(page), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), found[1])); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
		for _, found := range makeCommand.FindAllStringSubmatch(readFile(page), -1) {
			for _, target := range strings.Fields(found[1]) {
				if !strings.Contains(makefile, "\n"+target+":") {
					t.Errorf("%s: the Makefile has no %s", page, target)
				}
			}
		}
	}
}

func TestTheDocsFiguresAreThePublishedOnes(t *testing.T) {
	blocks := figures(t)
	for _, page := range pages {
		text := readFile(page)
		current := figuresBlock.ReplaceAllStringFunc(text, func(block string) string {
			found := figuresBlock.FindStringSubmatch(block)
			if blocks[found[1]] == "" || blocks[found[1]] != found[2] && !*update {
				t.Errorf("%s: `make docs` would change %q to\n%s", page, found[1], blocks[found[1]])
			}
			return "<!-- figures: " + found[1] + " -->\n" + blocks[found[1]] + "<!-- end -->"
		})
		if *update {
			writeFile(t, page, current)
		}
		// The benchmarks' figures are the only ones that are not published.
		if stray := regexp.MustCompile(`.*± \d.*`).FindString(figuresBlock.ReplaceAllString(text, "")); stray != "" && filepath.Base(page) != "performance.md" {
			t.Errorf("%s: nothing checks %q", page, stray)
		}
	}
}

func TestThePublishedResultsAreOfTodaysExperiments(t *testing.T) {
	for _, file := range must(filepath.Glob(published + "*/config.yaml")) {
		name := strings.TrimSuffix(filepath.Base(filepath.Dir(file)), "-tuned")
		if string(must(must(configs.Load(name, configs.Flags{})).Files())["config.yaml"]) != readFile(file) {
			t.Errorf("%s has changed; run `make results docs`", name)
		}
	}
	var size int64
	for _, file := range must(filepath.Glob(published + "*/*")) {
		size += must(os.Stat(file)).Size()
	}
	if size == 0 || size > 5e6 {
		t.Errorf("the published results take %d bytes", size)
	}
}
