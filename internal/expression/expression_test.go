package expression

import (
	"context"
	"flag"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fivedice/internal/habit"
	"fivedice/internal/registry"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

func init() { _ = flag.Set("rapid.seed", "1") } // Seeded, so that a run repeats; -rapid.seed overrides it.

var language = Language[express.Turn]{Variables: []registry.Variable[express.Turn]{
	{Name: "low", OfMove: true, Reads: registry.ReadsDice, Number: func(t *express.Turn, m sim.Move) int { return t.Split(m).Low() }},
	{Name: "sixes", Reads: registry.ReadsDice, Number: func(t *express.Turn, _ sim.Move) int { return t.Hand().Count(6) }},
	{Name: "rivals", Reads: registry.ReadsOpponents, Numbers: func(list []int, _ *express.Turn, _ sim.Move) []int { return list }},
	{Name: "unsaid", Flag: func(*express.Turn, sim.Move) bool { return true }},
}}

func TestAnExpressionReadsWhatItsVariablesRead(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]registry.Needs{
		"1":                           {Reads: registry.ReadsDice},
		"low + sixes":                 {Reads: registry.ReadsDice},
		"low + len(rivals)":           {Reads: registry.ReadsOpponents, Variable: "rivals", Opponents: true},
		"unsaid":                      {Variable: "unsaid", Reads: registry.ReadsEverything},
		"unsaid && len(rivals) > low": {Variable: "unsaid", Reads: registry.ReadsEverything, Opponents: true},
	} {
		if _, got, err := language.Habit(registry.HabitSpec{Expression: text}, new(Failure)); err != nil || got != want {
			t.Errorf("%s needs %+v (%v), want %+v", text, got, err, want)
		}
	}
}

func TestWhatIsOutsideTheLanguageIsRefused(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"lov":          `did you mean "low"`,
		"now()":        "unknown function",
		"'ones' == ''": "is text",
		"rivals":       "must be a number",
		"low + unsaid": "mismatched types",
		"low = 7":      "write == to compare",
		"rivals == 7":  "a value in a list",

		"count(rivals, 6)": "give a condition",

		"(let x = 1; x) + x":       `unknown variable "x"`,
		"let x = 3 low > x":        "a let ends with ;",
		"let x = x; 1":             `unknown variable "x"`,
		"let low = low + 1; low":   "give the let another name",
		"let count = 1; count":     "give the let another name",
		"let $power = 1; 2 ** low": "without $",
		"let a = map(1..9, low); let b = map(1..9, a); let c = map(1..9, b); c == c": "nest at most",
		"let a = [low, low, low, low]; let b = [a, a, a, a]; let c = [b, b, b, b]; let d = [c, c, c, c]; " +
			"let e = [d, d, d, d]; let f = [e, e, e, e]; let g = [f, f, f, f]; g == g": "written out",
	} {
		if _, _, err := language.Habit(registry.HabitSpec{Expression: text}, new(Failure)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", text, err, want)
		}
	}
}

func TestPreferKeepsTheMovesOfTheHighestValue(t *testing.T) {
	t.Parallel()
	rules, err := express.Preset("standard")
	if err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		aim := rapid.IntRange(2, 12).Draw(t, "aim")
		turn := rules.Turn(express.Sheet{}, dice.Hand(rapid.IntRange(0, dice.Hands-1).Draw(t, "hand")))
		nearest, _, err := language.Habit(registry.HabitSpec{Expression: fmt.Sprintf("-abs(low + sixes - %d)", aim)}, new(Failure))
		if err != nil {
			t.Fatal(err)
		}
		first := sim.PlayerFunc[express.Turn](func(turn express.Turn) sim.Move { return turn.Moves().First() })
		played := make([]sim.Move, 1)
		if err := habit.Over(first, habit.Chain[express.Turn]{nearest}).Choose(context.Background(), []express.Turn{turn}, played); err != nil {
			t.Fatal(err)
		}
		distance := func(move sim.Move) int {
			difference := turn.Split(move).Low() + turn.Hand().Count(6) - aim
			return max(difference, -difference)
		}
		for move := range turn.Moves().All() {
			if distance(move) < distance(played[0]) {
				t.Fatalf("at %v it plays %d, but %d is nearer", turn, played[0], move)
			}
		}
	})
}
