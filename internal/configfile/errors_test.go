package configfile

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"fivedice/internal/setting"
)

// checkRefused checks that a config cannot be run, and that the error is an Error with some text in it.
func checkRefused(t *testing.T, text, want string) {
	t.Helper()
	c, err := readText(text)
	if err == nil {
		_, err = c.Lineup()
	}
	if _, located := errors.AsType[*Error](err); !located || !strings.Contains(err.Error(), want) {
		t.Errorf("%.200q\ngot  %v\nwant %s", text, err, want)
	}
}

func TestAMistakeGetsItsLineAndCause(t *testing.T) {
	t.Parallel()
	mistakes := []struct{ old, new, want string }{
		{old: "games:", new: "gmes:", want: `test.yaml:2: unknown key "gmes"; did you mean "games"?`},
		{old: "games: 1000000", new: "games: 1.000", want: `test.yaml:2: "1.000" is ambiguous`},
		{old: "games: 1000000", new: "games: 0", want: "test.yaml:2: games must be 1 to"},
		{old: "games: 1000000", new: "games: 5\nGames: 6",
			want: "test.yaml:3: games is given twice; the first is on line 2"},
		{old: "games: 1000000", new: "rules: {trak: 6}",
			want: `test.yaml:2: unknown key "trak"; did you mean "track"?`},
		{old: "games: 1000000", new: "rules: {track: 0}", want: "test.yaml:2: track must be 1 to 20"},
		{old: "games: 1000000", new: "tournament: {seats: 3}",
			want: "test.yaml:2: 3 seats need at least 3 strategies"},
		{old: "games: 1000000", new: "tune: {maximize: win_share}",
			want: "test.yaml:2: a win share needs opponents"},
		{old: "games: 1000000", new: "start: {rows: 1, fifth: {}}",
			want: "test.yaml:2: rows needs 11 numbers"},
		{old: "  - greedy", new: "\t- greedy", want: "test.yaml:4: this line is indented with a tab"},
		{old: "  - greedy", new: "  - gredy",
			want: `test.yaml:4: unknown player "gredy"; did you mean "greedy"?`},
		{old: "  - greedy", new: "  - target", want: "test.yaml:4: target is a player of yacht"},
		{old: "捨てる", new: "greedy", want: `test.yaml:5: the name "greedy" is taken by the strategy on line 4`},
		{old: "habits:", new: "habit:", want: `test.yaml:7: unknown key "habit"; did you mean "habits"?`},
		{old: "habits:", new: "score: 250\n    habits:",
			want: "test.yaml:5: no player of express takes the key score"},
		{old: "habits:", new: "vary: {t: [1]}\n    habits:",
			want: "test.yaml:7: the strategy varies t but never uses $t"},
		{old: "[1, 6]", new: "[1, 7]", want: "test.yaml:8: discard: a face is 1 to 6, not 7"},
		{old: "[1, 6]", new: "[1, 1]", want: "test.yaml:8: discard lists a number twice"},
		{old: "[1, 6]", new: "[1, 6", want: "not valid YAML"},
		{old: "stop_at: 600", new: "stop_at", want: "test.yaml:10: stop_at needs a value"},
		{old: "stop_at: 600", new: "chase_yacht",
			want: "test.yaml:10: chase_yacht is a habit of yacht, and this game is express"},
		{old: "stop_at: 600", new: "{stop_at: 600, wen: free}",
			want: `test.yaml:10: unknown key "wen"; did you mean "when"?`},
		{old: "stop_at: 600", new: "{stop_at: 600, when: score}",
			want: "test.yaml:10: in \"score\": a condition must be true or false"},
		{old: "stop_at: 600", new: "{stop_at: 600, when: gain > 0}", want: "gain describes a move"},
		{old: "stop_at: 600", new: "prefer: scor + 1",
			want: `test.yaml:10: in "scor + 1": unknown variable "scor"; did you mean "score"?`},
		{old: "stop_at: 600", new: "prefer: score + free", want: "mismatched types"},
		{old: "stop_at: 600", new: "prefer: now()", want: `unknown function "now"`},
		{old: "stop_at: 600", new: "stop_when_ahead: {by: 100}",
			want: "test.yaml:5: \"捨てる\" watches its opponents"},
		{old: "stop_at: 600", new: "stop_at: 600\n---\ngame: yacht",
			want: "test.yaml:11: a second document starts here"},
		{old: "games: 1000000", new: "rules:\n  penalty: 5\n  track: 21",
			want: "test.yaml:4: track must be 1 to 20"},
		{old: "games: 1000000", new: "rules: {points: 1-5}",
			want: "test.yaml:2: points needs 11 numbers, for rows 2 to 12, or 6 for rows 2 to 7; it has 5"},
		{old: "games: 1000000", new: "start: {fifth: {7: 1}}",
			want: "test.yaml:2: a face must be 1 to 6, not 7"},
		{old: "games: 1000000", new: "games: *many", want: "test.yaml:2: not valid YAML: unknown anchor"},
		{old: "express", new: "yahtzee", want: "test.yaml:1: yahtzee is a rule set of the game yacht"},
		{old: "捨てる", new: "caf\xe9", want: "test.yaml:5: this line is not UTF-8"},
		{old: "    play", new: "\u3000\u3000play",
			want: "test.yaml:6: this line is indented with a full-width or no-break space"},
		{old: "[1, 6]", new: "1,000", want: "test.yaml:8: in a list a comma separates numbers"},
	}
	for _, mistake := range mistakes {
		text := strings.Replace(clean, mistake.old, mistake.new, 1)
		checkRefused(t, text, mistake.want)
		checkRefused(t, strings.ReplaceAll(text, "\n", "\r\n"), mistake.want)
	}
	checkRefused(t, "# nothing\n", "the file is empty")
	checkRefused(t, "g\x00a\x00m\x00e\x00", "test.yaml:1: this line is not UTF-8; save the file as UTF-8")
}

func TestAMistakeInYachtGetsItsLineAndCause(t *testing.T) {
	t.Parallel()
	const yahtzee = "game: yacht\nrules: yahtzee\n"
	checkRefused(t, yahtzee+"start: {open: pair}\nstrategies: greedy", "test.yaml:3: yahtzee has no box one_pair")
	checkRefused(t, yahtzee+"strategies: {play: greedy, score: 250}",
		"test.yaml:3: score is for the player target only")
	checkRefused(t, yahtzee+"strategies: {play: greedy, weights: {ones: 1}}",
		"test.yaml:3: weights are for the player weighted or by_eye only")
	checkRefused(t, "game: yacht\nrules:\n  preset: yatzy\n  joker: none\nstrategies: greedy",
		"test.yaml:4: joker is a house rule of yahtzee only, not of yatzy")
}

func TestAnUnknownKindOfValueIsRefused(t *testing.T) {
	t.Parallel()
	if _, err := readSetting(newText("1"), setting.Info{Key: "novel"}); err == nil {
		t.Error("a setting without a kind is read")
	}
}

// nestedAliases returns a short text whose aliases stand for 9^12 values.
func nestedAliases() string {
	text := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		text += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9))
	}
	return text
}

// This test is not parallel, since it counts what the whole process allocates.
func TestLimitsAreRefusedInLittleMemory(t *testing.T) {
	const maxAllocated = 200_000_000
	sweep := func(vary, otherKeys string) string {
		strategy := "{play: greedy, habits: [stop_at: $a, stop_at: $b], vary: " + vary + "}"
		return "{game: express, strategies: [" + strategy + "], " + otherKeys + "}"
	}
	cases := []struct{ text, want string }{
		{text: clean + strings.Repeat("# padding\n", 60_000), want: "at most 512 KiB"},
		{text: strings.Repeat("[", 5000) + strings.Repeat("]", 5000), want: "nests over 32 deep"},
		{text: "game: &self [*self]", want: "contains itself"},
		{text: nestedAliases(), want: "once its aliases are expanded"},
		{text: sweep("{a: 1-900, b: 1-900}", ""), want: "run plays at most 1000"},
		{text: sweep("{a: 1-999999999, b: [1]}", ""), want: "at most 10000 values"},
		{text: sweep("{a: {choose: 30, of: 1-60}, b: [1]}", ""), want: "must give 1 to 1000 values"},
		{text: sweep("{a: 1-20, b: 1-20}", "tournament: {seats: 4}"), want: "the limit is 10000"},
		{text: sweep("{a: [1], b: [1]}", "games: 1e13"), want: "games must be 1 to 1000000000000"},
		{text: clean + strings.Repeat("      - prolong\n", 70), want: "at most 64 habits"},
		{text: clean + "      - prefer: 1" + strings.Repeat(" + 1", 600), want: "the limit is 2000"},
		{text: clean + `      - prefer: "any(rows, any(rows, any(rows, # > 0)))"`, want: "nest at most 2 deep"},
	}
	for _, c := range cases {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		checkRefused(t, c.text, c.want)
		runtime.ReadMemStats(&after)
		if allocated := after.TotalAlloc - before.TotalAlloc; allocated > maxAllocated {
			t.Errorf("refusing with %q took %d bytes", c.want, allocated)
		}
	}
}
