package strategies_test

import (
	"fmt"
	"strings"
	"testing"

	"fivedice/sim/express"

	"fivedice/internal/training"
	"fivedice/sim"
	"fivedice/strategies"
)

// bonusesAtStake is a game of Yacht that is quick to solve, and in which both bonuses are still open.
const bonusesAtStake = "game: yacht, rules: yahtzee, start: {open: [fours, sixes, choice, yacht], upper: 35, score: 120}"

func TestAPlayerThatLosesNothingIsOptimal(t *testing.T) {
	t.Parallel()
	summary := play(t, "{"+bonusesAtStake+`, games: 500, exact: true, strategies: [
		optimal,
		{play: optimal, habits: [prefer: "loss == 0"]},
		{play: greedy, habits: [prefer: "loss == 0"]},
		{play: greedy, habits: [prefer: "-loss"]}]}`)
	checkAlike(t, summary)
	for _, s := range summary.Strategies[1:] {
		near(t, s.Name, *s.ExactMean, *summary.Strategies[0].ExactMean, 1e-9)
	}
}

func TestExactFiguresWithLossAgreeWithTheGames(t *testing.T) {
	t.Parallel()
	summary := play(t, "{"+bonusesAtStake+`, games: 20k, exact: true, strategies: [
		optimal, {play: greedy, habits: [prefer: "loss < 5", prefer: fills]}]}`)
	hasty := summary.Strategies[1]
	near(t, "the mean", hasty.Mean, *hasty.ExactMean, hasty.CI95[1]-hasty.CI95[0])
	// Each of its four turns has at most three moves, which lose under 5 points each.
	if lost := *summary.Strategies[0].ExactMean - *hasty.ExactMean; lost < 0.5 || lost >= 4*3*5 {
		t.Errorf("it loses %v points", lost)
	}
}

func TestCompiledAndInterpretedLossesPlayAlike(t *testing.T) {
	t.Parallel()
	for _, keys := range []string{bonusesAtStake, "game: express"} {
		// A list of lists is interpreted. The mistakes narrow some turns before the habits see them.
		checkAlike(t, play(t, fmt.Sprintf(`{%s, games: 200, strategies: [
			{name: a, play: random, mistakes: 0.1, habits: [prefer: "loss < 20", prefer: "int(loss) %% 3"]},
			{name: b, play: random, mistakes: 0.1, habits: [prefer: "[[loss]][0][0] < 20", prefer: "[[int(loss)]][0][0] %% 3"]}]}`,
			keys)))
	}
}

func TestAnOpponentHasTheLossesOfItsOwnStart(t *testing.T) {
	t.Parallel()
	const config = "{" + lastBoxes + `, strategies: [greedy], opponents: [
		{name: b, play: optimal, %s start: {open: [ones, fives], upper: 50, score: 100, yacht_made: false}}]}`
	plain := play(t, fmt.Sprintf(config, ""))
	withLoss := play(t, fmt.Sprintf(config, `habits: [prefer: "loss == 0"],`))
	if asJSON(plain.Strategies[0].WinShare) != asJSON(withLoss.Strategies[0].WinShare) {
		t.Error("the habit changes the games of optimal")
	}
}

func TestLossIsMeasuredByTheStrategysOwnModel(t *testing.T) {
	t.Parallel()
	noLoss := []strategies.Habit{{Name: "prefer", Expression: "loss == 0"}}
	for _, rules := range []string{"standard", "{track: 3, may_stop: true}"} {
		config := read(t, "{game: express, rules: "+rules+", strategies: [random]}")
		model := must(training.Express(t.Context(), *config.Game.RuleSet().(*express.Rules), training.Plan{Seed: 1, Rounds: 1}))
		lineup := strategies.Lineup{Strategies: []strategies.Spec{
			{Name: "plain", Player: "expert", Model: model},
			{Name: "no loss", Player: "expert", Model: model, Habits: noLoss},
		}}
		experiment := must(config.Game.Experiment(t.Context(), lineup, strategies.Options{}))
		checkAlike(t, must(sim.Run(t.Context(), experiment, 1, 200)))
	}
}

func TestAMisuseOfLossIsRefused(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		keys  string
		habit strategies.Habit
		want  string
	}{
		{"game: express", strategies.Habit{Name: "prolong", When: "loss < 20"}, `avoid: "loss >= 20"`},
		{"game: yacht", strategies.Habit{Name: "prefer", Expression: "loss % 2"}, "%"},
	} {
		spec := strategies.Spec{Player: "greedy", Habits: []strategies.Habit{test.habit}}
		if _, err := table(t, test.keys).Game.Check(spec); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%+v: got %v, want %q", test.habit, err, test.want)
		}
	}
	// Go would make such a number whole in a way that depends on the processor.
	_, err := tryToPlay(t, "{"+lastBoxes+`, strategies: [{play: greedy, habits: [prefer: "int(loss * 9000000000000000000)"]}]}`, 0)
	if err == nil || !strings.Contains(err.Error(), "too large") {
		t.Errorf("got %v", err)
	}
}
