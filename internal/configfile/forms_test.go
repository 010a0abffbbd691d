package configfile

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestConfigsAsPeopleTypeThem(t *testing.T) {
	t.Parallel()
	utf16 := func(order unicode.Endianness) string {
		return must(unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(cleanWith("\n", "\r\n")))
	}
	forms := map[string]string{
		"UTF-8 with a mark":   "\ufeff" + clean,
		"UTF-16LE":            utf16(unicode.LittleEndian),
		"UTF-16BE":            utf16(unicode.BigEndian),
		"CRLF":                cleanWith("\n", "\r\n"),
		"CR":                  cleanWith("\n", "\r"),
		"tabs on blank lines": cleanWith("\n", "\r\n\t\r\n"),
		"empty documents":     "---\n" + clean + "---\n",
		"capitals in keys":    cleanWith("game:", "GAME:", "habits", "Habits"),
		"capitals in values":  cleanWith("express", "Express", "greedy", "Greedy"),
		"the game's title":    cleanWith("express", "Can't Stop Express"),
		"no-break spaces":     cleanWith(": ", ":\u00a0"),
		"a full-width space":  cleanWith("- greedy", "-\u3000greedy"),
		"a hyphen in a key":   cleanWith("stop_at", "stop-at"),
		"a space in a key":    cleanWith("stop_at", "Stop At"),
		"a quoted number":     cleanWith("600", `"600"`),
		"full-width digits":   cleanWith("600", "６００"),
		"a range with a dash": cleanWith("[5, 6, 7, 8, 9]", "5-9"),
		"a range with dots":   cleanWith("[5, 6, 7, 8, 9]", "5..9"),
		"a range in a list":   cleanWith("[5, 6, 7, 8, 9]", "[9, 5-8]"),
		"a list with commas":  cleanWith("[1, 6]", "1, 6"),
		"a list with spaces":  cleanWith("[1, 6]", "1 6"),
		"a merge key":         cleanWith("- greedy", "- &g {play: greedy}", "  play: greedy", "  <<: *g"),
		"JSON": `{"game": "express", "games": 1000000, "strategies": ["greedy", {"name": "捨てる", "play": "greedy",
			"habits": [{"discard": [1, 6]}, {"prefer_sums": [5, 6, 7, 8, 9]}, {"stop_at": 600}]}]}`,
	}
	for _, games := range []string{"1_000_000", "1e6", "1M", "1,000,000", "'1000000'", "１００００００", "100万"} {
		forms["games as "+games] = cleanWith("1000000", games)
	}
	want := must(readText(clean))
	for name, text := range forms {
		got, err := readText(text)
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got.Identity() != want.Identity() || savedText(got) != savedText(want) {
			t.Errorf("%s reads as\n%s", name, savedText(got))
		}
	}
}

func TestAnotherExperimentHasAnotherIdentity(t *testing.T) {
	t.Parallel()
	identity := must(readText(clean)).Identity()
	for _, other := range []string{
		cleanWith("600", "601"),
		clean + "seed: 2",
		clean + "rules: boxed",
		clean + "rules: {track: 9}",
		clean + "start: {rows: {7: 2}, fifth: {3: 1}}",
		clean + "opponents: [blog]",
	} {
		if must(readText(other)).Identity() == identity {
			t.Errorf("%q passes for the same experiment", other)
		}
	}
}

func TestFlagsTakeTheSameForms(t *testing.T) {
	t.Parallel()
	flags := Flags{Games: "2,500", Seed: "７", Rules: "Boxed", Set: []string{"May-Stop=yes", "penalty=1e2"}}
	flagged := must(Read("test.yaml", strings.NewReader(clean), flags))
	written := cleanWith("1000000", "2500") + "seed: 7\nrules: {preset: boxed, may_stop: true, penalty: 100}"
	if savedText(flagged) != savedText(must(readText(written))) {
		t.Errorf("the flags give\n%s", savedText(flagged))
	}
}

func TestDiceAsPeopleTypeThem(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"12556", "6,5,5,2,1", "1 2 5 5 6", "１２５５６", "1-2-5-5-6"} {
		hand, err := Dice("dice", text)
		if err != nil || hand.String() != "1,2,5,5,6" {
			t.Errorf("%q reads as %v, %v", text, hand, err)
		}
	}
}

func TestBoxesGoByTheirOtherNames(t *testing.T) {
	t.Parallel()
	config := must(readText(`{game: yacht, rules: yahtzee, strategies: [greedy],
		start: {open: [Aces, chance, little straight, yahtzee], upper: 0}}`))
	if !strings.Contains(savedText(config), "open: [ones, choice, small_straight, yacht]") {
		t.Errorf("the boxes read as\n%s", savedText(config))
	}
}

func TestSweepsAreWrittenOut(t *testing.T) {
	t.Parallel()
	sweeps := []struct{ strategy, wantNames string }{
		{
			strategy: `{name: at $t, play: greedy, habits: [stop_at: $t],
				vary: {t: {from: 200, to: 450, step: 100}}}`,
			wantNames: "at 200|at 300|at 400|at never",
		},
		{
			strategy:  "{name: by $t, play: greedy, habits: [stop_when_ahead: {by: $t}], vary: {t: [50]}}",
			wantNames: "by 50|by never",
		},
		{
			strategy:  "{name: $f, play: greedy, habits: [discard: $f], vary: {f: {choose: 2, of: 1-3}}}",
			wantNames: "1,2|1,3|2,3",
		},
		{
			strategy: `{name: $p $m, play: $p, mistakes: $m,
				vary: {p: [greedy, blog], m: {from: 0.1, to: 0.3, step: 0.1}}}`,
			wantNames: "greedy 0.1|greedy 0.2|greedy 0.3|blog 0.1|blog 0.2|blog 0.3",
		},
		{
			strategy:  "{play: greedy, habits: [prefer: low == $n], vary: {n: 2-3}}",
			wantNames: "greedy (n=2)|greedy (n=3)",
		},
	}
	for _, sweep := range sweeps {
		config := must(readText("{game: express, opponents: random, strategies: [" + sweep.strategy + "]}"))
		lineup := must(config.Lineup())
		if got := strings.Join(lineup.Names(), "|"); got != sweep.wantNames {
			t.Errorf("%s makes %s", sweep.strategy, got)
		}
	}
}
