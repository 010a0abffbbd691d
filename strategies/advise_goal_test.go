package strategies_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"fivedice/sim/dice"
	"fivedice/sim/yacht"
	"fivedice/strategies"
)

// against returns a question about some opponents, written as --opponent takes them.
func against(t *testing.T, keys string, opponents ...string) strategies.Question {
	t.Helper()
	var question strategies.Question
	for _, text := range opponents {
		question.Opponents = append(question.Opponents, must(table(t, keys).ReadOpponent(text)))
	}
	return question
}

func advise(t *testing.T, keys string, question strategies.Question) *strategies.Advice {
	t.Helper()
	advice, err := table(t, keys).Game.Advise(t.Context(), question)
	if err != nil {
		t.Fatalf("%s: %v", keys, err)
	}
	return advice
}

// The chances are those of a separate implementation.
func TestYachtsChancesOfWinningMatchTheReference(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		own, opponent string
		chance        float64
	}{
		{"{open: [fives, sixes], upper: 50, score: 130}", "{open: [choice, yacht], upper: 55, score: 160}", 0.737077},
		{
			"{open: [choice, full_house, yacht], upper: 40, score: 115}",
			"{open: [fours, sixes, large_straight], upper: 45, score: 90}", 0.469851,
		},
	} {
		keys := "game: yacht, start: " + c.own
		advice := advise(t, keys, against(t, keys, c.opponent))
		near(t, c.own, advice.Value, c.chance, 1e-6)
		if !advice.Exact || advice.Objective != strategies.ObjectiveWin {
			t.Errorf("%s: %s", c.own, asJSON(advice))
		}
	}
}

// Tom Verhoeff's site gives these final scores for keeping 2,3,4 and for keeping 1,2,3,4.
func TestTheMeansBesideAChanceAreVerhoeffsFinalScores(t *testing.T) {
	t.Parallel()
	const keys = "game: yacht, rules: {preset: yahtzee, joker: free}, start: {upper: 48, score: 103, " +
		"open: [twos, fives, three of a kind, four of a kind, large straight, yahtzee, chance]}"
	question := strategies.Question{Hand: new(must(dice.HandOf(1, 2, 3, 4, 4))), Target: new(250), Estimate: true}
	means := map[string]float64{}
	for _, move := range advise(t, keys, question).Moves {
		means[move.Text] = *move.Mean
	}
	near(t, "keeping 2,3,4", means["keep 2,3,4"], 243.41, 0.005)
	near(t, "keeping 1,2,3,4", means["keep 1,2,3,4"], 243.10, 0.005)
}

// smallGame is some rules and late sheets, with a goal.
type smallGame struct {
	rules yacht.Rules
	// sheets has the player's, and then those of the opponents who are still playing.
	sheets      []yacht.Sheet
	finalScores []int
	target      *int
}

// drawSmallGame draws house rules, and a sheet for each number of open boxes. The bonus is in doubt for most
// sheets, and their scores are close, so that the chances are far from 0 and 1.
func drawSmallGame(random *rand.Rand, openBoxes []int) *smallGame {
	presets := []string{"clubhouse", "classic", "yatzy", "yahtzee", "yahtzee"}
	g := &smallGame{rules: must(yacht.Preset(presets[random.IntN(len(presets))]))}
	g.rules.Rolls = 1 + random.IntN(3)
	g.rules.Bonus = 10 * random.IntN(3)
	g.rules.BonusAt = 35 + random.IntN(10)
	g.rules.YachtPoints = 10
	if g.rules.Joker != yacht.NoJoker {
		g.rules.Joker = []yacht.Joker{yacht.ForcedJoker, yacht.FreeJoker, yacht.NoJoker}[random.IntN(3)]
	}
	boxes := slices.Collect(g.rules.Boxes().All())
	for len(g.sheets) < len(openBoxes) {
		var open yacht.Boxes
		for _, i := range random.Perm(len(boxes))[:openBoxes[len(g.sheets)]] {
			open |= yacht.BoxesOf(boxes[i])
		}
		yachtMade := !open.Has(yacht.Yacht) && random.IntN(2) == 0
		score := 95 - 10*open.Len() + random.IntN(10)
		if sheet, err := g.rules.Sheet(open, 30+random.IntN(12), score, yachtMade); err == nil {
			g.sheets = append(g.sheets, sheet)
		}
	}
	return g
}

func (g *smallGame) String() string {
	return fmt.Sprint(g.rules.Name(), g.rules.HouseRules(), g.sheets, g.finalScores)
}

func (g *smallGame) question() strategies.Question {
	question := strategies.Question{Target: g.target}
	for _, sheet := range g.sheets[1:] {
		position := must(strategies.Yacht(g.rules, sheet)).Position()
		question.Opponents = append(question.Opponents, strategies.Start{Position: position})
	}
	for _, score := range g.finalScores {
		question.Opponents = append(question.Opponents, strategies.Start{FinalScore: &score})
	}
	return question
}

// worth is the share of the win at the end of the game, or whether the target is reached.
func (g *smallGame) worth(table bruteTable) float64 {
	own := table[0].Score()
	if g.target != nil {
		if own >= *g.target {
			return 1
		}
		return 0
	}
	scores := slices.Clone(g.finalScores)
	for _, sheet := range table[:len(g.sheets)] {
		scores = append(scores, sheet.Score())
	}
	if slices.Max(scores) > own {
		return 0
	}
	winners := slices.DeleteFunc(scores, func(score int) bool { return score < own })
	return 1 / float64(len(winners))
}

// check compares every figure of the advice with the brute force's, and returns the chance.
func (g *smallGame) check(t *testing.T, random *rand.Rand) float64 {
	t.Helper()
	brute := &bruteGoal{bruteMean: newBruteMean(&g.rules), worth: g.worth, known: map[bruteTableAt]float64{}}
	var start bruteTable
	copy(start[:], g.sheets)
	forGoal := brute.ownTurn(start)
	builder := must(strategies.Yacht(g.rules, g.sheets[0]))
	question := g.question()
	near(t, g.String(), must(builder.Advise(t.Context(), question)).Value, forGoal.value(), 1e-9)

	fiveAlike := must(dice.HandOf(slices.Repeat([]int{1 + random.IntN(6)}, 5)...))
	for _, hand := range []dice.Hand{dice.Hand(random.IntN(dice.Hands)), fiveAlike} {
		rerolls := random.IntN(g.rules.Rolls)
		question.Hand = &hand
		question.Rerolls = &rerolls
		advice := must(builder.Advise(t.Context(), question))
		turn := g.rules.Turn(g.sheets[0], hand, rerolls)
		if !advice.Exact || len(advice.Moves) != turn.Moves().Len() {
			t.Fatalf("%s: %s", g, asJSON(advice))
		}
		checkOrder(t, advice)
		for move := range turn.Moves().All() {
			text := turn.Describe(move)
			what := fmt.Sprint(g, hand, rerolls, text)
			i := slices.IndexFunc(advice.Moves, func(advised strategies.AdvisedMove) bool { return advised.Text == text })
			near(t, what, advice.Moves[i].Value, forGoal.moveValue(hand, rerolls, move), 1e-9)
			mean, sd := brute.finalMoments(brute.turn(g.sheets[0]).sheetsAfter(hand, rerolls, move))
			near(t, what+": the mean", *advice.Moves[i].Mean, mean, 1e-8)
			near(t, what+": the SD", *advice.Moves[i].SD, sd, 1e-7)
		}
	}
	return forGoal.value()
}

// checkOrder requires the best chance first, and among equal chances the best mean.
func checkOrder(t *testing.T, advice *strategies.Advice) {
	t.Helper()
	for i, move := range advice.Moves[1:] {
		before := advice.Moves[i]
		isBetter := move.Value > before.Value+1e-9 || move.Value == before.Value && *move.Mean > *before.Mean+1e-9
		if isBetter {
			t.Errorf("%s comes after %s", asJSON(move), asJSON(before))
		}
		near(t, "the loss", move.Loss, advice.Value-move.Value, 1e-9)
	}
}

// smallTable is a kind of small game: the open boxes of each sheet, and how many opponents have finished.
// With one sheet and nobody else, the goal is a target.
type smallTable struct {
	openBoxes []int
	finished  int
	games     int
}

func (s smallTable) check(t *testing.T) {
	t.Helper()
	random := rand.New(rand.NewPCG(uint64(len(s.openBoxes)), uint64(s.finished)))
	inDoubt := 0
	for range s.games {
		g := drawSmallGame(random, s.openBoxes)
		for range s.finished {
			g.finalScores = append(g.finalScores, 92+random.IntN(2)) // They often tie.
		}
		if len(g.sheets) == 1 && s.finished == 0 {
			g.target = new(90 + random.IntN(15))
		}
		if chance := g.check(t, random); chance > 0.02 && chance < 0.98 {
			inDoubt++
		}
	}
	if inDoubt*3 < s.games {
		t.Errorf("only %d of %d games are in doubt, which tests too little", inDoubt, s.games)
	}
}

func TestYachtsAdviceForAGoalAgreesWithABruteForce(t *testing.T) {
	t.Parallel()
	for name, kind := range map[string]smallTable{
		"a target":                  {openBoxes: []int{2}, games: 6},
		"one who has finished":      {openBoxes: []int{2}, finished: 1, games: 6},
		"three who have finished":   {openBoxes: []int{2}, finished: 3, games: 6},
		"the first of two seats":    {openBoxes: []int{2, 2}, games: 4},
		"the second of two seats":   {openBoxes: []int{2, 1}, games: 6},
		"the last turn":             {openBoxes: []int{1, 2}, games: 6},
		"the last turn of four":     {openBoxes: []int{1, 1, 1, 1}, games: 4},
		"the last turn, in between": {openBoxes: []int{1, 1, 1}, finished: 1, games: 6},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			kind.check(t)
		})
	}
}

// An estimate values a way to play that the exact answer could have chosen too. In the last turn it is
// that very way.
func TestYachtsEstimateIsNoMoreThanTheBestChanceAndCloseToIt(t *testing.T) {
	t.Parallel()
	const rounding = 2e-4
	random := rand.New(rand.NewPCG(5, 6))
	for i := range 24 {
		boxes := 1 + i%3
		g := drawSmallGame(random, []int{boxes, boxes})
		if i%2 == 0 {
			g.sheets = g.sheets[:1]
			g.target = new(90 + random.IntN(15))
		}
		builder := must(strategies.Yacht(g.rules, g.sheets[0]))
		question := g.question()
		best := must(builder.Advise(t.Context(), question))
		question.Estimate = true
		estimate := must(builder.Advise(t.Context(), question))
		mostShortfall := 0.06
		if boxes == 1 {
			mostShortfall = rounding
		}
		shortfall := best.Value - estimate.Value
		if estimate.Exact || !best.Exact || shortfall < -rounding || shortfall > mostShortfall {
			t.Errorf("%s: the best is %s, and the estimate %s", g, asJSON(best), asJSON(estimate))
		}
	}
}

func TestWhatIsNotSolvedIsMarkedAsAnEstimate(t *testing.T) {
	t.Parallel()
	const keys = "game: yacht, rules: classic"
	for _, opponents := range [][]string{{"{}"}, {"{}", "{}"}, {"{}", "{}", "{}"}} {
		advice := advise(t, keys, against(t, keys, opponents...))
		if advice.Exact {
			t.Errorf("a whole game against %d is called exact", len(opponents))
		}
		near(t, "an equal player's chance", advice.Value, 1/float64(len(opponents)+1), 0.005)
	}
}

func TestOneBuilderAnswersDifferentGoalsAsFreshOnesDo(t *testing.T) {
	t.Parallel()
	const keys = "game: yacht, start: {open: [fives, choice], upper: 50, score: 130}"
	game := table(t, keys).Game
	for _, question := range []strategies.Question{
		{Target: new(165)},
		against(t, keys, "{score: 165, over: true}"),
		against(t, keys, "{score: 165, over: true}", "{score: 165, over: true}"),
		{Target: new(166)},
		against(t, keys, "{open: [sixes, choice], upper: 40, score: 130}"),
		against(t, keys, "{open: [sixes, choice], upper: 40, score: 131}"),
	} {
		question.Hand = new(must(dice.HandOf(1, 2, 5, 5, 6)))
		advice := must(game.Advise(t.Context(), question))
		again := new(strategies.Advice)
		if err := json.Unmarshal([]byte(asJSON(advice)), again); err != nil {
			t.Fatal(err)
		}
		if !reflect.DeepEqual(again, advise(t, keys, question)) {
			t.Errorf("%s is not what a fresh builder says", asJSON(advice))
		}
	}
}

func TestAQuestionWithABadGoalIsRefused(t *testing.T) {
	t.Parallel()
	game := table(t, "game: yacht, start: {open: [choice]}").Game
	finished := strategies.Start{FinalScore: new(100)}
	for want, question := range map[string]strategies.Question{
		"not both":            {Target: new(5), Opponents: []strategies.Start{finished}},
		"at most 3 opponents": {Opponents: slices.Repeat([]strategies.Start{finished}, 4)},
		"a target is 1 to":    {Target: new(0)},
		"opponent 2: a final": {Opponents: []strategies.Start{finished, {FinalScore: new(-1)}}},
		"and no position":     {Opponents: []strategies.Start{{FinalScore: new(1), Position: game.Position()}}},
	} {
		if _, err := game.Advise(t.Context(), question); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want an error with %q, not %v", want, err)
		}
	}
}

func TestAnInterruptedQuestionCanBeAskedAgain(t *testing.T) {
	t.Parallel()
	const keys = "game: yacht, start: {open: [fives, choice], upper: 50, score: 130}"
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for _, opponent := range []string{"{score: 165, over: true}", "{open: [sixes, choice], upper: 40, score: 130}"} {
		game := table(t, keys).Game
		question := against(t, keys, opponent)
		if _, err := game.Advise(ended, question); !errors.Is(err, context.Canceled) {
			t.Errorf("against %s, the error is %v", opponent, err)
		}
		near(t, opponent, must(game.Advise(t.Context(), question)).Value, advise(t, keys, question).Value, 0)
	}
}
