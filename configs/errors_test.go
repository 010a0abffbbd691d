package configs

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"
)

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
	for _, c := range [][3]string{
		{"games:", "gmes:", `test.yaml:2: unknown key "gmes"; did you mean "games"?`},
		{"games: 1000000", "games: 1.000", `test.yaml:2: "1.000" is ambiguous`},
		{"games: 1000000", "games: 0", "test.yaml:2: games must be 1 to"},
		{"games: 1000000", "games: 5\nGames: 6", "test.yaml:3: games is given twice; the first is on line 2"},
		{"games: 1000000", "rules: {trak: 6}", `test.yaml:2: unknown key "trak"; did you mean "track"?`},
		{"games: 1000000", "rules: {track: 0}", "test.yaml:2: track must be 1 to 20"},
		{"games: 1000000", "tournament: {seats: 3}", "test.yaml:2: 3 seats need at least 3 strategies"},
		{"games: 1000000", "tune: {maximize: win_share}", "test.yaml:2: a win share needs opponents"},
		{"games: 1000000", "start: {rows: 1, fifth: {}}", "test.yaml:2: rows needs 11 numbers"},
		{"  - greedy", "\t- greedy", "test.yaml:4: this line is indented with a tab"},
		{"  - greedy", "  - gredy", `test.yaml:4: unknown player "gredy"; did you mean "greedy"?`},
		{"  - greedy", "  - target", "test.yaml:4: target is a player of yacht"},
		{"捨てる", "greedy", `test.yaml:5: the name "greedy" is taken by the strategy on line 4`},
		{"habits:", "habit:", `test.yaml:7: unknown key "habit"; did you mean "habits"?`},
		{"habits:", "score: 250\n    habits:", "test.yaml:5: score is for the player target only"},
		{"habits:", "vary: {t: [1]}\n    habits:", "test.yaml:7: the strategy varies t but never uses $t"},
		{"[1, 6]", "[1, 7]", "test.yaml:8: discard: a face is 1 to 6, not 7"},
		{"[1, 6]", "[1, 1]", "test.yaml:8: discard lists a number twice"},
		{"[1, 6]", "[1, 6", "not valid YAML"},
		{"stop_at: 600", "stop_at", "test.yaml:10: stop_at needs a value"},
		{"stop_at: 600", "chase_yacht", "test.yaml:10: chase_yacht is a habit of yacht, and this game is express"},
		{"stop_at: 600", "{stop_at: 600, wen: free}", `test.yaml:10: unknown key "wen"; did you mean "when"?`},
		{"stop_at: 600", "{stop_at: 600, when: score}", "test.yaml:10: in \"score\": a condition must be true or false"},
		{"stop_at: 600", "{stop_at: 600, when: gain > 0}", "gain describes a move"},
		{"stop_at: 600", "prefer: scor + 1", `test.yaml:10: in "scor + 1": unknown variable "scor"; did you mean "score"?`},
		{"stop_at: 600", "prefer: score + free", "mismatched types"},
		{"stop_at: 600", "prefer: now()", `unknown function "now"`},
		{"stop_at: 600", "stop_when_ahead: {by: 100}", "test.yaml:5: \"捨てる\" watches its opponents"},
		{"stop_at: 600", "stop_at: 600\n---\ngame: yacht", "test.yaml:11: a second document starts here"},
	} {
		checkRefused(t, strings.Replace(clean, c[0], c[1], 1), c[2])
	}
	checkRefused(t, "# nothing\n", "the config is empty")
}

func TestLimitsAreRefusedInLittleMemory(t *testing.T) {
	laughs := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		laughs += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9))
	}
	sweep := func(vary, more string) string {
		return "{game: express, strategies: [{play: greedy, habits: [stop_at: $a, stop_at: $b], vary: " + vary + "}], " + more + "}"
	}
	for text, want := range map[string]string{
		clean + strings.Repeat("# padding\n", 60_000):                      "at most 512 KiB",
		strings.Repeat("[", 5000) + strings.Repeat("]", 5000):              "nests over 32 deep",
		"game: &self [*self]":                                              "contains itself",
		laughs:                                                             "once its aliases are expanded",
		sweep("{a: 1-900, b: 1-900}", ""):                                  "run plays at most 1000",
		sweep("{a: 1-999999999, b: [1]}", ""):                              "at most 10000 values",
		sweep("{a: {choose: 30, of: 1-60}, b: [1]}", ""):                   "must give 1 to 1000 values",
		sweep("{a: 1-20, b: 1-20}", "tournament: {seats: 4}"):              "the limit is 10000",
		sweep("{a: [1], b: [1]}", "games: 1e13"):                           "games must be 1 to 1000000000000",
		clean + strings.Repeat("      - prolong\n", 70):                    "at most 64 habits",
		clean + "      - prefer: 1" + strings.Repeat(" + 1", 600):          "the limit is 2000",
		clean + `      - prefer: "any(rows, any(rows, any(rows, # > 0)))"`: "nest at most 2 deep",
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		checkRefused(t, text, want)
		if runtime.ReadMemStats(&after); after.TotalAlloc-before.TotalAlloc > 200e6 {
			t.Errorf("refusing with %q took %d bytes", want, after.TotalAlloc-before.TotalAlloc)
		}
	}
}
