package express

import (
	"context"
	"errors"
	"testing"

	"fivedice/internal/registry"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

// setupWithMarksLeft starts from a sheet whose rows are mostly full, so that it is quick to solve.
func setupWithMarksLeft(t *testing.T, marksLeft int) *Setup {
	t.Helper()
	rules, _ := express.Preset("standard")
	spared := marksLeft - 1
	rows := [express.Rows]int{0, 10, 10, 10, 10, 10, 10, 10, 10, 4, 10}
	start, err := rules.Sheet(rows, [6]int{7 - spared/2, 7 - (spared+1)/2, 0, 0, 0, 7})
	if err != nil {
		t.Fatal(err)
	}
	setup, err := NewSetup(rules, start)
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

// A stored run's regret and replays must keep their figures, however far the endgame reaches.
func TestEachUseOfTheEndgameHasItsReach(t *testing.T) {
	t.Parallel()
	hand, _ := dice.HandOf(1, 2, 4, 4, 6)
	for marksLeft := 4; marksLeft <= 9; marksLeft++ {
		setup := setupWithMarksLeft(t, marksLeft)
		check := func(use string, solves bool, reach int) {
			if solves != (marksLeft <= reach) {
				t.Errorf("%s with %d marks left: solves is %t, but its reach is %d", use, marksLeft, solves, reach)
			}
		}
		isExact := func(valuation registry.Valuation, err error) bool {
			if err != nil {
				t.Fatal(err)
			}
			return valuation.Exact
		}
		turn := setup.rules.Turn(setup.start, hand)
		check("optimal", checkOptimal(setup, nil) == nil, 8)
		check("advice on a sheet", isExact(setup.Value(t.Context(), query{Effort: registry.Thorough})), 8)
		check("advice on a throw", isExact(setup.Value(t.Context(), query{Turn: &turn, Effort: registry.Thorough})), 8)
		check("a replay", isExact(setup.Value(t.Context(), query{Turn: &turn, Effort: registry.Quick})), 5)
		judge, err := setup.Judge(t.Context(), nil)
		if err != nil {
			t.Fatal(err)
		}
		check("regret", judge.Name == "optimal", 5)
	}
}

func TestAdviceThatIsCutShortIsAnErrorAndNotAnEstimate(t *testing.T) {
	t.Parallel()
	setup := setupWithMarksLeft(t, 7)
	hand, _ := dice.HandOf(1, 2, 4, 4, 6)
	turn := setup.rules.Turn(setup.start, hand)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := setup.Value(ctx, query{Turn: &turn, Effort: registry.Thorough}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
}
