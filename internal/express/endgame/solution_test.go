package endgame

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"fivedice/internal/progress"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

// lateSheet returns a sheet with 1 to 13 marks left on the standard track.
func lateSheet(t *testing.T, rules express.Rules, marksLeft int) express.Sheet {
	t.Helper()
	rows := [express.Rows]int{0, 1, 3, 6, 8, 10, 7, 5, 2, 0, 0}
	spared := marksLeft - 1
	sheet, err := rules.Sheet(rows, [dieFaces]int{7 - spared/2, 7 - (spared+1)/2, 0, 0, 0, 7})
	if err != nil {
		t.Fatal(err)
	}
	return sheet
}

func cancelled(t *testing.T) context.Context {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	return ctx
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
		mean := 0.0
		for hand := range dice.Hand(dice.Hands) {
			turn := rules.Turn(sheet, hand)
			var values MoveValues
			// Solving afresh would fail in this context, so the solution must hold every value.
			if err := solution.Values(cancelled(t), &turn, &values); err != nil {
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
	}
}

func TestATurnThatTheSolutionLacksIsSolvedAfresh(t *testing.T) {
	t.Parallel()
	rules, _ := express.Preset("standard")
	solution, err := Solve(t.Context(), rules, lateSheet(t, rules, 2))
	if err != nil {
		t.Fatal(err)
	}
	other, err := rules.Sheet([express.Rows]int{4, 0, 3, 6, 8, 10, 7, 5, 2, 0, 0}, [dieFaces]int{7, 6, 0, 0, 0, 7})
	if err != nil {
		t.Fatal(err)
	}
	hand, _ := dice.HandOf(1, 2, 4, 4, 6)
	turn := rules.Turn(other, hand)
	var got, want MoveValues
	ctx := progress.WithListener(t.Context(), func(string, int64, int64) { t.Error("playing reports a solve") })
	if err := solution.Values(ctx, &turn, &got); err != nil {
		t.Fatal(err)
	}
	if _, err := new(Valuer).TurnValues(t.Context(), &turn, &want); err != nil || got != want {
		t.Errorf("got %v, want %v (error %v)", got, want, err)
	}
}

func TestAGamePastTheDepthFarFromTheEndPlaysOutNoMoreFreeThrows(t *testing.T) {
	t.Parallel()
	rules, _ := express.Preset("standard")
	start, err := rules.Sheet(rowMarks{0, 10, 10, 10, 10, 10, 3, 10, 10, 4, 10}, [dieFaces]int{4, 4, 0, 0, 0, 7})
	if err != nil {
		t.Fatal(err)
	}
	solution, err := Solve(t.Context(), rules, start)
	if err != nil {
		t.Fatal(err)
	}
	solution.solver.depth = 0 // As if the earlier free throws had been played.
	hand, _ := dice.HandOf(3, 3, 4, 5, 5)
	turn := rules.Turn(start, hand)
	var values MoveValues
	if err := solution.Values(t.Context(), &turn, &values); err != nil {
		t.Fatal(err)
	}
	plain := newPlainSolver(rules)
	for move := range turn.Moves().All() {
		if want := plain.expectedScore(turn.After(move), 0); values[move] != want {
			t.Errorf("%s: got %v, want %v", turn.Describe(move), values[move], want)
		}
	}
}

func TestSolvingReportsItsProgress(t *testing.T) {
	t.Parallel()
	rules, _ := express.Preset("standard")
	var shares []float64
	ctx := progress.WithListener(t.Context(), func(_ string, done, total int64) {
		shares = append(shares, float64(done)/float64(total))
	})
	if _, err := Solve(ctx, rules, lateSheet(t, rules, 4)); err != nil {
		t.Fatal(err)
	}
	if last := len(shares) - 1; shares[0] != 0 || slices.Index(shares, 1) != last {
		t.Errorf("the shares done should run from 0 to 1, and are %v", shares)
	}
	for i := 1; i < len(shares); i++ {
		if step := shares[i] - shares[i-1]; step <= 0 || step > 0.1 {
			t.Errorf("step %d is %v of the whole", i, step)
		}
	}
}

func TestSolveStopsWhenCancelled(t *testing.T) {
	t.Parallel()
	rules, _ := express.Preset("standard")
	if _, err := Solve(cancelled(t), rules, lateSheet(t, rules, MaxMarksLeft)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
}

func TestWhatIsOutOfReachIsRefused(t *testing.T) {
	t.Parallel()
	standard, _ := express.Preset("standard")
	short := standard
	short.Track = 3
	hand, _ := dice.HandOf(1, 2, 4, 4, 6)
	for want, turn := range map[string]express.Turn{
		"this position has 9":  standard.Turn(lateSheet(t, standard, MaxMarksLeft+1), hand),
		"this position has 22": standard.Turn(express.Sheet{}, hand),
		"over 4 GB":            short.Turn(express.Sheet{}, hand),
	} {
		_, solveErr := Solve(cancelled(t), *turn.Rules(), *turn.Sheet())
		_, turnErr := new(Valuer).TurnValues(cancelled(t), &turn, new(MoveValues))
		for _, err := range []error{Check(turn.Rules(), turn.Sheet()), solveErr, turnErr} {
			if _, isRefusal := errors.AsType[*ReachError](err); !isRefusal || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want a refusal that says %q", err, want)
			}
		}
	}
}
