package endgame

import (
	"context"
	"errors"
	"math"
	"testing"

	"pgregory.net/rapid"

	"fivedice/internal/express/nextthrow"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

var anyReach = Reach{MarksLeft: MaxMarksLeft, Sheets: math.MaxInt64}

// bruteForce finds the best chance of a goal by trying every move of every hand. It shares only the
// rules with the solver.
type bruteForce struct {
	turn  express.Turn
	goal  Threshold
	known map[sheetAtDepth]float64
}

func newBruteForce(rules *express.Rules, goal Threshold) *bruteForce {
	return &bruteForce{turn: rules.Turn(express.Sheet{}, 0), goal: goal, known: map[sheetAtDepth]float64{}}
}

// chance plays out depth free throws, and throws any further one again.
func (b *bruteForce) chance(sheet express.Sheet, depth int) float64 {
	if sheet.Over() {
		switch {
		case sheet.Score() > b.goal.Score:
			return 1
		case sheet.Score() == b.goal.Score:
			return 1 / float64(1+b.goal.Rivals)
		}
		return 0
	}
	key := sheetAtDepth{sheet: sheet, depth: depth}
	if chance, isKnown := b.known[key]; isKnown {
		return chance
	}
	var sum, throws float64
	for hand := range dice.Hand(dice.Hands) {
		turn := b.turn.At(sheet, hand)
		depthAfter := depth
		if turn.Free() {
			depthAfter--
		}
		if depthAfter < 0 {
			continue
		}
		best := 0.0
		for move := range turn.Moves().All() {
			best = max(best, b.chance(turn.After(move), depthAfter))
		}
		sum += best * float64(hand.Ways())
		throws += float64(hand.Ways())
	}
	b.known[key] = sum / throws
	return sum / throws
}

func chanceAtDepth(t rapid.TB, rules *express.Rules, sheet express.Sheet, goal Threshold, depth int) float64 {
	t.Helper()
	p := problem{rules: rules, options: nextthrow.NewCache(*rules), roots: []express.Sheet{sheet}, depth: depth}
	s, err := newGoalSolver(p, goal, math.MaxInt64)
	if err != nil {
		t.Fatal(err)
	}
	if err := s.solve(context.Background()); err != nil {
		t.Fatal(err)
	}
	return s.chanceOfRoot(0)
}

// drawGoalNear draws a goal that a few more marks bring exactly, so that ties occur.
func drawGoalNear(t *rapid.T, rules *express.Rules, sheet express.Sheet) Threshold {
	sum := rapid.IntRange(2, 12)
	for range rapid.IntRange(0, 2).Draw(t, "throws to the goal") {
		rules.Play(&sheet, express.NewSplit(0, sum.Draw(t, "sum"), sum.Draw(t, "sum")))
	}
	return Threshold{Score: sheet.Score(), Rivals: rapid.IntRange(0, 3).Draw(t, "rivals")}
}

func TestAGoalHasTheBruteForcesChance(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		rules := drawRules(t)
		marksLeft := rapid.IntRange(1, 3).Draw(t, "marks left")
		depth := rapid.IntRange(0, 3-marksLeft).Draw(t, "depth")
		sheet := sheetAfter(rules, drawLateSplits(t, rules, marksLeft))
		goal := drawGoalNear(t, &rules, sheet)
		got := chanceAtDepth(t, &rules, sheet, goal, depth)
		if want := newBruteForce(&rules, goal).chance(sheet, depth); math.Abs(got-want) > chanceRoundingError {
			t.Fatalf("%s has the chance %v of %+v, want %v", &sheet, got, goal, want)
		}
	})
}

func TestAGoalWithFacesYetToChooseHasTheBruteForcesChance(t *testing.T) {
	t.Parallel()
	for _, preset := range express.Presets() {
		rules, _ := express.Preset(preset)
		rules.Track = 2
		rules.MayStop = preset == "boxed"
		sheet := sheetAfter(rules, []express.Split{express.NewSplit(1, 7, 8)})
		goal := Threshold{Score: -600, Rivals: 2}
		if rules.MayStop {
			goal.Score = -400
		}
		got := chanceAtDepth(t, &rules, sheet, goal, 0)
		want := newBruteForce(&rules, goal).chance(sheet, 0)
		if math.Abs(got-want) > chanceRoundingError || want < 0.001 || want > 0.999 {
			t.Errorf("under %s the chance is %v, want %v, and that neither 0 nor 1", preset, got, want)
		}
	}
}

func referenceSheet(t *testing.T, rules *express.Rules) express.Sheet {
	t.Helper()
	sheet, err := rules.Sheet([express.Rows]int{0, 0, 4, 7, 8, 9, 8, 4, 0, 0, 0}, [6]int{7, 6, 0, 0, 0, 7})
	if err != nil {
		t.Fatal(err)
	}
	return sheet
}

func TestTheChanceOf450IsTheReferenceFigure(t *testing.T) {
	t.Parallel()
	rules, _ := express.Preset("standard")
	sheet := referenceSheet(t, &rules)
	goal := Threshold{Score: 450}
	chance, errorBound, err := Chance(t.Context(), &rules, &sheet, goal, anyReach)
	if err != nil || math.Abs(chance-0.2270) > 0.0001 {
		t.Fatalf("the chance is %v (%v), want 0.2270", chance, err)
	}
	const deep = 7
	deeper := chanceAtDepth(t, &rules, sheet, goal, deep)
	if math.Abs(chance-deeper) > errorBound || errorBound > maxChanceError {
		t.Errorf("the chance is %v to within %v, but %v with %d free throws", chance, errorBound, deeper, deep)
	}
}

func TestASheetsChanceIsTheMeanOfItsBestMoves(t *testing.T) {
	t.Parallel()
	for _, mayStop := range []bool{false, true} {
		rules, _ := express.Preset("boxed")
		rules.MayStop = mayStop
		sheet := referenceSheet(t, &rules)
		goal := Threshold{Score: 300, Rivals: 1}
		want, _, err := Chance(t.Context(), &rules, &sheet, goal, anyReach)
		if err != nil {
			t.Fatal(err)
		}
		mean := 0.0
		for hand := range dice.Hand(dice.Hands) {
			turn := rules.Turn(sheet, hand)
			var chances MoveValues
			if _, err := TurnChances(t.Context(), &turn, goal, anyReach, &chances); err != nil {
				t.Fatal(err)
			}
			best := 0.0
			for move := range turn.Moves().All() {
				best = max(best, chances[move])
			}
			mean += best * float64(hand.Ways()) / dice.Throws
		}
		if math.Abs(mean-want) > 2*maxChanceError {
			t.Errorf("with may_stop %v the moves average %v, and the sheet has %v", mayStop, mean, want)
		}
	}
}

func TestBoundsSettleAGoalAtAnyDistanceFromTheEnd(t *testing.T) {
	t.Parallel()
	rules, _ := express.Preset("standard")
	// Eleven penalties make -2200, and eleven full rows 3350.
	for target, want := range map[int]float64{-2200: 1, 3351: 0} {
		got, _, err := Chance(t.Context(), &rules, &express.Sheet{}, Threshold{Score: target}, Reach{})
		if err != nil || got != want {
			t.Errorf("the chance of %d is %v (%v), want %v", target, got, err, want)
		}
	}
}

func TestAGoalOutOfReachOrCancelledIsAnError(t *testing.T) {
	t.Parallel()
	rules, _ := express.Preset("standard")
	sheet := referenceSheet(t, &rules)
	goal := Threshold{Score: 450}
	for _, reach := range []Reach{{MarksLeft: 1, Sheets: math.MaxInt64}, {MarksLeft: MaxMarksLeft, Sheets: 100}} {
		if _, _, err := Chance(t.Context(), &rules, &sheet, goal, reach); !errors.Is(err, ErrOutOfReach) {
			t.Errorf("within %+v the error is %v", reach, err)
		}
	}
	if _, _, err := Chance(cancelled(t), &rules, &sheet, goal, anyReach); !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v, want the context's", err)
	}
}
