package endgame

import (
	"context"
	"errors"
	"flag"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fivedice/internal/express/nextthrow"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

func init() { _ = flag.Set("rapid.seed", "1") } // Seeded, so that a run repeats; -rapid.seed overrides it.

// drawRules draws rules whose points and penalty are often 0, equal or the highest allowed.
func drawRules(t *rapid.T) express.Rules {
	rules, _ := express.Preset(rapid.SampledFrom(express.Presets()).Draw(t, "preset"))
	amount := rapid.OneOf(rapid.IntRange(0, 200), rapid.SampledFrom([]int{0, 50, 10_000}))
	rules.Points = [express.Rows]int(rapid.SliceOfN(amount, express.Rows, express.Rows).Draw(t, "points"))
	rules.Penalty = amount.Draw(t, "penalty")
	rules.MayStop = rapid.Bool().Draw(t, "may stop")
	return rules
}

// drawLateSplits draws the splits of a game that has so many marks left after them.
func drawLateSplits(t *rapid.T, rules express.Rules, marksLeft int) []express.Split {
	faces := rapid.Permutation([]int{1, 2, 3, 4, 5, 6}).Draw(t, "faces")[:express.FifthFaces]
	fifths := rapid.Permutation(slices.Repeat(faces, rules.Track-1)).Draw(t, "fifth dice")[marksLeft-1:]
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

// solveToDepth returns a solver that holds a sheet and all that it leads to.
func solveToDepth(t rapid.TB, rules express.Rules, sheet express.Sheet, depth int) *solver {
	t.Helper()
	roots := []express.Sheet{sheet}
	p := problem{rules: &rules, options: nextthrow.NewCache(rules), roots: roots, depth: depth, keepsAll: true}
	s, err := newSolver(p, math.MaxInt64)
	if err == nil {
		err = s.solve(context.Background())
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func valueAtDepth(t rapid.TB, rules express.Rules, sheet express.Sheet, depth int) float64 {
	t.Helper()
	value, found := solveToDepth(t, rules, sheet, depth).expectedScore(&sheet, depth)
	if !found {
		t.Fatal("the solver lacks its root")
	}
	return value
}

// checkEverySheet compares every sheet that a root leads to with the plain solver's, bit for bit.
func checkEverySheet(t rapid.TB, rules express.Rules, root express.Sheet, depth int) {
	t.Helper()
	s := solveToDepth(t, rules, root, depth)
	plain := newPlainSolver(rules)
	plain.future(root, depth)
	for key := range plain.futures {
		got, found := s.expectedScore(&key.sheet, key.depth)
		if want := plain.expectedScore(key.sheet, key.depth); !found || got != want {
			t.Fatalf("%s at depth %d: got %v (found: %t), want %v", &key.sheet, key.depth, got, found, want)
		}
	}
}

func TestEverySheetHasThePlainSolversValue(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		rules := drawRules(t)
		rules.Track = rapid.IntRange(2, 14).Draw(t, "track") // Short ones leave faces open, and long ones fill rows.
		marksLeft := rapid.IntRange(1, 2).Draw(t, "marks left")
		sheet := sheetAfter(rules, drawLateSplits(t, rules, marksLeft))
		checkEverySheet(t, rules, sheet, 3-marksLeft)
	})
}

// These have several states of the fifth dice in a layer, lines of several blocks, or faces yet to be chosen.
func TestChosenEndgamesHaveThePlainSolversValues(t *testing.T) {
	t.Parallel()
	type fifths = [dieFaces]int
	for name, c := range map[string]struct {
		track, depth int
		rows         rowMarks
		fifth        fifths
	}{
		"three faces": {track: 8, depth: 1, rows: rowMarks{0, 1, 3, 9, 8, 10, 4, 2, 1}, fifth: fifths{6, 6, 0, 0, 7}},
		"long lines":  {track: 8, depth: 5, rows: rowMarks{1, 1, 1, 10, 0, 0, 1}, fifth: fifths{0, 0, 7, 7, 7}},
		"two faces":   {track: 2, depth: 2, rows: rowMarks{0, 0, 1, 0, 0, 3}, fifth: fifths{0, 1, 0, 1}},
		"no face":     {track: 1, depth: 1},
		"one face":    {track: 2, depth: 0, rows: rowMarks{0, 0, 1, 0, 0, 1}, fifth: fifths{0, 0, 1}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			rules, _ := express.Preset("standard")
			rules.Track = c.track
			sheet, err := rules.Sheet(c.rows, c.fifth)
			if err != nil {
				t.Fatal(err)
			}
			checkEverySheet(t, rules, sheet, c.depth)
		})
	}
}

func TestATurnsMovesHaveThePlainSolversValues(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		rules := drawRules(t)
		rules.Track = rapid.IntRange(2, 14).Draw(t, "track")
		sheet := sheetAfter(rules, drawLateSplits(t, rules, rapid.IntRange(1, 3).Draw(t, "marks left")))
		turn := rules.Turn(sheet, dice.Hand(rapid.IntRange(0, dice.Hands-1).Draw(t, "hand")))
		depth := 3 - max(MarksAfter(&turn), 1)
		var values MoveValues
		if _, err := solveTurn(context.Background(), &turn, nextthrow.NewCache(rules), depth, &values); err != nil {
			t.Fatal(err)
		}
		plain := newPlainSolver(rules)
		for move := range turn.Moves().All() {
			if want := plain.expectedScore(turn.After(move), depth); values[move] != want {
				t.Fatalf("%s, %s: got %v, want %v", turn, turn.Describe(move), values[move], want)
			}
		}
	})
}

func TestMirrorImagesHaveTheSameValue(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		rules := drawRules(t)
		splits := drawLateSplits(t, rules, rapid.IntRange(1, 3).Draw(t, "marks left"))
		mirrorRules := rules
		slices.Reverse(mirrorRules.Points[:])
		var mirrorSplits []express.Split
		for _, split := range splits {
			mirrorSplits = append(mirrorSplits, express.NewSplit(7-split.Fifth(), 14-split.Low(), 14-split.High()))
		}
		const depth = 1
		value := valueAtDepth(t, rules, sheetAfter(rules, splits), depth)
		mirrorValue := valueAtDepth(t, mirrorRules, sheetAfter(mirrorRules, mirrorSplits), depth)
		if value != mirrorValue {
			t.Fatalf("got %v, and %v for the mirror image", value, mirrorValue)
		}
	})
}

func TestASolverStaysWithinItsLimit(t *testing.T) {
	t.Parallel()
	rules, _ := express.Preset("standard")
	roots := []express.Sheet{lateSheet(t, rules, 3)}
	p := problem{rules: &rules, options: nextthrow.NewCache(rules), roots: roots, depth: 2, keepsAll: true}
	whole := solveToDepth(t, rules, roots[0], p.depth)
	sheets := countSheets(whole.layers)
	if _, err := newSolver(p, sheets); err != nil {
		t.Errorf("with room for every sheet: %v", err)
	}
	if _, err := newSolver(p, sheets-1); !errors.Is(err, errTooLarge) {
		t.Errorf("with room for all but one: got %v, want a refusal", err)
	}

	p.keepsAll = false
	s, err := newSolver(p, sheets-1)
	if err != nil {
		t.Fatalf("with room for all but one, and dropping what has served: %v", err)
	}
	if err := s.solve(t.Context()); err != nil {
		t.Fatal(err)
	}
	for key, state := range s.fifths {
		if isKept := state.futures != nil; isKept != (state.layer.depth == p.depth) { // No free throw leads to it.
			t.Errorf("%v, %d throws from the root: kept is %t", key, state.layer.throws, isKept)
		}
	}
}
