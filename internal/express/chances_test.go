package express

import (
	"errors"
	"math"
	"strings"
	"testing"

	"fivedice/internal/registry"
	"fivedice/internal/setting"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

// marked returns the position keys of some rows and of fifth dice 1, 2 and 6.
func marked(rows [express.Rows]int, ones, twos, sixes int) map[string]setting.Value {
	return positionFields.Values(&position{rows: rows, fifth: [faces]int{ones, twos, 0, 0, 0, sixes}})
}

var (
	oneMarkLeft   = marked([express.Rows]int{0, 0, 5, 6, 9, 10, 8, 4, 0, 0, 0}, 7, 7, 7)
	twoMarksLeft  = marked([express.Rows]int{0, 0, 4, 7, 8, 9, 8, 4, 0, 0, 0}, 7, 6, 7)
	fiveMarksLeft = marked([express.Rows]int{0, 0, 3, 5, 7, 9, 7, 3, 0, 0, 0}, 6, 5, 6)
	midGame       = marked([express.Rows]int{0, 0, 2, 3, 5, 5, 4, 1, 0, 0, 0}, 4, 3, 3)
)

func setupAt(t *testing.T, houseRules, position map[string]setting.Value) *Setup {
	t.Helper()
	setup, err := open("standard", houseRules, position)
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

func turnWith(t *testing.T, setup *Setup, faces ...int) *express.Turn {
	t.Helper()
	hand, err := dice.HandOf(faces...)
	if err != nil {
		t.Fatal(err)
	}
	return new(setup.rules.Turn(setup.start, hand))
}

func finishedOn(scores ...int) registry.Goal {
	var goal registry.Goal
	for _, score := range scores {
		goal.Opponents = append(goal.Opponents, registry.Opponent{FinalScore: &score})
	}
	return goal
}

func chanceAtStart(t *testing.T, setup *Setup, goal registry.Goal, effort registry.Effort) registry.Valuation {
	t.Helper()
	valuation, err := setup.Value(t.Context(), query{Goal: goal, Effort: effort})
	if err != nil {
		t.Fatal(err)
	}
	return valuation
}

func chanceOfMoves(
	t *testing.T, setup *Setup, turn *express.Turn, goal registry.Goal, effort registry.Effort,
) registry.Valuation {
	t.Helper()
	valuation, err := setup.Value(t.Context(), query{Turn: turn, Goal: goal, Effort: effort})
	if err != nil {
		t.Fatal(err)
	}
	return valuation
}

func TestANearTargetIsSolvedUnlessTheAnswerMustBeInstant(t *testing.T) {
	t.Parallel()
	setup := setupAt(t, nil, twoMarksLeft)
	goal := registry.Goal{Target: new(450)}
	for _, effort := range []registry.Effort{registry.Thorough, registry.Quick} {
		if got := chanceAtStart(t, setup, goal, effort); !got.Exact || math.Abs(got.Value-0.2270) > 0.0001 {
			t.Errorf("effort %d gives %+v, want exactly 0.2270", effort, got)
		}
	}
	if got := chanceAtStart(t, setup, goal, registry.Instant); got.Exact || math.Abs(got.Value-0.2270) > 0.08 {
		t.Errorf("the instant answer is %+v, want an estimate near 0.2270", got)
	}
}

func TestFinishedOpponentsShareATie(t *testing.T) {
	t.Parallel()
	setup := setupAt(t, nil, oneMarkLeft)
	turn := turnWith(t, setup, 1, 3, 3, 4, 4) // Every move ends the game.
	best := math.MinInt
	for move := range turn.Moves().All() {
		best = max(best, turn.ScoreAfter(move))
	}
	for _, c := range []struct {
		goal registry.Goal
		want float64
	}{
		{goal: finishedOn(best-1, best-1), want: 1},
		{goal: finishedOn(best), want: 1.0 / 2},
		{goal: finishedOn(best, best-10, best), want: 1.0 / 3},
		{goal: finishedOn(best, best, best), want: 1.0 / 4},
		{goal: finishedOn(best, best+1), want: 0},
		// This throw must end the opponent's game too, on the same score.
		{goal: registry.Goal{Opponents: []registry.Opponent{{Position: oneMarkLeft}}}, want: 1.0 / 2},
	} {
		got := chanceOfMoves(t, setup, turn, c.goal, registry.Thorough)
		if !got.Exact || got.Value != c.want || turn.ScoreAfter(got.Moves[0].Move) != best {
			t.Errorf("got %+v, want exactly %v by the highest score", got, c.want)
		}
	}
}

func TestMovesOfTheSameChanceComeInTheOrderOfTheirMeans(t *testing.T) {
	t.Parallel()
	setup := setupAt(t, nil, twoMarksLeft)
	turn := turnWith(t, setup, 1, 2, 4, 4, 6)
	byMean, err := setup.Value(t.Context(), query{Turn: turn, Effort: registry.Thorough})
	if err != nil {
		t.Fatal(err)
	}
	hopeless := chanceOfMoves(t, setup, turn, registry.Goal{Target: new(5000)}, registry.Thorough)
	for i, move := range hopeless.Moves {
		if move.Value != 0 || move.Move != byMean.Moves[i].Move {
			t.Errorf("move %d is %+v, want move %d without a chance", i, move, byMean.Moves[i].Move)
		}
	}
}

func TestHouseRulesAreSolvedWithoutAModelButNotEstimated(t *testing.T) {
	t.Parallel()
	houseRules := map[string]setting.Value{"penalty": {Number: 170}}
	goal := registry.Goal{Target: new(450)}
	late := setupAt(t, houseRules, twoMarksLeft)
	if got := chanceOfMoves(t, late, turnWith(t, late, 1, 2, 4, 4, 6), goal, registry.Quick); !got.Exact {
		t.Errorf("near the end the answer is %+v, want an exact one", got)
	}
	_, err := setupAt(t, houseRules, midGame).Value(t.Context(), query{Goal: goal, Effort: registry.Thorough})
	if !errors.Is(err, registry.ErrNoModel) || !strings.Contains(err.Error(), "train express --player champion") {
		t.Errorf("far from the end the error is %v, want one that says how to train a model", err)
	}
}

func TestAFaultyGoalOrModelIsRefused(t *testing.T) {
	t.Parallel()
	setup := setupAt(t, nil, twoMarksLeft)
	impossible := marked([express.Rows]int{1}, 7, 7, 7)
	for want, goal := range map[string]registry.Goal{
		"not both":            {Target: new(1), Opponents: []registry.Opponent{{}}},
		"at most 3 opponents": finishedOn(1, 2, 3, 4),
		"must be within":      {Target: new(math.MaxInt)},
		"opponent 2: ":        {Opponents: []registry.Opponent{{}, {Position: impossible}}},
	} {
		_, err := setup.Value(t.Context(), query{Goal: goal, Effort: registry.Instant})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want %q in it", err, want)
		}
	}
	_, err := setup.Value(t.Context(), query{Goal: finishedOn(0), Models: [][]byte{[]byte("no model")}, Effort: registry.Instant})
	if err == nil || !strings.Contains(err.Error(), "cannot use the model") {
		t.Errorf("with a file that is no model the error is %v", err)
	}
}

func TestTheChampionIsShownATargetBetweenTwoPossibleScores(t *testing.T) {
	t.Parallel()
	rules := standardSetup(t).rules
	for target, want := range map[int]int{450: 445, 451: 455, 441: 445, 0: -5, -199: -195, -200: -205} {
		if got := (contest{target: &target}).finalScoresToBeat(&rules); got[0] != want {
			t.Errorf("for a target of %d it is shown %v, want %d", target, got, want)
		}
	}
}
