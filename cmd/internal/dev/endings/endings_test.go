package endings

import (
	"testing"

	"fivedice/sim/dice"
	"fivedice/sim/express"
	"fivedice/strategies"
)

func TestOnlyAThrowThatOffersBothIsAChoice(t *testing.T) {
	t.Parallel()
	rules, err := express.Preset("standard")
	if err != nil {
		t.Fatal(err)
	}
	// One more 1 ends the game. The rows score 120 + 40 + 60 + 80 + 0.
	sheet, err := rules.Sheet([express.Rows]int{0, 0, 7, 0, 6, 7, 7, 0, 5, 0, 0}, [6]int{7, 4, 0, 0, 0, 4})
	if err != nil {
		t.Fatal(err)
	}
	// The first throw must end the game, the second must go on, and the third may do either.
	var turns []express.Turn
	for _, faces := range [][]int{{1, 3, 3, 5, 5}, {2, 3, 3, 5, 5}, {1, 2, 3, 4, 6}} {
		hand, err := dice.HandOf(faces...)
		if err != nil {
			t.Fatal(err)
		}
		turns = append(turns, rules.Turn(sheet, hand))
	}
	choices, indexes := withChoiceOfEnding(turns)
	if len(choices) != 1 || indexes[0] != 2 {
		t.Fatalf("the choices are in turns %v", indexes)
	}
	// Of 2, 3, 4 and 6, the sums 7 and 8 score best. Faces 2 and 6 can each take 3 marks before the last one.
	want := Situation{Score: 300 + 30 + 40, MarksLeft: 7}
	if got := situationOf(&choices[0]); got != want {
		t.Errorf("the situation is %+v, want %+v", got, want)
	}
}

func TestTheTableHoldsEveryChoiceOnce(t *testing.T) {
	t.Parallel()
	study, err := Run(t.Context(), strategies.Spec{Name: "strong", Player: "expert", Mistakes: 0.05}, 1, 2000)
	if err != nil {
		t.Fatal(err)
	}
	figures := study.Figures()
	var sum Count
	for _, row := range figures.Rows {
		for _, count := range row.ByScore {
			sum.add(count)
		}
	}
	all := study.Where(func(Situation) bool { return true })
	if sum != all || sum.ChampionEnds == 0 || sum.ChampionEnds == sum.Choices {
		t.Errorf("the table has %+v, and the study %+v", sum, all)
	}
	// Each game is ended once at most.
	if sum.ChampionEnds > figures.Games {
		t.Errorf("champion ends %d of %d games", sum.ChampionEnds, figures.Games)
	}
}
