//go:build slow && unix

package main

import (
	"html"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"fivedice/cmd/internal/store"
)

// These tests take each command that the program prints, and give it to a shell as it stands.

// shortRuns comes before every command. It gives a long one the flags that make it quick, in place of its own.
const shortRuns = `fivedice() {
	previous=
	for word do
		shift
		case "$previous $word" in
			--games\ * | *\ --games | --rounds\ * | *\ --rounds) ;;
			*) set -- "$@" "$word" ;;
		esac
		previous=$word
	done
	case $1 in
		run | tune | discover | explain) command fivedice "$@" --games 40 ;;
		train) command fivedice "$@" --rounds 1 ;;
		*) command fivedice "$@" ;;
	esac
}
`

var (
	// A command stands between backquotes, or on a line of its own, which may go on after a backslash.
	printedCommand = regexp.MustCompile("(?m)`(fivedice [^`]*)`|^[ \t]*(fivedice [a-z](?:.*\\\\\n)*.*)$")
	pageCommand    = regexp.MustCompile(`>(fivedice [a-z][^<]*)<`)
)

func commandsIn(text string) []string {
	var commands []string
	for _, match := range printedCommand.FindAllStringSubmatch(text, -1) {
		commands = append(commands, match[1]+match[2])
	}
	return commands
}

func commandsOnPage(page string) []string {
	var commands []string
	for _, match := range pageCommand.FindAllStringSubmatch(page, -1) {
		commands = append(commands, html.UnescapeString(match[1]))
	}
	return commands
}

// shell runs commands in one folder.
type shell struct {
	t   *testing.T
	dir string
}

func newShell(t *testing.T) shell {
	t.Helper()
	return shell{t: t, dir: t.TempDir()}
}

func (s shell) in(folder string) shell { return shell{t: s.t, dir: filepath.Join(s.dir, folder)} }

func (s shell) save(name, content string) { writeFile(s.t, filepath.Join(s.dir, name), content) }

// attempt returns all that a command prints.
func (s shell) attempt(line string) (string, error) {
	command := exec.CommandContext(s.t.Context(), "sh", "-c", shortRuns+line)
	command.Dir = s.dir
	output, err := command.CombinedOutput()
	return string(output), err
}

// run is attempt for a command that must succeed.
func (s shell) run(line string) string {
	s.t.Helper()
	output, err := s.attempt(line)
	if err != nil {
		s.t.Fatalf("%s: %v\n%s", line, err, output)
	}
	return output
}

// runAll runs some commands, of which one must hold the wanted text.
func (s shell) runAll(commands []string, want string) {
	s.t.Helper()
	if !strings.Contains(strings.Join(commands, "\n"), want) {
		s.t.Errorf("none of the commands %q has %q", commands, want)
	}
	for _, command := range commands {
		if strings.HasPrefix(command, "fivedice play") {
			words, _, _ := strings.Cut(command, "#")
			checkItServes(s.t, s.dir, strings.Fields(words)[1:])
			continue
		}
		s.run(command)
	}
}

func withSubcommands(command *cobra.Command) []*cobra.Command {
	all := []*cobra.Command{command}
	for _, subcommand := range command.Commands() {
		all = append(all, withSubcommands(subcommand)...)
	}
	return all
}

func TestTheHelpsExamplesRun(t *testing.T) {
	t.Parallel()
	for _, command := range withSubcommands(newRoot(newConsole(nil, io.Discard, io.Discard))) {
		t.Run(command.CommandPath(), func(t *testing.T) {
			t.Parallel()
			sh := newShell(t)
			// The examples speak of a user's own config and results as "mine".
			if command.Name() != "init" {
				sh.save("mine.yaml", "{game: yacht, start: {open: [choice, yacht], score: 60}, strategies: [optimal]}")
			}
			if command.Name() == "explain" {
				sh.save("mine.yaml", `{game: express, strategies: [seasoned,
					{name: stop at 600, play: seasoned, habits: [stop_at: 600]},
					{name: careful, play: seasoned, habits: [max_rows: 5]}]}`)
			}
			if command.Name() == "review" || command.Name() == "play" {
				sh.save("game.yaml", readFile("../../docs/examples/yacht-game.yaml"))
				sh.run("mkdir games && cp game.yaml games/first.yaml && cp game.yaml games/second.yaml")
			}
			if strings.Contains(command.Example, "results/mine") {
				sh.run("fivedice run mine.yaml --out results/mine && " +
					"fivedice run mine.yaml --shard 1/2 && fivedice run mine.yaml --shard 2/2 && cp results/mine/summary.json .")
			}
			sh.runAll(commandsIn(command.Long+"\n"+command.Example), command.CommandPath())
		})
	}
}

func TestTheAdviceInErrorsRuns(t *testing.T) {
	t.Parallel()
	const houseRules = "--set penalty=150 --set points=90,70,60,50,40,30"
	for mistake, want := range map[string]string{
		"fivedice run --set penalty=100":                "run express-blog --set penalty=100",
		"fivedice run --set penalty=150":                "run express-blog --set penalty=150",
		"fivedice run --set 'penalty = 1,000'":          "run express-blog --set 'penalty = 1,000'",
		"fivedice run --rules boxed":                    "run express-blog --rules boxed",
		"fivedice run --rules yahtzee":                  "run yacht-million --rules yahtzee",
		"fivedice run express-tournament " + houseRules: "train express",
		"fivedice advise express --model a.model":       "train express --rules standard",
		"fivedice run - </dev/null":                     "init",
		"fivedice solve express":                        "advise express",
		"fivedice odds sum --colour":                    "odds sum --help",
	} {
		t.Run(mistake, func(t *testing.T) {
			t.Parallel()
			sh := newShell(t)
			sh.save("a.model", readFile(sampleModel))
			output, err := sh.attempt(mistake)
			if err == nil {
				t.Fatal("it succeeds")
			}
			sh.runAll(commandsIn(output), want)
		})
	}
}

func TestWhatInitSuggestsRuns(t *testing.T) {
	t.Parallel()
	// The second has too many settings to run them all.
	for experiment, want := range map[string]string{"express-blog": "run", "express-weighted": "tune"} {
		t.Run(experiment, func(t *testing.T) {
			t.Parallel()
			sh := newShell(t)
			output := sh.run("fivedice init " + experiment + ` --out "-Bob's \$1.yaml"`)
			sh.runAll(commandsIn(output), "fivedice "+want)
		})
	}
}

// checkFolderCommands runs the commands of a results folder's page and post, after the folder has
// been moved away from its config and its models. They must hold the wanted text.
func checkFolderCommands(sh shell, folder, want string) {
	sh.t.Helper()
	moved := newShell(sh.t).in("moved")
	check(os.Rename(filepath.Join(sh.dir, folder), moved.dir))
	moved.runAll(commandsOnPage(readFile(moved.dir, "report.html")), want)
	moved.runAll(commandsIn(readFile(moved.dir, store.PostFile)), "")

	repeated := must(filepath.Glob(filepath.Join(moved.dir, "results", "*", store.TallyFile)))
	if len(repeated) != 1 || readFile(repeated[0]) != readFile(moved.dir, store.TallyFile) {
		sh.t.Errorf("repeating the run gives %q, and not its own tally", repeated)
	}
}

func TestTheCommandsInResultsRun(t *testing.T) {
	t.Parallel()
	const (
		folder       = "Bob's results"
		quotedFolder = `"Bob's results"`
		lateExpress  = "start: {rows: [0, 0, 3, 6, 8, 9, 7, 5, 0, 0, 0], fifth: {1: 6, 2: 6, 6: 7}}"
	)
	for name, test := range map[string]struct{ setUp, config, want string }{
		"yacht": {
			config: `{game: yacht, rules: {preset: yahtzee, joker: none}, regret: true,
				start: {open: [sixes, full house], upper: 40}, strategies: [random]}`,
			want: "advise yacht",
		},
		"express": {
			config: "{game: express, regret: true, " + lateExpress + ", strategies: [random]}",
			want:   "advise express",
		},
		// Only the second model can value moves in points.
		"house rules": {
			setUp: "fivedice train express --set penalty=100 --target 300 --out target.model && " +
				"fivedice train express --set penalty=100 --out 'my own.model'",
			config: `{game: express, rules: {penalty: 100}, regret: true, strategies: [random,
				{name: bold, play: expert, model: target.model}, {play: expert, model: my own.model}]}`,
			want: "--model",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			sh := newShell(t)
			sh.run(test.setUp)
			sh.save("test.yaml", test.config)
			sh.runAll(commandsIn(sh.run("fivedice run test.yaml --details --out "+quotedFolder)), test.want)
			sh.run("rm -f ./*.model")
			// A replay suggests a command only if its game has a mistake, as this one does.
			replay := sh.run("fivedice replay " + quotedFolder + " --strategy random --game 6")
			sh.runAll(commandsIn(replay), test.want)
			checkFolderCommands(sh, folder, test.want)
		})
	}
}

func TestThePagesCommandRepeatsAnyKindOfRun(t *testing.T) {
	t.Parallel()
	const bot = "{game: yacht, start: {open: [choice]}, strategies: [play: {command: [sh, bot.sh]}]}"
	const sweep = "{game: express, strategies: [{play: greedy, habits: [stop_at: $t], vary: {t: [0]}}]}"
	for want, test := range map[string]struct{ config, command string }{
		"--allow-exec": {config: bot, command: "fivedice run test.yaml --allow-exec --out out"},
		"tune":         {config: sweep, command: "fivedice tune test.yaml --title 'Stop?' --out out"},
		"--shard 2/3": {
			config:  sweep,
			command: "fivedice run test.yaml --shard 2/3 --out shard && fivedice report shard --out out",
		},
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			sh := newShell(t)
			sh.save("bot.sh", firstMoveBot)
			sh.save("test.yaml", test.config)
			sh.run(test.command)
			checkFolderCommands(sh, "out", want)
		})
	}
}
