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

// The chances are those of a separate implementation.
func TestYachtsChancesOfWinningAreExact(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		flags, opponent string
		chance          float64
	}{
		{"--open fives,sixes --upper 50 --score 120", "{open: [choice, yacht], upper: 55, score: 150}", 0.737077},
		{
			"--open choice,full_house,yacht --upper 40 --score 110",
			"{open: [fours, sixes, large_straight], upper: 45, score: 85}", 0.469851,
		},
	} {
		args := withArgs(strings.Fields("advise yacht --json "+c.flags), "--opponent", c.opponent)
		if advice := parse[strategies.Advice](t, fivedice(t, args...)); math.Abs(advice.Value-c.chance) > 1e-6 || !advice.Exact {
			t.Errorf("%q gives %+v", args, advice)
		}
	}
}

func TestASheetThatCannotOccurIsRefused(t *testing.T) {
	t.Parallel()
	const allButLargeStraight = "1s,2s,3s,4s,5s,6s,choice,4-Kind,house,sm_straight,yacht"
	for flags, want := range map[string]string{
		"--open choice,yacht --upper 40 --score 170 --target 200": "hold at most 145",
		"--open " + allButLargeStraight + " --score 17":           "cannot come to a score of 17",
	} {
		checkOutcome(t, badInput, want, strings.Fields("advise yacht "+flags)...)
	}
	fivedice(t, "advise", "yacht", "--open", allButLargeStraight, "--score", "30", "--set", "rolls=1")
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
		"write {score: 200, over: true}":  opponent("{open: [], score: 200}"),
		"hold at most 160":                opponent("{open: [choice, yacht], upper: 55, score: 170}"),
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

func TestAdviseAsksForWhatTheAnswerDependsOn(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ flags, opponent, asks string }{
		{flags: "--open fives,sixes,choice --dice 55566 --rerolls 0", asks: "add --upper N\n"},
		{flags: "--open fives,sixes --upper 50 --target 100", asks: "add --score N\n"},
		{flags: "--open fives,sixes --target 150", asks: "add --upper N and --score N\n"},
		{flags: "--rules yahtzee --open choice", asks: "add --yacht-made (or --yacht-made=false)"},
		{flags: "--open choice --score 100", opponent: "{open: [yacht], upper: 55}", asks: "add score: N"},
		{flags: "--open choice --score 100", opponent: "{open: [ones], score: 99}", asks: "add upper: N"},
		{flags: "--rules yahtzee --open yacht --score 99", opponent: "{open: [choice], score: 99}", asks: "add yacht_made"},
		// In these, nothing that is left out matters.
		{flags: "--open choice"},
		{flags: "--open choice --score 250 --target 270"},
		{flags: "--open choice --score 100", opponent: "{open: [yacht], score: 99}"},
		{flags: "--rules yahtzee --open choice --yacht-made=false"},
		{flags: "--rules yahtzee --set joker=none --open choice"},
		{flags: "--rules classic --open fives,sixes --score 100 --target 120"},
		{flags: "--rules classic --target 120 --estimate"},
	} {
		args := strings.Fields("advise yacht --json " + c.flags)
		if c.opponent != "" {
			args = append(args, "--opponent", c.opponent)
		}
		_, stderr, status := attempt(t, args...)
		isAnswered := c.asks == "" && status == done && stderr == ""
		isAsked := c.asks != "" && status == badInput && strings.Contains(stderr, c.asks)
		if !isAnswered && !isAsked {
			t.Errorf("%q: status %d, want %q in\n%s", args, status, c.asks, stderr)
		}
	}
	checkOutcome(t, done, "2 turns left to your 1",
		"advise", "yacht", "--open=choice", "--score=100", "--opponent={open: [yacht, choice], score: 90}")
}

func TestAnAnswerShowsItsPositionAndFitsOneScreen(t *testing.T) {
	t.Parallel()
	args := strings.Fields("advise yacht --rules classic --dice 12356 --opponent {}")
	short := fivedice(t, args...)
	const position = "Position: an empty sheet; dice 1,2,3,5,6; rerolls 2.\nOpponent: an empty sheet."
	if !strings.Contains(short, position) || strings.Count(short, "\n") > 23 {
		t.Errorf("the answer is\n%s", short)
	}
	if long := fivedice(t, withArgs(args, "--details")...); strings.Count(long, "%") < 31+12 {
		t.Errorf("some moves are missing from\n%s", long)
	}

	// The position in the JSON asks the same question again.
	for _, question := range [][]string{
		strings.Fields("advise yacht --open フルハウス,5s --upper 50 --yacht-made --dice 12556"),
		withArgs(lateExpressSheet, "--dice=12446"),
	} {
		first := fivedice(t, withArgs(question, "--json")...)
		flags := strings.Fields(parse[positionAdvice](t, first).Position)
		if again := fivedice(t, slices.Concat(question[:2], flags, []string{"--json"})...); again != first {
			t.Errorf("%q is another question than %q", flags, question)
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

func TestEachMoveThatWasPlayedOutHasItsOwnMargin(t *testing.T) {
	t.Parallel()
	const opponent = "--opponent={rows: [0,0,3,6,8,9,7,5,0,0,0], fifth: {1: 7, 2: 5, 6: 7}}"
	args := withArgs(lateExpressSheet, "--dice=23455", opponent)
	advice := parse[strategies.Advice](t, fivedice(t, withArgs(args, "--json")...))
	margins := map[float64]bool{}
	for _, move := range advice.Moves {
		margins[move.ErrorBound] = true
	}
	if advice.ErrorBound != advice.Moves[0].ErrorBound || len(margins) != len(advice.Moves) {
		t.Errorf("the advice is %+v", advice)
	}
	if shown := fivedice(t, withArgs(args, "--details")...); strings.Count(shown, "% ± ") != 1+len(advice.Moves) {
		t.Errorf("a margin is missing from\n%s", shown)
	}
}
