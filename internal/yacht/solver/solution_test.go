package solver

import (
	"context"
	"errors"
	"math"
	"slices"
	"sync/atomic"
	"testing"

	"pgregory.net/rapid"

	"fivedice/internal/habit"
	"fivedice/internal/yacht/decisions"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// sixInThreeRolls is the chance that one die shows a six, given three tries.
const sixInThreeRolls = 1 - (5.0/6)*(5.0/6)*(5.0/6)

// lastBox returns a game of Clubhouse Yacht in which only one box is open.
func lastBox(box yacht.Box) *lateGame {
	rules := must(yacht.Preset("clubhouse"))
	return &lateGame{rules: rules, start: must(rules.Sheet(yacht.BoxesOf(box), 0, 0, false))}
}

func TestOneBoxIsWorthItsClosedForm(t *testing.T) {
	t.Parallel()
	for box, want := range map[yacht.Box]float64{
		yacht.Sixes: 5 * 6 * sixInThreeRolls,
		// A die is worth 7/2 with one roll, 17/4 with two and 14/3 with three.
		yacht.Choice: 5 * 14.0 / 3,
		// The well-known chance of five alike in three rolls, 4.6%.
		yacht.Yacht: 50 * 2_783_176 / math.Pow(6, 10),
	} {
		g := lastBox(box)
		solution := must(Solve(t.Context(), g.rules, g.start, WholeGame))
		if got := solution.ToCome(g.start); !near(got, want) {
			t.Errorf("%s is worth %v, want %v", box, got, want)
		}
	}
}

func TestASheetIsWorthTheMeanOfItsFirstRolls(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		g := drawLateGame(t)
		solution := g.solve(t, WholeGame)
		sheet := g.drawTurns(t)[0].Sheet()
		mean := 0.0
		for _, turn := range g.turnsAt(sheet, g.rules.Rolls-1) {
			var values MoveValues
			solution.Values(&turn, &values)
			mean += values[Best(turn.Moves(), &values)] * float64(turn.Hand().Ways()) / dice.Throws
		}
		if got := solution.ToCome(sheet); !near(got, mean) {
			t.Fatalf("%s is worth %v, but its first rolls average %v", sheet, got, mean)
		}
	})
}

func TestADecisionTablePlaysTheBestOfTheValues(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		g := drawLateGame(t)
		solution := g.solve(t, drawHorizon(t))
		// Every turn comes twice, the second time with fewer moves. That also makes more than one batch.
		turns := g.drawTurns(t)
		allowed := sim.Moves(rapid.Uint64().Draw(t, "allowed"))
		for _, turn := range turns {
			turns = append(turns, turn.Only(habit.Prefer(turn.Moves(), allowed)))
		}
		for i, got := range choose(t, solution.Table(), turns) {
			turn := &turns[i]
			var values MoveValues
			solution.Values(turn, &values)
			if want := Best(turn.Moves(), &values); got != want {
				t.Fatalf("%s: plays %s, want %s", turn, turn.Describe(got), turn.Describe(want))
			}
		}
	})
}

func TestAGrowingTableStoresOnlyWhatIsAskedAndAgreesWithAPass(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		g := drawLateGame(t)
		solution := g.solve(t, drawHorizon(t))
		table := solution.Table()
		turns := g.drawTurns(t)
		choose(t, table, turns)

		asked := map[*atomic.Uint32]bool{}
		empty := solution.emptyTable(nil)
		var lacked lackedGroup
		for i := range turns {
			sheet := turns[i].Sheet()
			key := table.keyOf(sheet)
			number := table.rowOf(key, sheet.Upper())
			asked[number] = true
			state := table.nodes[key].stateOf(sheet.Upper())
			got := table.entries[int(number.Load())*table.rowBytes():][:table.rowBytes()]
			want := empty.rowAt(key, state, &lacked)
			if !slices.Equal(got, want) {
				t.Fatalf("%s: the stored row is %v, want %v", sheet, got, want)
			}
		}
		if stored := int(table.growth.lastRow.Load()); stored != len(asked) {
			t.Fatalf("it stores %d rows for %d states", stored, len(asked))
		}
	})
}

func TestTiesGoToTheLowestMove(t *testing.T) {
	t.Parallel()
	const firstBox, secondBox, keep = sim.Move(yacht.Ones), sim.Move(yacht.Twos), yacht.FirstKeep
	const among sim.Moves = 1<<firstBox | 1<<secondBox | 1<<keep
	for _, test := range []struct {
		name   string
		values MoveValues
		want   sim.Move
	}{
		{name: "a tie", values: MoveValues{firstBox: 1, secondBox: 1 + 0.5e-9, keep: 1}, want: firstBox},
		{name: "no tie", values: MoveValues{firstBox: 1, secondBox: 1, keep: 1 + 2e-9}, want: keep},
		{
			name:   "a box that ties only with the best box",
			values: MoveValues{firstBox: 1, secondBox: 1 + 0.7e-9, keep: 1 + 1.4e-9},
			want:   firstBox,
		},
	} {
		if got := Best(among, &test.values); got != test.want {
			t.Errorf("%s: got move %d, want %d", test.name, got, test.want)
		}
	}
}

// drawHabits returns habits that read only the dice and the rerolls left. Some chains are long enough
// to need several planes.
func drawHabits(t *rapid.T) habit.Chain[yacht.Turn] {
	var chain habit.Chain[yacht.Turn]
	for range rapid.SampledFrom([]int{1, 2, 3, 11}).Draw(t, "habits") {
		avoided := sim.Moves(rapid.Uint64().Draw(t, "avoided"))
		period := rapid.IntRange(1, 4).Draw(t, "period")
		chain = append(chain, habit.Each(func(turn *yacht.Turn, among sim.Moves) sim.Moves {
			if (int(turn.Hand())+turn.Rerolls())%period != 0 {
				return among
			}
			return habit.Prefer(among, ^avoided)
		}))
	}
	return chain
}

// drawHabitTable tabulates none, some or all of the groups.
func drawHabitTable(t *rapid.T, solution *Solution, chain habit.Chain[yacht.Turn]) *DecisionTable {
	all := solution.Table().Groups()
	request := TableRequest{
		Groups:       rapid.SampledFrom([]int{all, all / 2, 0, all + 1}).Draw(t, "groups"),
		TryEveryNode: rapid.Bool().Draw(t, "try every node"),
	}
	return must(solution.Table().Tabulate(t.Context(), chain, request))
}

func TestTabulatedHabitsPlayAndNoteWhatTheHabitsDo(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		g := drawLateGame(t)
		solution := g.solve(t, drawHorizon(t))
		chain := drawHabits(t)
		table := drawHabitTable(t, solution, chain)

		turns := g.drawTurns(t)
		copies := g.turnsAt(turns[0].Sheet(), turns[0].Rerolls())
		got := choose(t, table, turns)
		want := choose(t, habit.Over(solution.Table(), chain), copies)
		for i, turn := range turns {
			if got[i] != want[i] {
				t.Fatalf("%s: plays %s, want %s", turn, turn.Describe(got[i]), turn.Describe(want[i]))
			}
			if got, want := turn.Spot().Changed(), copies[i].Spot().Changed(); got != want {
				t.Fatalf("%s: notes habits %b, want %b", turn, got, want)
			}
		}
	})
}

func TestSolvingStopsWhenTheContextEnds(t *testing.T) {
	t.Parallel()
	g := lastBox(yacht.Sixes)
	solution := must(Solve(t.Context(), g.rules, g.start, WholeGame))
	target := must(PlanTarget(g.rules, g.start, 30))
	ended, cancel := context.WithCancel(t.Context())
	cancel()

	errs := map[string]error{"Target.Solve": target.Solve(ended)}
	_, errs["Solve"] = Solve(ended, g.rules, g.start, WholeGame)
	_, errs["Tabulate"] = solution.Table().Tabulate(ended, habit.Chain[yacht.Turn]{func(*habit.Batch[yacht.Turn]) {}}, TableRequest{Groups: 1})
	_, _, errs["FinalScores"] = FinalScores(ended, solution.Table(), false)
	for name, err := range errs {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%s returned %v, want the context's error", name, err)
		}
	}

	if err := target.Solve(t.Context()); err != nil {
		t.Fatal(err)
	}
	fiveSixes := math.Pow(sixInThreeRolls, 5)
	if got := target.Chance(g.start); !near(got, fiveSixes) {
		t.Errorf("solved again, the target has chance %v, want %v", got, fiveSixes)
	}
}

func TestEveryNodesOutcomesFitInAnEvaluator(t *testing.T) {
	t.Parallel()
	for _, name := range yacht.Presets() {
		rules := must(yacht.Preset(name))
		space := newStateSpace(rules, rules.EmptySheet(), bonusProgress)
		var outcomes outcomeList
		for _, level := range space.levels {
			for _, key := range level {
				outcomes.load(space, key)
				if len(outcomes.all) > maxOutcomes {
					t.Fatalf("%s has %d outcomes with %s open", name, len(outcomes.all), key.open())
				}
			}
		}
	}
}

func TestAPartialTableStoresTheStatesThatGamesVisit(t *testing.T) {
	t.Parallel()
	rules := must(yacht.Preset("clubhouse"))
	open := yacht.BoxesOf(yacht.Ones, yacht.Twos, yacht.Fives, yacht.Sixes, yacht.Choice)
	start := must(rules.Sheet(open, 21, 100, false))
	base := must(Solve(t.Context(), rules, start, WholeGame)).Table()
	fillsTheFirstBox := habit.Each(func(_ *yacht.Turn, among sim.Moves) sim.Moves { return 1 << among.First() })
	const stored = 20
	table := must(base.Tabulate(t.Context(), habit.Chain[yacht.Turn]{fillsTheFirstBox}, TableRequest{Groups: stored}))
	if most := (stored + 1) * base.GroupBytes(1); table.Bytes() > most || base.Groups() < 4*stored {
		t.Fatalf("it takes %d bytes for %d of %d groups, want at most %d", table.Bytes(), stored, base.Groups(), most)
	}

	hand := must(dice.HandOf(1, 2, 3, 5, 6))
	locate := func(sheet yacht.Sheet) int {
		var starts [1]int
		table.Locate([]yacht.Sheet{sheet}, starts[:])
		return starts[0]
	}
	sheet := start
	for box := range open.All() {
		if locate(sheet) == decisions.NotInTable {
			t.Errorf("it lacks %s, which many games visit", sheet)
		}
		sheet = rules.Fill(sheet, hand, box)
	}
	if unvisited := rules.Fill(start, hand, yacht.Choice); locate(unvisited) != decisions.NotInTable {
		t.Errorf("it stores %s, which no game visits", unvisited)
	}
}
