package configs

import (
	"bytes"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func readText(text string) (*Config, error) {
	return Read("test.yaml", strings.NewReader(text), Flags{})
}

func saved(c *Config) []byte { return must(c.Files())["config.yaml"] }

const clean = `game: express
games: 1000000
strategies:
  - greedy
  - name: 捨てる
    play: greedy
    habits:
      - discard: [1, 6]
      - prefer_sums: [5, 6, 7, 8, 9]
      - stop_at: 600
`

func TestConfigsAsPeopleTypeThem(t *testing.T) {
	with := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	utf16 := func(order unicode.Endianness, mark unicode.BOMPolicy) string {
		return must(unicode.UTF16(order, mark).NewEncoder().String(with("\n", "\r\n")))
	}
	forms := []string{
		"\ufeff" + clean, with("\n", "\r\n"), "---\n" + clean + "---\n",
		utf16(unicode.LittleEndian, unicode.UseBOM), utf16(unicode.BigEndian, unicode.UseBOM), utf16(unicode.LittleEndian, unicode.IgnoreBOM),
		with("game:", "GAME:", "express", "Express", "greedy", "Greedy", "habits", "Habits"), with("express", "Can't Stop Express"),
		with(": ", ":\u00a0"), with("- greedy", "-\u3000greedy"), with("stop_at", "stop-at"), with("stop_at", "Stop At"), with("600", `"600"`), with("600", "６００"),
		with("[5, 6, 7, 8, 9]", "5-9"), with("[5, 6, 7, 8, 9]", "5..9"), with("[5, 6, 7, 8, 9]", "[9, 5-8]"), with("[1, 6]", "1, 6"), with("[1, 6]", "1 6"),
		with("- greedy", "- &base {play: greedy}", "    play: greedy", "    <<: *base"),
		`{"game": "express", "games": 1000000, "strategies": ["greedy", {"name": "捨てる", "play": "greedy",
			"habits": [{"discard": [1, 6]}, {"prefer_sums": [5, 6, 7, 8, 9]}, {"stop_at": 600}]}]}`,
	}
	for _, games := range []string{"1_000_000", "1e6", "1M", "1,000,000", "'1000000'", "１００００００", "100万"} {
		forms = append(forms, with("1000000", games))
	}
	want := must(readText(clean))
	for _, form := range forms {
		if got, err := readText(form); err != nil || got.Identity() != want.Identity() || !bytes.Equal(saved(got), saved(want)) {
			t.Errorf("%q reads differently (%v)", form, err)
		}
	}
	for _, other := range []string{with("600", "601"), with("express", "express\nseed: 2"), with("express", "express\nrules: boxed"), clean + "opponents: [blog]"} {
		if must(readText(other)).Identity() == want.Identity() {
			t.Errorf("%q passes for the same experiment", other)
		}
	}
}

func TestFlagsTakeTheSameForms(t *testing.T) {
	flagged := must(Read("test.yaml", strings.NewReader(clean), Flags{Games: "2,500", Seed: "７", Rules: "Boxed", Set: []string{"May-Stop=yes", "penalty=1e2"}}))
	written := must(readText(strings.Replace(clean, "games: 1000000", "games: 2500\nseed: 7\nrules: {preset: boxed, may_stop: true, penalty: 100}", 1)))
	if !bytes.Equal(saved(flagged), saved(written)) {
		t.Errorf("the flags give\n%s", saved(flagged))
	}
	for _, text := range []string{"12556", "6,5,5,2,1", "1 2 5 5 6", "１２５５６", "1-2-5-5-6"} {
		if hand, err := Dice("dice", text); err != nil || hand.String() != "1,2,5,5,6" {
			t.Errorf("%q reads as %v, %v", text, hand, err)
		}
	}
	aliased := must(readText("{game: yacht, rules: yahtzee, start: {open: [Aces, chance, little straight, yahtzee]}, strategies: [greedy]}"))
	if !bytes.Contains(saved(aliased), []byte("open: [ones, choice, small_straight, yacht]")) {
		t.Errorf("the boxes read as\n%s", saved(aliased))
	}
}

func TestSweepsAreWrittenOut(t *testing.T) {
	for strategy, want := range map[string]string{
		"{name: at $t, play: greedy, habits: [stop_at: $t], vary: {t: {from: 200, to: 450, step: 100}}}":       "at 200|at 300|at 400|at never",
		"{name: $f, play: greedy, habits: [discard: $f], vary: {f: {choose: 2, of: 1-3}}}":                     "1,2|1,3|2,3",
		"{name: $p $m, play: $p, mistakes: $m, vary: {p: [greedy, blog], m: {from: 0.1, to: 0.3, step: 0.1}}}": "greedy 0.1|greedy 0.2|greedy 0.3|blog 0.1|blog 0.2|blog 0.3",
		"{play: greedy, habits: [prefer: low == $n], vary: {n: 2-3}}":                                          "greedy (n=2)|greedy (n=3)",
	} {
		lineup := must(must(readText("{game: express, strategies: [" + strategy + "]}")).Lineup())
		if got := strings.Join(lineup.Names(), "|"); got != want {
			t.Errorf("%s makes %s", strategy, got)
		}
	}
}
