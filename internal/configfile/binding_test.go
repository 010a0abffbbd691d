package configfile

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/expr-lang/expr"
	"pgregory.net/rapid"

	"fivedice/strategies"
)

func specsIn(c *Config) []strategies.Spec { return must(c.Lineup()).Strategies }

// drawArithmetic returns an expression without brackets, so that its operators compete for the leaves.
func drawArithmetic(t *rapid.T, leaves ...string) string {
	text := drawOneOf(t, "sign", "", "", "-") + drawOneOf(t, "leaf", leaves...)
	for range rapid.IntRange(0, 3).Draw(t, "operators") {
		text += drawOneOf(t, "operator", " + ", "-", " * ", " / ", " ** ", " // it's $a\n - ", " /* $b */ * ")
		text += drawOneOf(t, "leaf", leaves...)
	}
	return text
}

// Expr itself says what a variable means: it has its value before the expression is worked out.
func TestASweepsExpressionsMeanWhatTheyDoWithOneValueForEachVariable(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		template := drawArithmetic(t, "$a", "$b", "throw", "2") + " - $a * $b"
		a := drawOneOf(t, "a", "-7", "3", "-0.5", "throw > 2 ? 1 : score", "score // so far")
		b := drawArithmetic(t, "score", "throw", "marks_left")
		config := expressWith(fmt.Sprintf("{play: greedy, habits: [{prefer: %q, when: %q}], vary: {a: [%q], b: [%q]}}",
			template, template+" > 1", a, b), "")
		checkSavedAlike(t, config)

		values := map[string]any{"throw": 3, "score": -5, "marks_left": 2}
		values["$a"] = must(expr.Eval(a, values))
		values["$b"] = must(expr.Eval(b, values))
		searched := must(config.With(config.Points()))
		for _, c := range []*Config{config, searched, must(readText(savedText(searched)))} {
			habit := specsIn(c)[0].Habits[0]
			for filled, meant := range map[string]string{habit.Expression: template, habit.When: template + " > 1"} {
				got, want := must(expr.Eval(filled, values)), must(expr.Eval(meant, values))
				if fmt.Sprint(got) != fmt.Sprint(want) {
					t.Fatalf("%q is %v, but %q is %v", filled, got, meant, want)
				}
			}
		}
	})
}

func TestASweepIsItsStrategiesWrittenOutByHand(t *testing.T) {
	t.Parallel()
	// Each habit has values for its variable, and beside each what a person would write in its place.
	habits := []struct {
		template string
		values   [][2]string
	}{
		{"stop_at: $x", [][2]string{{"600", "600"}, {"1.2k", "1200"}, {"-200", "-200"}}},
		{"discard: $x", [][2]string{{"[1, 6]", "[1, 6]"}, {"[2-4]", "[2, 3, 4]"}, {"5", "[5]"}}},
		{`prefer: "gain - $x ** 2"`, [][2]string{{"-7", "(-7)"}, {"7", "7"}, {"low + high", "(low + high)"}}},
		{`prefer: "low in $x"`, [][2]string{{"[5-7, 9]", "[5,6,7,9]"}, {"[]", "[]"}, {"sums", "sums"}}},
		{`{prolong: true, when: "!$x"}`, [][2]string{{"free", "free"}, {"free || score > 0", "(free || score > 0)"}}},
		{"$x", [][2]string{{"prolong", "prolong"}, {"{max_rows: 7}", "{max_rows: 7}"}}},
	}
	rapid.Check(t, func(t *rapid.T) {
		var templates, variables, byHand []string
		for i := range rapid.IntRange(1, 4).Draw(t, "habits") {
			habit := drawOneOf(t, "habit", habits...)
			value := drawOneOf(t, "value", append(slices.Clone(habit.values), [2]string{never})...)
			name := "v" + strconv.Itoa(i)
			templates = append(templates, strings.ReplaceAll(habit.template, "$x", "$"+name))
			variables = append(variables, name+": ["+value[0]+"]")
			if value[0] != never {
				byHand = append(byHand, strings.ReplaceAll(habit.template, "$x", value[1]))
			}
		}
		start := "{play: seasoned, " + drawOneOf(t, "key", "habits", "then") + ": ["
		swept := expressWith(start+strings.Join(templates, ", ")+"], vary: {"+strings.Join(variables, ", ")+"}}", "")
		checkSavedAlike(t, swept)
		want := specsIn(expressWith(start+strings.Join(byHand, ", ")+"]}", ""))[0].Habits
		for _, c := range []*Config{swept, must(swept.With(swept.Points()))} {
			if got := specsIn(c)[0].Habits; !reflect.DeepEqual(got, want) {
				t.Fatalf("the habits are\n%+v\nwant\n%+v", got, want)
			}
		}
	})
}

func TestAValueStaysWithinItsString(t *testing.T) {
	t.Parallel()
	checkRefused(t, `{game: yacht, strategies: [{play: greedy, habits: [prefer: "box == '$b'"],
		vary: {b: ["choice' || box == 'yacht"]}}]}`, `unknown box "choice' || box == 'yacht"`)
}

func TestAVariableInACommentIsNotUsed(t *testing.T) {
	t.Parallel()
	checkRefused(t, cleanWith("stop_at: 600", "prefer: gain // - $w * low\n    vary: {w: [1, 2]}"), "never uses $w")
	config := expressWith(`{play: greedy, habits: [prefer: "gain // not $t", stop_at: $t], vary: {t: [600]}}`, "")
	if habits := specsIn(config)[1].Habits; len(habits) != 1 {
		t.Errorf("never leaves %+v", habits)
	}
}

func TestACommentEndsWithItsLine(t *testing.T) {
	t.Parallel()
	const lines = "\n          gain // points now\n          - 50 * fifth_marks"
	config := must(readText(cleanWith("stop_at: 600", "prefer: |"+lines)))
	if got := specsIn(config)[1].Habits[2].Expression; got != "gain - 50 * fifth_marks" {
		t.Errorf("it reads as %q", got)
	}
	for _, folded := range []string{">" + lines, lines, `"` + lines + `"`} {
		checkRefused(t, cleanWith("stop_at: 600", "prefer: "+folded), "YAML joins these lines")
	}
	must(readText(cleanWith("stop_at: 600", "prefer: >\n          gain\n          - low // the lower sum")))
}

func TestOnlyANeverThatWasNotListedIsAdded(t *testing.T) {
	t.Parallel()
	config := expressWith(thresholdSweep+`, {name: b, play: at never},
		{name: c $t, play: greedy, habits: [stop_at: $t], vary: {t: [never]}}`, "")
	for _, spec := range specsIn(config) {
		if spec.Added != (spec.Name == "at never") {
			t.Errorf("%s has Added %t", spec.Name, spec.Added)
		}
	}
}

func TestASearchCanDoWithoutAVariablesHabitsAndWeights(t *testing.T) {
	t.Parallel()
	config := expressWith(`{play: weighted, weights: {short: $w, hopeless: 1}, mistakes: $m,
		habits: [prefer: "gain > $t", prolong], vary: {t: {from: 0.0, to: 9}, w: [1], m: [0]}}`, "")
	for _, variable := range must(config.Search()) {
		if variable.OnlyInHabits != (variable.Name != "m") {
			t.Errorf("the variable is %+v", variable)
		}
	}
	plain := specsIn(must(config.With([][]string{{never, never, "0"}})))[0]
	if len(plain.Habits) != 1 || !reflect.DeepEqual(plain.Weights, map[string]float64{"hopeless": 1}) {
		t.Errorf("what is left is %+v", plain)
	}
	checkRefused(t, "{game: express, strategies: {play: weighted, weights: {short: $w}, vary: {w: [1, never]}}}",
		`expected a number, but found "never"`)
}

func TestAStrategyIsOverTheOneThatItPlays(t *testing.T) {
	t.Parallel()
	config := expressWith(`greedy, {name: A, play: greedy, habits: [fewest_rows]},
		{name: B, play: greedy, mistakes: 0.1, habits: [discard: [1, 6]]},
		{name: C, play: b, mistakes: 0, then: [fewest_rows]},
		{name: at $t, play: C, habits: [stop_at: $t], vary: {t: [600]}}, {name: D, play: at 600}`, "opponents: [C]")
	final := must(config.Final([]string{"600"}, []string{never}))
	for c, want := range map[*Config][]string{
		config:                                 {"", "greedy", "", "B", "C", "C", "at 600"},
		final:                                  {"", "greedy", "", "B", "greedy", "C"},
		must(config.With([][]string{{"500"}})): {""},
	} {
		checkSavedAlike(t, c)
		for _, read := range []*Config{c, must(readText(savedText(c)))} {
			var got []string
			for _, spec := range specsIn(read) {
				got = append(got, spec.Over)
			}
			if !slices.Equal(got, want) {
				t.Errorf("the bases are %q, want %q", got, want)
			}
		}
	}
}

func TestPlayDoesNotOverlookASign(t *testing.T) {
	t.Parallel()
	checkRefused(t, "{game: express, strategies: [{name: w=7, play: greedy}, {name: b, play: w=-7}]}",
		`no strategy before this one is named "w=-7"`)
}

func TestAProgramThatIsAValueIsSavedWithItsFolder(t *testing.T) {
	t.Parallel()
	config := expressWith("{play: $p, vary: {p: [greedy, {command: [bot], dir: bots}]}}", "")
	saved := must(parse(input{data: []byte(savedText(config)), dir: t.TempDir()}, Flags{}))
	if got, want := specsIn(saved)[1].Program.Dir, specsIn(config)[1].Program.Dir; got != want {
		t.Errorf("it starts in %s, want %s", got, want)
	}
}
