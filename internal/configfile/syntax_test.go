package configfile

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

func TestATagNeverChangesAnExpression(t *testing.T) {
	t.Parallel()
	checkRefused(t, string(must(os.ReadFile("testdata/negation.yaml"))), "test.yaml:7: ! reads as a YAML tag")
	for _, habit := range []string{
		"prefer: ! ends",
		"prefer: !ends",
		"prefer: !!ends",
		"prefer: !!(gain) -1",
		"prefer: ! \"ends\"",
		"prefer: !\tends",
		"prefer: !\n          ends",
		"prefer: &mine ! ends",
		"prefer: ! &mine ends",
		"prefer: &mine # why\n          ! ends",
		"{stop_at: ６００, when: ! free}",
	} {
		text := cleanWith("stop_at: 600", habit)
		checkRefused(t, text, "reads as a YAML tag; put the value in quotes")
		checkRefused(t, "\ufeff"+strings.ReplaceAll(text, "\n", "\r\n"), "reads as a YAML tag")
		checkRefused(t, "# a line separator\u2028\n"+text, "reads as a YAML tag")
	}
	for habit, want := range map[string]string{
		`prefer: "! ends"`:           "! ends",
		`prefer: !!str "! ends"`:     "! ends",
		"prefer: gain > 0 || ! ends": "gain > 0 || ! ends",
		"prefer: ends # ! ends":      "prefer: ends\n",
	} {
		config := must(readText(cleanWith("stop_at: 600", habit)))
		if !strings.Contains(savedText(config), want) {
			t.Errorf("%s reads as\n%s", habit, savedText(config))
		}
		checkSavedAlike(t, config)
	}
}

func TestASyntaxErrorGetsItsOwnLine(t *testing.T) {
	t.Parallel()
	checkRefused(t, string(must(os.ReadFile("testdata/misindented.yaml"))), "test.yaml:10: not valid YAML")
	checkRefused(t, cleanWith("[1, 6]", "[1, 6"), "test.yaml:8: not valid YAML")
	checkRefused(t, cleanWith("[1, 6]", "[1,, 6]"), "test.yaml:8: not valid YAML")
	checkRefused(t, cleanWith("stop_at: 600", `prefer: "gain" + 1`), "test.yaml:10: not valid YAML")
	checkRefused(t, "{game: express strategies: [greedy]}", "test.yaml:1: not valid YAML")

	// Each of these lines fits no block once it has lost a space.
	for _, number := range []int{5, 6, 7, 9, 10} {
		for _, comments := range []int{0, 3} {
			lines := strings.Split(clean, "\n")
			lines[number-1] = lines[number-1][1:]
			lines = slices.Concat(slices.Repeat([]string{"# a comment"}, comments), lines)
			checkRefused(t, strings.Join(lines, "\n"), fmt.Sprintf("test.yaml:%d: not valid YAML", number+comments))
		}
	}
}
