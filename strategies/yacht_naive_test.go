//go:build slow

package strategies_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"fivedice/sim/dice"
	"fivedice/sim/yacht"
	"fivedice/strategies"
)

// naiveYacht tries every box, every keep and every die, and only remembers what it has seen.
type naiveYacht struct {
	rules *yacht.Rules
	worth func(finalScore int) float64
	seen  map[naiveRoll]float64
}

type naiveRoll struct {
	sheet   yacht.Sheet
	kept    [5]int // ascending, with 0 for a die still to be thrown
	rerolls int
}

func (n *naiveYacht) turn(sheet yacht.Sheet) float64 {
	if sheet.Open() == 0 {
		return n.worth(sheet.Score())
	}
	return n.roll(naiveRoll{sheet: sheet, rerolls: n.rules.Rolls - 1})
}

func (n *naiveYacht) roll(r naiveRoll) float64 {
	slices.Sort(r.kept[:])
	value, known := n.seen[r]
	if known {
		return value
	}
	if r.kept[0] == 0 {
		for next, face := r, 1; face <= 6; face++ {
			next.kept[0] = face
			value += n.roll(next) / 6
		}
	} else {
		hand := must(dice.HandOf(r.kept[:]...))
		for box := range n.rules.Fillable(r.sheet.Open(), hand).All() {
			value = max(value, n.turn(n.rules.Fill(r.sheet, hand, box)))
		}
		for thrown := 1; thrown < 32 && r.rerolls > 0; thrown++ {
			next := naiveRoll{r.sheet, r.kept, r.rerolls - 1}
			for i := range next.kept {
				next.kept[i] *= 1 - thrown>>i&1
			}
			value = max(value, n.roll(next))
		}
	}
	n.seen[r] = value
	return value
}

func randomPosition(random *rand.Rand) (yacht.Rules, yacht.Sheet) {
	rules := must(yacht.Preset([]string{"clubhouse", "classic", "yatzy", "yahtzee", "yahtzee"}[random.IntN(5)]))
	rules.Bonus, rules.Rolls, rules.YachtPoints = random.IntN(60), 1+random.IntN(4), 1+random.IntN(100)
	if rules.Name() == "yahtzee" {
		rules.Joker = []yacht.Joker{yacht.ForcedJoker, yacht.FreeJoker, yacht.NoJoker}[random.IntN(3)]
	}
	boxes, open, upper := slices.Collect(rules.Boxes().All()), yacht.Boxes(0), 0
	for _, box := range random.Perm(len(boxes))[:2] {
		open |= 1 << boxes[box]
	}
	// Where it is open, the yacht box decides the jokers to come.
	if rules.Name() == "yahtzee" && random.IntN(2) == 0 {
		open |= 1 << yacht.Yacht
	}
	for box := range (yacht.Upper &^ open).All() {
		upper += (int(box) + 1) * random.IntN(6)
	}
	rules.BonusAt = min(105, max(1, upper-3+random.IntN(20)))
	made := !open.Has(yacht.Yacht) && random.IntN(2) == 0
	return rules, must(rules.Sheet(open, upper, rules.LeastScore(upper, made), made))
}

// positionWithOwnPoints is randomPosition, under house rules for what the boxes pay.
func positionWithOwnPoints(random *rand.Rand) (yacht.Rules, yacht.Sheet) {
	rules, sheet := randomPosition(random)
	rules.SmallStraightPoints = 1 + random.IntN(100)
	rules.LargeStraightPoints = 1 + random.IntN(100)
	rules.FullHousePoints = []int{yacht.SumOfDice, 1 + random.IntN(100)}[random.IntN(2)]
	if rules.Name() == "yahtzee" {
		rules.ExtraYachtPoints = random.IntN(60)
	}
	return rules, sheet
}

// positionInOrder returns a game in order, from fives or a later box. It has few rolls, to keep it small.
func positionInOrder(random *rand.Rand) (yacht.Rules, yacht.Sheet) {
	rules, _ := positionWithOwnPoints(random)
	rules.InOrder = true
	rules.Rolls = 1 + random.IntN(2)
	rules.BonusAt = 10 + random.IntN(20)
	sheet := rules.EmptySheet()
	for range 4 + random.IntN(rules.Boxes().Len()-4) {
		hand := dice.Hand(random.IntN(dice.Hands))
		for box := range rules.Fillable(sheet.Open(), hand).All() {
			sheet = rules.Fill(sheet, hand, box)
		}
	}
	return rules, sheet
}

func TestTheSolverAgreesWithABruteForce(t *testing.T) {
	t.Parallel()
	checkAgainstABruteForce(t, 40, randomPosition)
}

func TestTheSolverAgreesWithABruteForceUnderHouseRules(t *testing.T) {
	t.Parallel()
	checkAgainstABruteForce(t, 20, positionWithOwnPoints)
	checkAgainstABruteForce(t, 8, positionInOrder)
}

func checkAgainstABruteForce(t *testing.T, positions int, draw func(*rand.Rand) (yacht.Rules, yacht.Sheet)) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	for range positions {
		rules, sheet := draw(random)
		what := fmt.Sprint(rules.Name(), rules.HouseRules(), sheet)
		builder := must(strategies.Yacht(rules, sheet))
		naive := naiveYacht{&rules, func(score int) float64 { return float64(score - sheet.Score()) }, map[naiveRoll]float64{}}
		near(t, what, must(builder.Advise(t.Context(), strategies.Question{})).Value, naive.turn(sheet), 1e-9)

		hand, rerolls := dice.Hand(random.IntN(dice.Hands)), random.IntN(rules.Rolls)
		advice := must(builder.Advise(t.Context(), strategies.Question{Hand: &hand, Rerolls: &rerolls}))
		near(t, fmt.Sprint(what, hand, rerolls), advice.Moves[0].Value, naive.roll(naiveRoll{sheet, hand.Faces(), rerolls}), 1e-9)
		if !slices.IsSortedFunc(advice.Moves, func(a, b strategies.AdvisedMove) int { return cmp.Compare(a.Loss+1e-9, b.Loss) }) {
			t.Errorf("%s: the moves are not best first", what)
		}

		target := sheet.Score() + 5 + random.IntN(60)
		naive = naiveYacht{&rules, func(score int) float64 { return onlyIf(score >= target, 100) }, map[naiveRoll]float64{}}
		chance := 100 * *must(builder.Strategy(t.Context(), strategies.Spec{Player: "target", Score: target})).TargetChance
		near(t, fmt.Sprint(what, " to ", target), chance, naive.turn(sheet), 1e-4)
	}
}
