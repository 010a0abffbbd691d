package yacht

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"fivedice/internal/setting"
)

func TestBoxesPayTheirHouseRules(t *testing.T) {
	t.Parallel()
	const small, large = 21, 43
	for _, c := range []struct {
		preset    string
		fullHouse int
		asJoker   bool
		dice      string
		box       Box
		want      int
	}{
		{preset: "clubhouse", fullHouse: 27, dice: "22555", box: FullHouse, want: 27},
		{preset: "clubhouse", fullHouse: 27, dice: "11111", box: FullHouse, want: 27},
		{preset: "clubhouse", fullHouse: 27, dice: "22556", box: FullHouse, want: 0},
		{preset: "clubhouse", fullHouse: 27, dice: "13456", box: SmallStraight, want: small},
		{preset: "clubhouse", fullHouse: 27, dice: "13456", box: LargeStraight, want: 0},
		{preset: "yatzy", fullHouse: 27, dice: "23456", box: SmallStraight, want: 0},
		{preset: "yatzy", fullHouse: 27, dice: "23456", box: LargeStraight, want: large},
		{preset: "yatzy", fullHouse: 27, dice: "11111", box: FullHouse, want: 0},
		{preset: "yahtzee", fullHouse: SumOfDice, dice: "22555", box: FullHouse, want: 19},
		{preset: "yahtzee", fullHouse: SumOfDice, dice: "44444", box: FullHouse, want: 0},
		{preset: "yahtzee", fullHouse: SumOfDice, asJoker: true, dice: "44444", box: FullHouse, want: 20},
		{preset: "yahtzee", fullHouse: 27, asJoker: true, dice: "44444", box: FullHouse, want: 27},
		{preset: "yahtzee", fullHouse: 27, asJoker: true, dice: "44444", box: SmallStraight, want: small},
		{preset: "yahtzee", fullHouse: 27, asJoker: true, dice: "44444", box: LargeStraight, want: large},
	} {
		rules := must(Preset(c.preset))
		rules.FullHousePoints = c.fullHouse
		rules.SmallStraightPoints = small
		rules.LargeStraightPoints = large
		open := rules.Boxes()
		if c.asJoker {
			open = BoxesOf(c.box)
		}
		if got := rules.Points(open, handOf(c.dice), c.box); got != c.want {
			t.Errorf("%+v: it scores %d", c, got)
		}
	}
}

func TestInOrderAllowsOnlyTheNextBox(t *testing.T) {
	t.Parallel()
	const upper = "ones twos threes fours fives sixes "
	const last = "four_of_a_kind small_straight large_straight full_house choice yacht"
	for preset, want := range map[string]string{
		"clubhouse": upper + last,
		"yahtzee":   upper + "three_of_a_kind " + last,
		"yatzy":     upper + "one_pair two_pairs three_of_a_kind " + last,
	} {
		rules := must(Preset(preset))
		rules.InOrder = true
		hand := handOf("66666")
		var offered []string
		for sheet := rules.EmptySheet(); sheet.Open() != 0; {
			boxes := Boxes(rules.Turn(sheet, hand, 0).Moves())
			offered = append(offered, boxes.String())
			sheet = rules.Fill(sheet, hand, slices.Collect(boxes.All())[0])
		}
		if got := strings.Join(offered, " "); got != want {
			t.Errorf("%s offers %s", preset, got)
		}
	}
}

func TestInOrderRefusesASheetThatSkippedABox(t *testing.T) {
	t.Parallel()
	rules := must(Preset("yatzy"))
	rules.InOrder = true
	_, err := rules.Sheet(BoxesOf(FullHouse, Yacht), 0, 0, false)
	const want = "under in_order, choice cannot be filled while full_house is open; " +
		"a game at that box has these open: full_house,choice,yacht"
	if err == nil || err.Error() != want {
		t.Errorf("the error is %v", err)
	}
}

func TestAFullHousePaysANumberOrTheSum(t *testing.T) {
	t.Parallel()
	const key = "full_house_points"
	rules := must(Preset("yahtzee"))
	apply := func(value setting.Value) error {
		return HouseRuleFields().Apply(&rules, map[string]setting.Value{key: value})
	}
	for _, number := range []int{SumOfDice, 0, maxBoxPoints + 1} {
		if err := apply(setting.Value{Number: number}); err == nil || !strings.Contains(err.Error(), "1 to 100 or sum") {
			t.Errorf("%d gives the error %v", number, err)
		}
	}
	if err := errors.Join(apply(setting.Value{Words: []string{"sum"}}), rules.Check()); err != nil {
		t.Fatal(err)
	}
	if got := rules.HouseRules()[key]; got != "sum" || rules.FullHousePoints != SumOfDice {
		t.Errorf("the sum reads back as %q, and is kept as %d", got, rules.FullHousePoints)
	}
}

func TestOnlyYahtzeeHasExtraYachtPoints(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		preset  string
		joker   Joker
		points  int
		refused bool
	}{
		{preset: "yahtzee", joker: FreeJoker, points: 50},
		{preset: "yahtzee", joker: NoJoker, points: 100},
		{preset: "yahtzee", joker: NoJoker, points: 0},
		{preset: "yahtzee", joker: NoJoker, points: 50},
		{preset: "yatzy", joker: NoJoker, points: 100, refused: true},
	} {
		rules := must(Preset(c.preset))
		rules.Joker = c.joker
		rules.ExtraYachtPoints = c.points
		if err := rules.Check(); (err != nil) != c.refused {
			t.Errorf("%+v: the error is %v", c, err)
		}
	}
}
