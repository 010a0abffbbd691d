package card

import (
	"math"
	"slices"
	"testing"

	"fivedice/internal/habit"
	"fivedice/internal/registry"
	"fivedice/internal/yacht/solver"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// when is a condition that is written in Go.
type when func(*yacht.Turn) bool

func (w when) Test(batch *habit.Batch[yacht.Turn], verdicts []habit.Verdict) {
	for i := range verdicts {
		if w(batch.Turn(i)) {
			verdicts[i] = habit.Holds
		}
	}
}

func (when) ReportFailure(*yacht.Turn) {}

// keepFrom keeps just the dice that show a face or more.
func keepFrom(lowest int) habit.Habit[yacht.Turn] {
	return habit.Each(func(turn *yacht.Turn, among sim.Moves) sim.Moves {
		high := 0
		for face := lowest; face <= 6; face++ {
			high += turn.Hand().Count(face)
		}
		for move := range yacht.Rerolls(turn.Hand()).All() {
			if kept := yacht.Keep(turn.Hand(), move); len(kept) == high && (high == 0 || kept[0] >= lowest) {
				return habit.Prefer(among, 1<<move)
			}
		}
		return habit.Prefer(among, yacht.Fills)
	})
}

const (
	fromFour, fromFive, onlySixes = 0, 1, 2
	twoRerolls, oneReroll         = 0, 1
)

// choiceAlone is a game whose dice count one by one, so that its means can be worked out by hand.
func choiceAlone(t *testing.T) *Terms {
	t.Helper()
	rules, err := yacht.Preset("classic")
	if err != nil {
		t.Fatal(err)
	}
	start, err := rules.Sheet(yacht.BoxesOf(yacht.Choice), 0, 0, false)
	if err != nil {
		t.Fatal(err)
	}
	conditions := []Condition{
		twoRerolls: {Condition: when(func(turn *yacht.Turn) bool { return turn.Rerolls() == 2 })},
		oneReroll:  {Condition: when(func(turn *yacht.Turn) bool { return turn.Rerolls() == 1 })},
	}
	habits := []habit.Habit[yacht.Turn]{fromFour: keepFrom(4), fromFive: keepFrom(5), onlySixes: keepFrom(6)}
	terms, err := NewTerms(t.Context(), &rules, start, habits, conditions)
	if err != nil {
		t.Fatal(err)
	}
	return terms
}

// meanOfChoice is five times that of a die which is kept from one face after the first roll, and from another after the second.
func meanOfChoice(first, second int) float64 {
	roll := func(lowest int, otherwise float64) (mean float64) {
		for face := 1; face <= 6; face++ {
			if face >= lowest {
				mean += float64(face) / 6
			} else {
				mean += otherwise / 6
			}
		}
		return mean
	}
	return 5 * roll(first, roll(second, 3.5))
}

func TestACardsMeanIsThatOfFiveSingleDice(t *testing.T) {
	t.Parallel()
	terms := choiceAlone(t)
	for _, c := range []struct {
		rules         []registry.Rule
		first, second int
	}{
		{[]registry.Rule{{Habit: fromFour}}, 4, 4},
		{[]registry.Rule{{Habit: onlySixes}, {Habit: fromFour}}, 6, 6},
		{[]registry.Rule{{Habit: onlySixes, Conditions: []int{twoRerolls}}, {Habit: fromFour}}, 6, 4},
		{[]registry.Rule{{Habit: onlySixes, Conditions: []int{twoRerolls, oneReroll}}, {Habit: fromFive}}, 5, 5},
	} {
		card := Card{Rules: c.rules}
		if _, err := terms.Evaluate(t.Context(), &card); err != nil {
			t.Fatal(err)
		}
		if want := meanOfChoice(c.first, c.second); math.Abs(card.Mean-want) > 1e-9 {
			t.Errorf("%v has a mean of %v, not %v", c.rules, card.Mean, want)
		}
	}
}

// The best play for choice is to keep 5s and 6s after the first roll, and 4s too after the second.
func TestTheSearchFindsTheBestPlayForChoiceAndAddsNoIdleRule(t *testing.T) {
	t.Parallel()
	search := NewSearch(choiceAlone(t), solver.BoxWeights{}, 3, 1)
	var progress Progress
	for progress.Done < search.Steps() {
		if err := search.Advance(t.Context(), &progress); err != nil {
			t.Fatal(err)
		}
	}
	cards := search.Cards(progress)
	if len(cards) != 2 || math.Abs(cards[1].Mean-70.0/3) > 1e-9 {
		t.Errorf("the cards are %+v, and the best has two rules and a mean of 23⅓", cards)
	}
}

func TestSumsByConditionAreThoseOfAPlainLoop(t *testing.T) {
	t.Parallel()
	stream := dice.Luck(1).Stream()
	const needed = 70
	var changes []change
	var want [mostConditions]gainSums
	for range 200 {
		// Whole gains add up to the same in any order.
		c := change{gain: float32(stream.IntN(21) - 10)}
		var holding []int
		for condition := range mostConditions {
			if stream.IntN(2) == 0 {
				holding = append(holding, condition)
			}
		}
		c.holding = factsOf(holding)
		changes = append(changes, c)
		for _, condition := range holding {
			if slices.Contains(holding, needed) {
				want[condition].gains += max(float64(c.gain), 0)
				want[condition].losses += min(float64(c.gain), 0)
			}
		}
	}
	if got := sumByCondition(changes, factsOf([]int{needed})); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
