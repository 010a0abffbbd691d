package main

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fivedice/strategies"
)

var (
	lateYacht        = strings.Fields("advise yacht --open fives,sixes --upper 50 --score 140")
	lateExpressSheet = strings.Fields("advise express --rows 0,0,4,7,8,9,8,4,0,0,0 --fifth 1:7,2:6,6:7")
)

func withArgs(command []string, args ...string) []string { return slices.Concat(command, args) }

// oneLine undoes the wrapping of some text.
func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// The chances are those of a separate implementation. Each position has a score that its boxes cannot hold.
func TestAScoreThatIsALittleTooHighIsTakenWithAWarning(t *testing.T) {
	t.Parallel()
	behind := strings.Fields("advise yacht --open choice,full_house,yacht --upper 40 --score 130")
	for _, c := range []struct {
		args    []string
		chance  float64
		warning string
	}{
		{
			args:    withArgs(lateYacht, "--opponent", "{open: [choice, yacht], upper: 55, score: 170}"),
			chance:  0.737077,
			warning: "warning: --opponent: the score is 170, but the filled boxes hold at most 160.",
		},
		{
			args:    withArgs(behind, "--opponent", "{open: [fours, sixes, large_straight], upper: 45, score: 105}"),
			chance:  0.469851,
			warning: "warning: your position: the score is 130, but the filled boxes hold at most 115.",
		},
	} {
		stdout, stderr, _ := attempt(t, withArgs(c.args, "--json")...)
		advice := parse[strategies.Advice](t, stdout)
		if math.Abs(advice.Value-c.chance) > 1e-6 || !advice.Exact || !strings.Contains(oneLine(stderr), c.warning) {
			t.Errorf("%q gives\n%s%s", c.args, stdout, stderr)
		}
	}

	// With every score 15 higher, the chances are the same, and the means 15 higher.
	const sheet = "advise yacht --open choice,full_house,yacht --upper 40 --dice 22456 --json "
	for _, goals := range [][2]string{
		{"--target=150", "--target=165"},
		{"--opponent={score: 150, over: true}", "--opponent={score: 165, over: true}"},
	} {
		possible := parse[strategies.Advice](t, fivedice(t, withArgs(strings.Fields(sheet+"--score 115"), goals[0])...))
		tooHigh := parse[strategies.Advice](t, fivedice(t, withArgs(strings.Fields(sheet+"--score 130"), goals[1])...))
		for i, move := range tooHigh.Moves {
			if move.Value != possible.Moves[i].Value || *move.Mean != *possible.Moves[i].Mean+15 {
				t.Errorf("%s: %s has the chance %v and the mean %v", goals[1], move.Text, move.Value, *move.Mean)
			}
		}
	}
}

func TestAMistakeInAGoalGetsItsCause(t *testing.T) {
	t.Parallel()
	const finished = "--opponent={score: 170, over: true}"
	opponent := func(text string) []string { return withArgs(lateYacht, "--opponent", text) }
	for want, args := range map[string][]string{
		"give one or the other":           withArgs(lateYacht, finished, "--target", "200"),
		"at most 3 opponents, not 4":      withArgs(lateYacht, finished, finished, finished, finished),
		"a target is 1 to":                withArgs(lateYacht, "--target", "-5"),
		"the shell cut the value":         withArgs(lateYacht, "--opponent", "{score:", "170,", "over:", "true}"),
		`"over:true" belongs to no flag`:  withArgs(lateYacht, "--opponent", "score:170", "over:true"),
		"--opponent 2 of 2: unknown box":  withArgs(lateYacht, finished, "--opponent", "{open: [choise]}"),
		"--opponent: expected a position": opponent("170"),
		"but found \"\"":                  opponent(""),
		"colon and a space":               opponent("{score:170,over:true}"),
		"a list needs brackets":           opponent("{open: choice, yacht, score: 100}"),
		"--opponent: not valid YAML":      opponent("{open: [choice, score: 100}"),
		`unknown key "scor"`:              opponent("{open: [choice], scor: 100}"),
		"a score alone is no position":    opponent("{score: 170}"),
		"needs its score":                 opponent("{over: true}"),
		"a finished game has no open":     opponent("{open: [choice], score: 170, over: true}"),
		"must be from 0":                  opponent("{score: -1, over: true}"),
		"cannot total 76":                 opponent("{open: [sixes], upper: 76, score: 170}"),
		"the score is 1700, but":          opponent("{open: [choice], upper: 55, score: 1700}"),
		"the score is 17, but":            opponent("{open: [choice], upper: 55, score: 17}"),
		"follows from its sheet":          withArgs(lateExpressSheet, "--opponent", "{score: 600}"),
		"every throw marks two":           withArgs(lateExpressSheet, "--opponent", "{fifth: {1: 2}}"),
	} {
		stdout, stderr, status := attempt(t, args...)
		if status != badInput || stdout != "" || !strings.Contains(stderr, want) {
			t.Errorf("%q: status %d, want %q in\n%s", args, status, want, stderr)
		}
	}
}

func TestANumberThatAChanceDependsOnIsNeverGuessedInSilence(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ flags, opponent, warning string }{
		{flags: "--open fives,sixes --upper 50 --target 100", warning: "no --score, so your score so far is taken to be 50"},
		{flags: "--open fives,sixes --score 100 --target 150", warning: "no --upper, so your upper total is taken to be 0"},
		{flags: "--open choice --score 100", opponent: "{open: [yacht], upper: 55}", warning: "its score so far is taken to be 55"},
		{flags: "--open choice --score 100", opponent: "{open: [ones], score: 99}", warning: "--opponent has no upper"},
		{flags: "--open choice --score 100", opponent: "{open: [yacht, choice], score: 90}", warning: "2 turns left to your 1"},
		// In these, nothing that is left out matters.
		{flags: "--open fives,sixes"},
		{flags: "--open choice --score 100", opponent: "{open: [yacht], score: 99}"},
		{flags: "--rules classic --open fives,sixes --score 100 --target 120"},
		{flags: "--rules classic --target 120 --estimate"},
	} {
		args := strings.Fields("advise yacht --json " + c.flags)
		if c.opponent != "" {
			args = append(args, "--opponent", c.opponent)
		}
		_, stderr, status := attempt(t, args...)
		if status != done || !strings.Contains(oneLine(stderr), c.warning) || c.warning == "" && stderr != "" {
			t.Errorf("%q: status %d, want %q in\n%s", args, status, c.warning, stderr)
		}
	}
}

func TestTheTerminalSaysWhatAValueMeans(t *testing.T) {
	t.Parallel()
	const playing = "--opponent={open: [choice, yacht], upper: 55, score: 150}"
	// With choice alone left, one reroll and 6,6,6,5,4: the 27 in hand is best for the mean. For 29, the
	// 4 is rerolled and must be a 6, which is one chance in six and costs half a point.
	lastRoll := strings.Fields("advise yacht --open choice --score 100 --dice 66654 --rerolls 1")
	for _, c := range []struct {
		args []string
		want string
	}{
		{withArgs(lastRoll), `to come: 27\.0000 \(exact\)\. With the 100 so far, the expected final score is 127\.0000`},
		{withArgs(lastRoll, "--target=127"), `at least 127: 100\.00% \(exact\).* agree: "choice for 27" is best for both`},
		{
			withArgs(lastRoll, "--target=129"),
			`disagree\. The best move for the mean is "choice for 27"\. Playing "keep 5,6,6,6" instead costs 0\.50 ` +
				`points of the mean and gains 16\.67 percentage points.* keep 5,6,6,6 16\.67% 0\.00 126\.50 1\.71 `,
		},
		{withArgs(lastRoll, "--target=131"), `: 0\.00% \(exact\)\. Every move has the same chance.* "choice for 27"`},
		{withArgs(lastRoll, "--opponent={score: 127, over: true}"), `winning: 50\.00% \(exact\)\. A tie splits the win`},
		{withArgs(lateYacht, playing), `\(exact\)\. The opponent is taken to play for its own mean`},
		{withArgs(lateYacht, playing, playing), `about \d+\.\d%\. This is an estimate.* opponents are taken to play`},
	} {
		if stdout := fivedice(t, c.args...); !regexp.MustCompile(c.want).MatchString(oneLine(stdout)) {
			t.Errorf("%q: want %s in\n%s", c.args, c.want, stdout)
		}
	}
}

// The chance is that of a separate implementation.
func TestExpressHasEachMovesChanceBesideItsMean(t *testing.T) {
	t.Parallel()
	atStart := parse[strategies.Advice](t, fivedice(t, withArgs(lateExpressSheet, "--target=450", "--json")...))
	if math.Abs(atStart.Value-0.2270) > 1e-4 || !atStart.Exact || atStart.Objective != strategies.ObjectiveTarget {
		t.Errorf("the advice is %+v", atStart)
	}

	withDice := withArgs(lateExpressSheet, "--dice=12446", "--json")
	means := map[string]float64{}
	for _, move := range parse[strategies.Advice](t, fivedice(t, withDice...)).Moves {
		means[move.Text] = move.Value
	}
	forWin := parse[strategies.Advice](t, fivedice(t, withArgs(withDice, "--opponent={score: 300, over: true}")...))
	if len(forWin.Moves) != len(means) || forWin.MeansEstimated || forWin.Objective != strategies.ObjectiveWin {
		t.Errorf("the advice is %+v", forWin)
	}
	for _, move := range forWin.Moves {
		if *move.Mean != means[move.Text] || move.SD != nil {
			t.Errorf("%s has the mean %v, want %v", move.Text, *move.Mean, means[move.Text])
		}
	}
}
