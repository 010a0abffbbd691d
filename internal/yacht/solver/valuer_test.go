package solver

import (
	"testing"

	"pgregory.net/rapid"

	"fivedice/internal/habit"
	"fivedice/internal/kernel"
	"fivedice/sim"
	"fivedice/sim/yacht"
)

// drawMixedTurns draws turns on various sheets, with various rerolls left and only some of their moves.
func (g *lateGame) drawMixedTurns(t *rapid.T) []yacht.Turn {
	var sheets []yacht.Sheet
	for range 3 * kernel.Lanes {
		sheets = append(sheets, g.drawSheet(t, rapid.IntRange(1, g.start.Open().Len()).Draw(t, "boxes left")))
	}
	turns := make([]yacht.Turn, 2*len(sheets))
	for i := range turns {
		rerollsLeft := rapid.IntRange(0, g.rules.Rolls-1).Draw(t, "rerolls left")
		turn := g.rules.Turn(sheets[i%len(sheets)], drawHand(t), rerollsLeft)
		turns[i] = turn.Only(habit.Prefer(turn.Moves(), ^sim.Moves(rapid.Uint64().Draw(t, "forbidden"))))
	}
	return turns
}

// checkValuer holds a valuer to the very bits of an evaluator that works on the turn's node alone. The
// valuer's cache is either the largest, or so small that its pages are reused.
func checkValuer(
	t *rapid.T, turns []yacht.Turn, space *stateSpace, goal objective, evaluate func(*evaluator, yacht.Sheet) (lane int),
) {
	e := space.newEvaluator()
	valued := make([]int, len(turns))
	cachedTurns := rapid.SampledFrom([]int{2 * kernel.Lanes, 3 * kernel.Lanes, maxCachedTurns}).Draw(t, "cached turns")
	newMoveValuer(space, func() objective { return goal }, cachedTurns).each(turns, everyTurn, func(i int, values *MoveValues) {
		valued[i]++
		turn := &turns[i]
		lane := evaluate(e, turn.Sheet())
		for move := range turn.Moves().All() {
			var at int
			if move < yacht.FirstKeep {
				at = outcomesAt + e.outcomes.indexOf(&space.scoring, turn.Hand(), yacht.Box(move))
			} else {
				at = keepAt(turn.Rerolls(), keptBy(turn.Hand(), move))
			}
			if want := e.values[at][lane]; values[move] != want {
				t.Fatalf("%s: %s is worth %v, want %v", turn, turn.Describe(move), values[move], want)
			}
		}
	})
	for i, times := range valued {
		if times != 1 {
			t.Fatalf("turn %d was valued %d times", i, times)
		}
	}
}

func TestMixedSheetsHaveTheValuesOfTheirNodes(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		g := drawLateGame(t)
		s := g.solve(t, drawHorizon(t))
		checkValuer(t, g.drawMixedTurns(t), s.stateSpace, s, func(e *evaluator, sheet yacht.Sheet) int {
			key := s.keyOf(sheet)
			state := s.nodes[key].stateOf(sheet.Upper())
			s.evaluateGroup(e, key, state/kernel.Lanes, nil)
			return state % kernel.Lanes
		})
	})
}

func TestMixedSheetsHaveTheChancesOfTheirNodes(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		g := drawLateGame(t)
		target := g.solveTarget(t, g.drawTargetScore(t))
		checkValuer(t, g.drawMixedTurns(t), target.stateSpace, target, func(e *evaluator, sheet yacht.Sheet) int {
			target.loadScores(e, target.keyOf(sheet), sheet.Upper(), target.scoreWithoutBonus(sheet))
			inPlace := *e.turnValue()
			if want := *e.run(nil); inPlace != want {
				t.Fatalf("%s has chances %v in place, want %v", sheet, inPlace, want)
			}
			return 0
		})
	})
}

func TestLossesAreDifferencesOfValues(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		g := drawLateGame(t)
		solution := g.solve(t, WholeGame)
		turns := g.drawMixedTurns(t)
		best := choose(t, solution.Table(), turns)
		played := make([]sim.Move, len(turns))
		for i, turn := range turns {
			played[i] = turn.Moves().First()
		}
		losses := make([]float64, len(turns))
		solution.Losses(turns, played, best, losses)
		for i, loss := range losses {
			var values MoveValues
			solution.Values(&turns[i], &values)
			if want := values[best[i]] - values[played[i]]; loss != want || loss < -tieTolerance {
				t.Fatalf("%s: loses %v, want %v", turns[i], loss, want)
			}
		}
	})
}
