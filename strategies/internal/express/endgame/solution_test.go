package endgame

import (
	"context"
	"errors"
	"flag"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fivedice/sim/dice"
	"fivedice/sim/express"
	"fivedice/strategies/internal/express/nextthrow"
)

func init() { _ = flag.Set("rapid.seed", "1") } // Seeded, so that a run repeats; -rapid.seed overrides it.

// lateSheet returns a sheet with 1 to 7 marks left on the standard track.
func lateSheet(t *testing.T, rules express.Rules, marksLeft int) express.Sheet {
	t.Helper()
	rows := [express.Rows]int{0, 1, 3, 6, 8, 10, 7, 5, 2, 0, 0}
	sheet, err := rules.Sheet(rows, [dieFaces]int{7, 8 - marksLeft, 0, 0, 0, 7})
	if err != nil {
		t.Fatal(err)
	}
	return sheet
}

func drawRules(t *rapid.T) express.Rules {
	rules, _ := express.Preset(rapid.SampledFrom(express.Presets()).Draw(t, "preset"))
	points := rapid.SliceOfN(rapid.IntRange(0, 100), express.Rows, express.Rows).Draw(t, "points")
	rules.Points = [express.Rows]int(points)
	rules.Penalty = rapid.IntRange(0, 200).Draw(t, "penalty")
	rules.MayStop = rapid.Bool().Draw(t, "may stop")
	return rules
}

// drawLateSplits draws the splits of a game that has 1 or 2 marks left after them.
func drawLateSplits(t *rapid.T, rules express.Rules) []express.Split {
	faces := rapid.Permutation([]int{1, 2, 3, 4, 5, 6}).Draw(t, "faces")[:express.FifthFaces]
	fifths := slices.Repeat(faces, rules.Track-1)[rapid.IntRange(0, 1).Draw(t, "marks spared"):]
	sum := rapid.IntRange(2, 12)
	var splits []express.Split
	for _, fifth := range fifths {
		splits = append(splits, express.NewSplit(fifth, sum.Draw(t, "sum"), sum.Draw(t, "sum")))
	}
	return splits
}

func sheetAfter(rules express.Rules, splits []express.Split) (sheet express.Sheet) {
	for _, split := range splits {
		rules.Play(&sheet, split)
	}
	return sheet
}

func newTestSolver(rules express.Rules) *solver {
	return newSolver(context.Background(), &rules, nextthrow.NewCache(rules))
}

func TestMirrorImagesHaveTheSameValue(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		rules := drawRules(t)
		splits := drawLateSplits(t, rules)
		mirrorRules := rules
		slices.Reverse(mirrorRules.Points[:])
		var mirrorSplits []express.Split
		for _, split := range splits {
			mirrorSplits = append(mirrorSplits, express.NewSplit(7-split.Fifth(), 14-split.Low(), 14-split.High()))
		}
		const depth = 1
		value := newTestSolver(rules).expectedScore(new(sheetAfter(rules, splits)), depth)
		mirrorValue := newTestSolver(mirrorRules).expectedScore(new(sheetAfter(mirrorRules, mirrorSplits)), depth)
		if value != mirrorValue {
			t.Fatalf("got %v, and %v for the mirror image", value, mirrorValue)
		}
	})
}

func TestMergingRowsChangesNoValue(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		rules := drawRules(t)
		sheet := sheetAfter(rules, drawLateSplits(t, rules))
		const depth = 1
		unmerged := newTestSolver(rules)
		unmerged.layerOf(&sheet, depth)
		for _, l := range unmerged.layers {
			for row := range l.representative {
				for marks := range l.representative[row] {
					l.representative[row][marks] = uint8(marks)
				}
			}
		}
		got := newTestSolver(rules).expectedScore(&sheet, depth)
		if want := unmerged.expectedScore(&sheet, depth); got != want {
			t.Fatalf("got %v, and %v without merging", got, want)
		}
	})
}

func TestASheetsValueIsTheMeanOfItsBestMoves(t *testing.T) {
	t.Parallel()
	for _, mayStop := range []bool{false, true} {
		rules, _ := express.Preset("standard")
		rules.MayStop = mayStop
		sheet := lateSheet(t, rules, 2)
		solution, err := Solve(t.Context(), rules, sheet)
		if err != nil {
			t.Fatal(err)
		}
		solved := solution.solver.sheetsSolved
		mean := 0.0
		for hand := range dice.Hand(dice.Hands) {
			turn := rules.Turn(sheet, hand)
			var values MoveValues
			if err := solution.Values(t.Context(), &turn, &values); err != nil {
				t.Fatal(err)
			}
			best := math.Inf(-1)
			for move := range turn.Moves().All() {
				best = max(best, values[move])
			}
			mean += best * float64(hand.Ways()) / dice.Throws
		}
		if math.Abs(mean-solution.Value) > roundingError {
			t.Errorf("may stop %t: the value is %v, but the best moves average %v", mayStop, solution.Value, mean)
		}
		if solution.solver.sheetsSolved != solved {
			t.Errorf("may stop %t: playing wrote to the solution, which workers share", mayStop)
		}
	}
}

func TestSolveRefusesAnEarlySheetAndStopsWhenCancelled(t *testing.T) {
	t.Parallel()
	rules, _ := express.Preset("standard")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Solve(ctx, rules, lateSheet(t, rules, MaxMarksLeft)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
	_, err := Solve(ctx, rules, lateSheet(t, rules, MaxMarksLeft+1))
	if err == nil || errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want a refusal", err)
	}
}
