package configfile

import (
	"slices"
	"strings"
	"testing"
)

func thresholdsOf(values string) string {
	return clean + "      - stop_at: $t\n    vary:\n      t: " + values
}

func TestANumberThatCanBeReadInTwoWaysIsRefused(t *testing.T) {
	t.Parallel()
	for _, values := range []string{
		"[600, 1,200]", "[800,1,200]", "[1,200]", "600, 1,200", "1,200", "[9,500, 10,500]", "[1,5, 2,25]",
		"400 600", "[400 600]", "[600, 1.000]", "{from: 1.000, to: 2.000}", "{choose: 1, of: [600, 1,200]}",
	} {
		checkRefused(t, thresholdsOf(values), "is ambiguous")
	}
	const weighted = "game: yacht\nstrategies:\n  - play: weighted\n    weights:\n      upper: "
	checkRefused(t, weighted+"2,600", `test.yaml:5: "2,600" is ambiguous`)
	checkRefused(t, weighted+"$u\n    vary: {u: ['2,600']}", `"2,600" is ambiguous`)
	checkRefused(t, cleanWith("1000000", "1,500k"), `"1,500k" is ambiguous`)
	checkRefused(t, thresholdsOf("{from: 600, to: 1,200}"), "the comma before 200 ends a value")
	checkRefused(t, cleanWith("stop_at: 600", "{stop_at: 1,200}"), "the comma before 200 ends a value")
}

func TestAClearListIsRead(t *testing.T) {
	t.Parallel()
	for values, want := range map[string]string{
		"[600,700]":                   "600 700",
		"600,700":                     "600 700",
		"[1, 200]":                    "1 200",
		"[1,10,100]":                  "1 10 100",
		"[600,700,\n        800,900]": "600 700 800 900",
		`[600, "1,200", 2 000]`:       "600 1200 2000",
	} {
		got := must(must(readText(thresholdsOf(values))).Search())[0].Values
		if !slices.Equal(got, append(strings.Fields(want), never)) {
			t.Errorf("%s reads as %q", values, got)
		}
	}
}
