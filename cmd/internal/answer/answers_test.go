package answer

import (
	"fmt"
	"math"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fivedice/cmd/internal/chart"
	"fivedice/cmd/internal/store"
	"fivedice/internal/blocks"
	"fivedice/internal/configfile"
	"fivedice/strategies"
)

// finding returns the first of the headlines.
func (r *Results) finding() string {
	return r.headlines()[0]
}

// playConfig plays a config's text. If games is not 0, it replaces the config's number of games.
func playConfig(t *testing.T, text string, games int64) *Results {
	t.Helper()
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	config, err := configfile.Read("test.yaml", strings.NewReader(text), configfile.Flags{})
	check(err)
	defer config.Game.Close()
	if games == 0 {
		games = config.Games
	}
	lineup, err := config.Lineup()
	check(err)
	experiment, err := config.Game.Experiment(t.Context(), lineup, strategies.Options{Games: games})
	check(err)
	tally := experiment.NewTally(config.Seed, 1)
	check(experiment.Play(t.Context(), tally, games, blocks.Options{}))
	r := NewResults(&store.Run{Games: games, Finished: true, Tally: tally})
	r.Lineup = lineup
	return r
}

// playFile is playConfig for a file.
func playFile(t *testing.T, path string, games int64) *Results {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return playConfig(t, string(text), games)
}

const builtIn = "../../../configs/"

// TerminalText is set in layouts_test.go.
var TerminalText func(a *Answer, oneScreen bool) string

func fullOf(r *Results) *Answer {
	full, _ := r.Full(Options{})
	return full
}

// screenOf returns all that the command prints of a run, its warnings included.
func screenOf(r *Results, details bool) string {
	if details {
		return TerminalText(fullOf(r), false)
	}
	return TerminalText(r.Brief(Options{}), true)
}

func chartsOf(sections []Section) []*chart.Chart    { return (&Answer{Sections: sections}).SavedCharts() }
func shownCharts(sections []Section) []*chart.Chart { return (&Answer{Sections: sections}).Charts() }

// checkText requires that a text matches each pattern, or does not if the pattern starts with "!".
func checkText(t *testing.T, text string, patterns ...string) {
	t.Helper()
	for _, pattern := range patterns {
		expression, isBanned := strings.CutPrefix(pattern, "!")
		if regexp.MustCompile("(?m)"+expression).MatchString(text) == isBanned {
			t.Errorf("want %s in:\n%s", pattern, text)
		}
	}
}

// checkReadable requires what holds of every run: it fits the screen, and shows nothing raw or cut off.
func checkReadable(t *testing.T, r *Results) {
	t.Helper()
	screen := screenOf(r, false)
	const resultsAreIn = 1
	if lines := strings.Count(screen, "\n") + resultsAreIn; lines > 45 {
		t.Errorf("%d lines:\n%s", lines, screen)
	}
	for _, text := range []string{screen, screenOf(r, true)} {
		checkText(t, text, `!^.{81}`, `!\$\w`, `!-1000000`, `!…`, `!NaN|%!`, `!\s1 (games|others|points|habits)`, `!of the wins`)
	}
}

func TestTheDefaultExpressRunLeadsWithBothHabits(t *testing.T) {
	t.Parallel()
	r := playFile(t, builtIn+"express-blog.yaml", 3000)
	checkReadable(t, r)
	score := func(name string) float64 { return r.Strategies[slices.Index(r.Names(), name)].Mean }
	discarding := score("discard 1 and 6") - score("greedy")
	stopping := formatFixed(score("stop at 600")-score("seasoned"), 1)

	screen := screenOf(r, false)
	first15 := strings.Join(strings.Split(screen, "\n")[:15], "\n")
	checkText(t, first15,
		fmt.Sprintf(`^"discard 1 and 6" gains %.1f ± \S+ points over greedy\.`, discarding),
		fmt.Sprintf(`^discard 1 and 6 +discard: \[1, 6\] +greedy +\+%.1f ±`, discarding),
		`^stop at 600 +stop_at: 600 +seasoned +~ \+?`+stopping)
	checkText(t, screen,
		`^1\. expert `, `^2-3\. seasoned +greedy \+ 7 habits`, `^2-3\. stop at 600 +seasoned \+ stop_at: 600`,
		`expert is learned`, `!Wins`, `!To see what`)
	if listed := strings.Count(screenOf(r, true), "avoid_full_rows"); listed != 1 {
		t.Errorf("seasoned's last habit is listed %d times", listed)
	}
}

func TestEveryKindOfRunFitsTheScreen(t *testing.T) {
	t.Parallel()
	for _, path := range []string{
		builtIn + "yacht-million.yaml", builtIn + "express-habits-greedy.yaml",
		builtIn + "express-seasoned-less.yaml", builtIn + "express-fifth-dice.yaml",
		builtIn + "express-stop-seasoned-4.yaml",
		"testdata/fifty.yaml", "testdata/behind.yaml", "testdata/no-plain-player.yaml",
	} {
		t.Run(path, func(t *testing.T) {
			t.Parallel()
			checkReadable(t, playFile(t, path, 100))
		})
	}
}

func TestOneGameNamesNoWinner(t *testing.T) {
	t.Parallel()
	r := playFile(t, "testdata/opponents.yaml", 1)
	checkReadable(t, r)
	checkText(t, screenOf(r, false), `: 1 game, seed`, `^1-2\. greedy`, `^1-2\. discard`, `!\b(gains|loses|leads)`)
}

func TestAMissingPlainPlayerIsAskedFor(t *testing.T) {
	t.Parallel()
	r := playFile(t, "testdata/no-plain-player.yaml", 0)
	headlines := strings.Join(r.headlines(), "\n")
	// Its gain over greedy is that of seasoned's habits, and must not pass for that of stopping.
	checkText(t, headlines, `habits of "stop at 2000" are worth, add plain seasoned`, `!"stop at 2000" gains`)
	checkText(t, screenOf(r, true), `!expert is learned`, `!avoid_full_rows`)
}

func TestOnlyTheUsersOwnHabitsAreWarnedOf(t *testing.T) {
	t.Parallel()
	r := playConfig(t, `
game: express
strategies:
  - seasoned
  - {name: a, play: seasoned, habits: [stop_at: 2000]}
  - {name: b, play: a, habits: [fewest_rows]}
`, 2)
	want := []string{
		"too few games for an interval: it takes 30, and this run has 2",
		"a: the habit stop_at: 2000 never changed a move",
	}
	if got := r.AllWarnings(); !slices.Equal(got, want) || len(r.Warnings) <= len(want) {
		t.Errorf("got %q, from %q", got, r.Warnings)
	}
}

func TestTheNoteOnExpertAppearsWhenItPlaysOrJudges(t *testing.T) {
	t.Parallel()
	for config, want := range map[string]bool{
		"strategies: [greedy]":                                       false,
		"strategies: [{name: expert, play: greedy}]":                 false,
		"strategies: [{name: x, play: expert}]":                      true,
		"strategies: [greedy], opponents: [{name: x, play: expert}]": true,
		"strategies: [greedy], regret: true":                         true,
	} {
		screen := screenOf(playConfig(t, "{game: express, "+config+"}", 1), false)
		if strings.Contains(screen, "expert is learned") != want {
			t.Errorf("%s:\n%s", config, screen)
		}
	}
}

func TestASweepSaysWhetherItBeatsNeverStopping(t *testing.T) {
	t.Parallel()
	losing := playFile(t, "testdata/sweep.yaml", 0)
	checkReadable(t, losing)
	checkText(t, strings.Join(losing.headlines(), "\n"),
		`\ANo setting of s\[t\] clearly beats `, `^t=26 loses 4\.`)
	checkText(t, screenOf(losing, false), `^Setting +Mean +vs never\nt=never `, `^t=19 .* -10\.\d ± `)

	// A random player gains by taking a good score when it has one.
	sweepOf := func(thresholds string) []string {
		const config = "{game: yacht, strategies: " +
			"[{name: at $t, play: random, habits: [stop_at: $t], vary: {t: %s}}]}"
		return playConfig(t, fmt.Sprintf(config, thresholds), 2000).headlines()
	}
	checkText(t, sweepOf("[15, 40]")[0],
		`^Of the settings of "at \[t\]", t=15 has the best`)
	// No box scores from 31 to 49 in these rules, so the two settings play alike.
	checkText(t, strings.Join(sweepOf("[35, 40]"), "\n"),
		`^t=35 gains \S+ ± \S+ points over playing without stop_at`,
		`t=35 and t=40 share the best mean score`)

	idle := playFile(t, "testdata/fifty.yaml", 0)
	checkText(t, idle.finding(), `^No setting of "stop at \[t\]" clearly beats playing without`)
	if warnings := idle.AllWarnings(); len(warnings) != 1 {
		t.Errorf("the warnings of one sweep are %q", warnings)
	}
}

func TestARunWithATargetShowsEveryonesChance(t *testing.T) {
	t.Parallel()
	r := playFile(t, "testdata/behind.yaml", 0)
	chances := regexp.MustCompile(
		`^"need 231" has the best chance of at least 231 \((?:exactly )?(\S*)%.*leads optimal by (?s:.*)\n2\. optimal .*? (\S+)% `)
	found := chances.FindStringSubmatch(r.finding() + screenOf(r, false))
	if found == nil {
		t.Fatal(r.finding())
	}
	const threeStandardErrors = 0.45
	for i, exact := range []float64{11.8, 7.3} {
		if shown, _ := strconv.ParseFloat(found[i+1], 64); math.Abs(shown-exact) > threeStandardErrors {
			t.Errorf("got %v%%, want about %v%%", shown, exact)
		}
	}
	checkText(t, screenOf(r, false),
		`^1\. need 231 .* `+found[1], `^2\. optimal .* `+found[2], `^optimal has the best mean`,
		` vs optimal +Mean$`)
}

func TestAHabitIsJudgedByTheTarget(t *testing.T) {
	t.Parallel()
	r := playConfig(t, `
game: yacht
start: {open: [sixes, yacht, choice], upper: 45, score: 130}
strategies:
  - {name: plain, play: target, score: 200}
  - {name: hasty, play: target, score: 200, habits: [stop_at: 5]}
`, 2000)
	checkText(t, strings.Join(r.headlines(), "\n"),
		`^hasty loses 6\d\.\d ± \S+ percentage points to plain in the chance of at least 200`)
}

func TestASweepOfTargetsHasNoBestSetting(t *testing.T) {
	t.Parallel()
	r := playConfig(t, `
game: yacht
start: {open: [sixes, choice], upper: 45, score: 130}
strategies: [optimal, {name: for $s, play: target, score: $s, vary: {s: [160, 170, 180, 190, 200, 210]}}]
`, 500)
	checkReadable(t, r)
	checkText(t, screenOf(r, true), `!best setting`, `160 or more`, `210 or more`)
}

func TestARunWithOpponentsLeadsWithPairedWins(t *testing.T) {
	t.Parallel()
	r := playFile(t, "testdata/opponents.yaml", 0)
	checkReadable(t, r)
	gain := 100 * (r.Strategies[1].WinShare - r.Strategies[0].WinShare)
	paired := fmt.Sprintf(`%.1f ± %.1f`, gain, 100*marginOf(*r.Pairs[0].WinShareDiffCI95))
	checkText(t, r.finding(),
		`^"discard 1 and 6" has the best win rate against blog .* greedy by `+paired+` percentage points`)
	checkText(t, screenOf(r, false), `^Strategy +Made of +Wins +vs greedy +Mean`, `^1\. discard.* \+`+paired)

	sweep := playFile(t, "testdata/sweep-wins.yaml", 0)
	checkReadable(t, sweep)
	checkText(t, screenOf(sweep, false),
		`^Setting +Wins +vs never +Mean +Mean vs never$`, `stop_when_ahead:\s`)
}

func TestVariantsOfOnePlayerHaveNoWinsColumn(t *testing.T) {
	t.Parallel()
	r := playFile(t, "testdata/variants-of-one-player.yaml", 2000)
	checkReadable(t, r)
	checkText(t, screenOf(r, true), `!Wins|win rate`, `^1-\d\. seasoned`)
}
