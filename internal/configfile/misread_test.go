package configfile

import "testing"

func TestAnExpressionThatWouldBeMisreadIsRefused(t *testing.T) {
	t.Parallel()
	for expression, want := range map[string]string{
		"low in [5-9]":            "as in x in 5..9",
		"low in [5..9]":           "as in x in 5..9",
		"gain; low":               "would be ignored",
		"score in [1,000]":        "1,000 is ambiguous",
		"min(score_after, 1,200)": "1,200 is ambiguous",
		"gain – low":              "in plain ASCII",
		"low > $x":                "as in vary: {x: [1, 2]}",
	} {
		checkRefused(t, cleanWith("stop_at: 600", `prefer: "`+expression+`"`), want)
	}
	must(readText(cleanWith("stop_at: 600", `prefer: "score in [1,200, 5 - 9] || max(1,200) > min(gain, 1, 200)"`)))
}

func TestAMessageNamesTheCause(t *testing.T) {
	t.Parallel()
	checkRefused(t, "```yaml\n"+clean+"```", "test.yaml:1: this line is Markdown's fence")
	checkRefused(t, "// mine\n"+clean, "test.yaml:1: a comment in a config starts with #")
}
