package expression

import (
	"fmt"
	"math"
	"math/rand/v2"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"fivedice/internal/habit"
	"fivedice/sim"
)

// coverage counts how much of a test the compiled form really did, so that it cannot pass by leaving all to the interpreter.
type coverage struct{ expressions, compiled, turns, undoubted int }

// firstOnly is a habit that shows where a condition holds.
func firstOnly[T any](_ *T, among sim.Moves) sim.Moves { return 1 << among.First() }

// compare returns how an expression's habit differs from the interpreter, in some turns with random sets of their moves.
func (g *testGame[T]) compare(text string, purpose purpose, random *rand.Rand, count int, seen *coverage) error {
	e, err := g.compile(text, purpose, new(Failure))
	if err != nil {
		return nil //nolint:nilerr // Not all that is generated passes Expr's checks.
	}
	turns := g.turns[random.IntN(len(g.turns)-count):][:count]
	among := allMoves(turns)
	for i := range among {
		if some := among[i] & sim.Moves(random.Uint64()); habit.HasChoice(some) && i%2 == 0 {
			among[i] = some
		}
	}
	tested := e.keepHighest
	if purpose == testsTurn {
		tested = habit.When(e, habit.Each(firstOnly[T]))
	}
	for i, got := range tryHabit(tested, turns, among) {
		if want := interpreted(e, purpose, &turns[i], among[i]); got != want {
			return fmt.Errorf("%s\nat %v keeps %b of %b, want %b", text, turns[i], got, among[i], want)
		}
	}
	seen.expressions++
	if e.fast() == nil {
		return nil
	}
	seen.compiled++
	return compareDoubts(e, purpose, turns, seen)
}

// interpreted returns what the habit of compare should leave of some moves.
func interpreted[T any](e *expression[T], purpose purpose, turn *T, among sim.Moves) sim.Moves {
	if purpose != testsTurn {
		kept, err := e.interpreter.highest(turn, among)
		return kept & allMovesIf(err == nil)
	}
	verdict := e.interpretCondition(turn)
	switch {
	case verdict == habit.DoesNotHold || !habit.HasChoice(among):
		return among
	case verdict == habit.Holds:
		return firstOnly(turn, among)
	}
	return 0
}

// compareDoubts checks that CanFail would look at every turn in which an expression fails.
func compareDoubts[T sim.Turn[T]](e *expression[T], purpose purpose, turns []T, seen *coverage) error {
	inDoubt := map[*T]bool{}
	if e.fast().mayFail != nil {
		for turn := range e.fast().turnsInDoubt(turns, func(turn *T) sim.Moves { return (*turn).Moves() }) {
			inDoubt[turn] = true
		}
	}
	seen.turns += len(turns)
	seen.undoubted += len(turns) - len(inDoubt)
	for i, turn := range turns {
		if !inDoubt[&turns[i]] && interpreted(e, purpose, &turn, turn.Moves()) == 0 {
			return fmt.Errorf("%s\nfails at %v, which it does not doubt", e.text, turn)
		}
	}
	return nil
}

// compareRandom does compare for the expression that a seed gives.
func (g *testGame[T]) compareRandom(seed uint64, seen *coverage) error {
	random := rand.New(rand.NewPCG(seed, 0))
	purpose := ranksMoves
	kind := "WNFF"[random.IntN(4)]
	switch random.IntN(6) {
	case 0:
		purpose, kind = testsTurn, 'F'
	case 1:
		purpose, kind = dropsMoves, 'F'
	}
	text := newGenerator(g.Language, purpose, random).write(kind, 1+random.IntN(4), 0)
	turns := 20
	if random.IntN(40) == 0 {
		turns = columnLength + 20
	}
	return g.compare(text, purpose, random, turns, seen)
}

func checkRandomExpressions[T sim.Turn[T]](t *testing.T, game *testGame[T]) {
	t.Helper()
	const expressionsPerCheck = 8
	var seen coverage
	rapid.Check(t, func(t *rapid.T) {
		// rapid favours small numbers, so two of them make a seed.
		seed := rapid.Uint64().Draw(t, "seed") ^ rapid.Uint64().Draw(t, "more seed")<<20
		for i := range uint64(expressionsPerCheck) {
			if err := game.compareRandom(seed*expressionsPerCheck+i, &seen); err != nil {
				t.Fatal(err)
			}
		}
	})
	t.Logf("%+v", seen)
	if seen.expressions < 500 || seen.compiled < seen.expressions*8/10 || seen.undoubted < seen.turns*7/10 {
		t.Errorf("too little was compiled: %+v", seen)
	}
}

func TestCompiledExpressionsOfExpressAgreeWithTheInterpreter(t *testing.T) {
	t.Parallel()
	checkRandomExpressions(t, expressGame())
}

func TestCompiledExpressionsOfYachtAgreeWithTheInterpreter(t *testing.T) {
	t.Parallel()
	checkRandomExpressions(t, yachtGame())
}

// Typical expressions, which must be compiled and never need the interpreter.
var (
	expressExamples = []string{
		"rows_used_after <= 7 || low in [6, 7, 8]",
		"-count(sums, rows[#] == 0 && !(# in [4, 6, 7, 8, 10]))",
		"gain - 50 * fifth_marks",
		"let middle = 5..9; let new = filter(sums, rows[#] == 0); count(new, # in middle) - opens",
		"loss < 2 ? count(sums, # in 6..10) : -1",
		"max(0, gain / 10) - 1.5 * penalties_after + (ends ? -100 : 0)",
		"fifth in [1, 6] && (free || fifths[fifth] < 5)",
		"sum(2..12, rows_after[#] ** 1.5 * abs(# - 7))",
		"len(in_use_after) < 3 && sums != [7, 7]",
	}
	yachtExamples = []string{
		"points >= 20",
		"fills && loss <= 1 || loss == 0",
		"int(loss) % 2 - loss / 4",
		"fills && score + points >= 200",
		"points",
		"let pars = {ones: 2, chance: 22, yacht: -1}; let par = pars[box] ?? 10; points > par && over_par < par",
		"let n = count(keep, # == commonest); n == alike && n == len(keep)",
		"sum(map(counts, # * #index)) - max(fills ? dice : counts)",
		"'yacht' in open && count(keep, # == 6) == counts[6]",
		"len(keep) > 0 ? max(keep) / boxes_left : 0",
		"({ones: 2, twos: 5, chance: 22}[box] ?? 10) - points * rerolls",
		"box in ['ones', 'twos'] && upper < 40 || max(counts) >= 4",
	}
)

func checkExamples[T sim.Turn[T]](t *testing.T, game *testGame[T], examples []string) {
	t.Helper()
	for _, text := range examples {
		var seen coverage
		if err := game.compare(text, ranksMoves, rand.New(rand.NewPCG(1, 1)), 600, &seen); err != nil {
			t.Error(err)
		}
		if seen.compiled != 1 || seen.undoubted != seen.turns {
			t.Errorf("%s needs the interpreter: %+v", text, seen)
		}
	}
}

func TestTypicalExpressionsNeverNeedTheInterpreter(t *testing.T) {
	t.Parallel()
	checkExamples(t, expressGame(), expressExamples)
	checkExamples(t, yachtGame(), yachtExamples)
}

// checkHands checks that no variable claims to be OfHand wrongly.
func checkHands[T sim.Turn[T]](t *testing.T, game *testGame[T]) {
	t.Helper()
	for _, variable := range game.Variables {
		if !variable.OfHand {
			continue
		}
		type handAndMove struct {
			hand int32
			move sim.Move
		}
		values := map[handAndMove]string{}
		env := game.newEnvironment(append(game.Variables[:0:0], variable))
		for _, turn := range game.turns[:1000] {
			hand := make([]int32, 1)
			game.Hands.NumberHands([]*T{&turn}, hand)
			env.setTurn(&turn)
			for move := range turn.Moves().All() {
				env.setMove(&turn, move)
				key := handAndMove{hand: hand[0], move: move}
				value := fmt.Sprint(env.values)
				if earlier, known := values[key]; known && earlier != value {
					t.Fatalf("%s is %s at %v, and was %s with the same hand and move", variable.Name, value, turn, earlier)
				}
				values[key] = value
			}
		}
	}
}

func TestAVariableOfTheHandDependsOnNothingElse(t *testing.T) {
	t.Parallel()
	checkHands(t, expressGame())
	checkHands(t, yachtGame())
}

func TestGoroutinesCanShareAnExpression(t *testing.T) {
	t.Parallel()
	game := yachtGame()
	e := must(game.compile("fills && score + points >= 100 || len(keep) == 2", ranksMoves, new(Failure)))
	var group sync.WaitGroup
	for part := range 4 {
		turns := game.turns[part*300:][:600]
		group.Go(func() {
			for i, got := range tryHabit(e.keepHighest, turns, allMoves(turns)) {
				if want := interpreted(e, ranksMoves, &turns[i], turns[i].Moves()); got != want {
					t.Errorf("at %v it keeps %b, want %b", turns[i], got, want)
				}
			}
		})
	}
	group.Wait()
}

func TestPlayAllocatesNothingPerTurn(t *testing.T) {
	game := expressGame()
	among := allMoves(game.turns)
	moves := allMoves(game.turns)
	for _, text := range expressExamples {
		prefer := must(game.compile(text, ranksMoves, new(Failure)))
		condition := must(game.compile("penalties < 4", testsTurn, new(Failure)))
		narrow := trialOf(habit.When(condition, prefer.keepHighest), game.turns)
		// Under the race detector a pool drops some of what it is given, so the best run counts.
		fewest := math.Inf(1)
		for range 30 {
			fewest = min(fewest, testing.AllocsPerRun(1, func() {
				copy(moves, among)
				narrow(moves)
			}))
		}
		if fewest != 0 {
			t.Errorf("%s allocates %v times", text, fewest)
		}
	}
}

// FuzzCompiled holds any text, and the random expression of a seed, to the interpreter.
func FuzzCompiled(f *testing.F) {
	for i, text := range append(expressExamples, yachtExamples...) {
		f.Add(text, uint64(i))
	}
	f.Fuzz(func(t *testing.T, text string, seed uint64) {
		random := rand.New(rand.NewPCG(seed, 0))
		seen := new(coverage)
		for _, err := range []error{
			expressGame().compare(text, ranksMoves, random, 10, seen),
			expressGame().compare(text, testsTurn, random, 10, seen),
			expressGame().compareRandom(seed, seen),
			yachtGame().compare(text, ranksMoves, random, 10, seen),
			yachtGame().compare(text, testsTurn, random, 10, seen),
			yachtGame().compareRandom(seed, seen),
		} {
			if err != nil {
				t.Error(err)
			}
		}
	})
}

func benchmark[T sim.Turn[T]](b *testing.B, game *testGame[T], examples []string) {
	b.Helper()
	among := allMoves(game.turns)
	moves := allMoves(game.turns)
	for _, text := range examples {
		narrow := trialOf(must(game.compile(text, ranksMoves, new(Failure))).keepHighest, game.turns)
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				copy(moves, among)
				narrow(moves)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(moves)), "ns/turn")
		})
	}
}

func BenchmarkPrefer(b *testing.B) {
	benchmark(b, expressGame(), expressExamples)
	benchmark(b, yachtGame(), yachtExamples)
}
