package expression

import (
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fivedice/internal/registry"
	"fivedice/internal/setting"
	"fivedice/sim"
)

// noTurn is the turn of a game whose variables are constants.
type noTurn struct{}

func (noTurn) Moves() sim.Moves      { return 0b11 }
func (noTurn) Only(sim.Moves) noTurn { return noTurn{} }
func (noTurn) Spot() sim.Spot        { return sim.Spot{} }

func numberVariable(name string, value int) registry.Variable[noTurn] {
	return registry.Variable[noTurn]{Name: name, Number: func(*noTurn, sim.Move) int { return value }}
}

func listVariable(name string, values ...int) registry.Variable[noTurn] {
	return registry.Variable[noTurn]{
		Name:    name,
		MaxLen:  3,
		Numbers: func(list []int, _ *noTurn, _ sim.Move) []int { return append(list, values...) },
	}
}

var constants = Language[noTurn]{
	Variables: []registry.Variable[noTurn]{
		numberVariable("zero", 0), numberVariable("seven", 7),
		{Name: "is_first", OfMove: true, Flag: func(_ *noTurn, move sim.Move) bool { return move == 0 }},
		listVariable("empty"), listVariable("tens", 10, 20, 30),
	},
	AllBoxes: setting.Vocabulary{Terms: []setting.Term{
		{Name: "choice", Aliases: []string{"chance"}}, {Name: "full_house"}, {Name: "one_pair", Aliases: []string{"pair"}},
	}},
	Boxes:   []string{"choice", "full_house"},
	RuleSet: "small",
}

func valueOf(text string) (float64, error) {
	e, err := constants.compile(text, ranksMoves, new(Failure))
	if err != nil {
		return 0, err
	}
	env := e.interpreter.environments.Get().(*environment[noTurn])
	env.setTurn(new(noTurn))
	return e.interpreter.evaluate(env)
}

// keptOfTwoMoves returns what `prefer` leaves of the moves 0 and 1: none if it fails.
func keptOfTwoMoves(t *testing.T, text string) sim.Moves {
	t.Helper()
	prefer, _, err := constants.Habit(registry.HabitSpec{Expression: text}, new(Failure))
	if err != nil {
		t.Fatal(err)
	}
	return tryHabit(prefer, []noTurn{{}}, []sim.Moves{0b11})[0]
}

func TestTheseAreTrue(t *testing.T) {
	t.Parallel()
	for _, text := range []string{
		// Whole and fractional numbers
		"seven / 2 == 3.5", "max(0, seven/2) != 0", "max(0, seven/7) == 1", "min(9, seven/2) == 3.5",
		"max(0, seven/2) not in 3..4", "max(0.0, seven/2) not in 3..4", "max(0, seven/7) in 1..2",
		"max(0, seven/7) in [1, 2]", "(zero > 0 ? 1 : max([seven/7])) == 1", "seven in 1..1000000",
		"count([max(0, seven/7)], # == 1) == 1", "sum(tens, max(0, #/4)) == 15",
		// Division, remainders and conversions
		"seven/zero > 1e308", "-seven/zero < -1e308", "zero/zero != zero/zero", "!(zero/zero >= 0)",
		"-seven % 4 == -3", "int(-seven/2) == -3", "round(-seven/2) == -4", "floor(-seven/2) == -4",
		"9223372036854775801 + seven == -9223372036854775807 - 1", "max(1, zero/zero) == 1",
		// Powers
		"seven ** 2 == 49", "(seven + 1) ** (1/3) == 2", "4 ^ 1.5 == 8", "16 ** -0.25 == 0.5", "zero ** 0 == 1",
		// Lists
		"tens[-1] == 30", "tens[max(0, seven/4)] == 20", "tens[1:seven] == [20, 30]", "len(seven..1) == 0",
		"sum(empty) == 0", "all(empty, false)", "!any(empty, true)", "max(empty, 3) == 3",
		"(max(empty) ?? 5) == 5", "max(empty) != 0", "min(empty) == nil",
		"tens[seven / 4] == 20", "tens[-seven / 4] == 30", "tens[tens[seven / 4] / 9] == 30", "tens[2 ** zero] == 20",
		"tens[seven / 4:seven / 3] == [20]", "(0.5..seven / 2) == [0, 1, 2, 3]", "3 in 1..seven / 2",
		"sum(map(tens, # / 20), tens[#]) == 50",
		// Work that is not needed cannot fail.
		"zero == 0 || seven % zero == 1", "(zero > 0 ? tens[seven] : 1) == 1", "any([0, 9], tens[#] == 10)",
		"any([9, 0], # == 0) || any([9, 0], tens[#] == 0)",
		// let
		"let x = seven + 1; let y = x * x; y - x == 56", "(let x = 1; x) + (let x = seven; x) == 8",
		"let x = max(0, seven/4); tens[x] == 20", "let x = max(0, seven/7); x == 1", "let x = max(empty); x == nil",
		"sum(tens, let x = #; count(tens, # < x)) == 3", "let seven = 8; seven == 8",
		"let pars = {chance: 22}; pars['choice'] == 22",
		// Boxes
		"'chance' == 'choice'", "'Full House' in ['full_house']",
	} {
		if value, err := valueOf(text); value != 1 || err != nil {
			t.Errorf("%s is %v (%v)", text, value, err)
		}
		if kept := keptOfTwoMoves(t, "("+text+") == is_first"); kept != 1 {
			t.Errorf("%s is not true in play: it keeps the moves %b", text, kept)
		}
	}
}

func TestTheseFail(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"int(seven/zero)":                        "+Inf cannot be made a whole number",
		"int(zero/zero)":                         "NaN cannot be made a whole number",
		"int(seven * 2e18)":                      "too large for a whole number",
		"tens[max(zero/zero, [1])]":              "NaN cannot be made a whole number",
		"len(tens[:max(0, seven/zero)])":         "+Inf cannot be made a whole number",
		"len(1..max(0, seven/zero))":             "+Inf cannot be made a whole number",
		"seven % zero":                           "the right side of % is 0",
		"zero / zero":                            "it gave NaN",
		"(-seven) ** 0.3":                        "it gave NaN",
		"let unused = tens[seven]; 1":            "index out of range: 7",
		"let x = max(0, seven/zero); tens[x]":    "+Inf cannot be made a whole number",
		"tens[3]":                                "index out of range: 3",
		"max(empty)":                             "max(empty) has no value, because the list empty is empty",
		"min(filter(tens, # > 50)) > 1":          "the list filter(tens, # > 50) is empty",
		"2 ** max(empty)":                        "the list empty is empty",
		"(max(empty) ?? 0) + tens[seven]":        "index out of range: 7",
		"count(1..seven * 200, # % 2 == 0)":      "come to 1000 elements or more; use a shorter range",
		"count(map(tens, # / zero), int(#) > 0)": "+Inf cannot be made a whole number",
		"sum([zero / zero], int(abs(#)))":        "NaN cannot be made a whole number",
		"sum([max(0, seven / zero)], tens[#])":   "+Inf cannot be made a whole number",
		"tens[seven / zero]":                     "+Inf cannot be made a whole number",
		"'pair' == 'choice'":                     "small has no box one_pair",
		"'chanse' == 'choice'":                   `unknown box "chanse"`,
	} {
		if _, err := valueOf(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", text, err, want)
		}
		if isRefused := strings.Contains(want, "box"); !isRefused && keptOfTwoMoves(t, text) != 0 {
			t.Errorf("%s does not fail in play", text)
		}
	}
}

func TestPowerAgreesWithTheLibrary(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		base := rapid.Float64Range(0.001, 1000).Draw(t, "base")
		exponent := rapid.Float64Range(-8, 8).Draw(t, "exponent")
		got := power(base, exponent)
		if want := math.Pow(base, exponent); math.Abs(got/want-1) > 1e-14 {
			t.Fatalf("it is %v, want %v", got, want)
		}
	})
}

// The bits are those of the true powers, worked out to 60 digits with Python's decimal module and rounded.
func TestPowerHasTheSameBitsOnEveryProcessor(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ base, exponent, want float64 }{
		{base: 2, exponent: 0.1, want: 0x1.125fbee250664p+0},
		{base: 3, exponent: 0.7, want: 0x1.142e81c889914p+1},
		{base: 7, exponent: 0.9, want: 0x1.70c7dd621687ep+2},
		{base: 12, exponent: 0.35, want: 0x1.3170305e28663p+1},
		{base: 0.3, exponent: 0.45, want: 0x1.29d58c522f7aep-1},
		{base: 250, exponent: 0.8, want: 0x1.4b7205d9191b4p+6},
		{base: 999, exponent: 0.01, want: 0x1.124e62f8d4269p+0},
		{base: 41, exponent: 0.625, want: 0x1.45f11167230fap+3},
	} {
		if got := power(test.base, test.exponent); got != test.want {
			t.Errorf("%v ** %v is %x, want %x", test.base, test.exponent, got, test.want)
		}
	}
}
