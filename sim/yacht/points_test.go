package yacht

import (
	"encoding/csv"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestClassicScoringCases(t *testing.T) {
	t.Parallel()
	// The file has other names for the straights.
	rename := strings.NewReplacer("little_", "small_", "big_", "large_")
	text := rename.Replace(string(must(os.ReadFile("testdata/classic-scoring.csv"))))
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comment = '#'
	rows := must(reader.ReadAll())
	if len(rows) != 30 {
		t.Fatalf("the file has %d rows, want a heading and 29 cases", len(rows))
	}
	rules := must(Preset("classic"))
	for _, row := range rows[1:] {
		digits, boxName, want := row[0], row[1], row[2]
		box := Box(slices.Index(boxNames[:], boxName))
		if got := rules.Points(rules.Boxes(), handOf(digits), box); strconv.Itoa(got) != want {
			t.Errorf("%s in %s scores %d, want %s", digits, box, got, want)
		}
	}
}

func TestWhereThePresetsDiffer(t *testing.T) {
	t.Parallel()
	const absent = -1
	for _, c := range []struct {
		dice string
		box  Box
		want [4]int // clubhouse, classic, yahtzee, yatzy
	}{
		{dice: "33556", box: OnePair, want: [4]int{absent, absent, absent, 10}},
		{dice: "33555", box: TwoPairs, want: [4]int{absent, absent, absent, 16}},
		{dice: "35555", box: TwoPairs, want: [4]int{absent, absent, absent, 0}},
		{dice: "12555", box: ThreeOfAKind, want: [4]int{absent, absent, 18, 15}},
		{dice: "25555", box: FourOfAKind, want: [4]int{22, 20, 22, 20}},
		{dice: "22555", box: FullHouse, want: [4]int{19, 19, 25, 19}},
		{dice: "55555", box: FullHouse, want: [4]int{25, 0, 0, 0}},
		{dice: "13456", box: SmallStraight, want: [4]int{15, 0, 30, 0}},
		{dice: "12345", box: SmallStraight, want: [4]int{15, 30, 30, 15}},
		{dice: "12345", box: LargeStraight, want: [4]int{30, 0, 40, 0}},
		{dice: "23456", box: LargeStraight, want: [4]int{30, 30, 40, 20}},
	} {
		for i, name := range Presets() {
			rules := must(Preset(name))
			got := absent
			if rules.Boxes().Has(c.box) {
				got = rules.Points(rules.Boxes(), handOf(c.dice), c.box)
			}
			if got != c.want[i] {
				t.Errorf("%s: %s in %s scores %d, want %d", name, c.dice, c.box, got, c.want[i])
			}
		}
	}
}

func TestJokers(t *testing.T) {
	t.Parallel()
	const straight, scoreBefore = LargeStraight, 50
	threes := handOf("33333")
	ownBoxFilled := BoxesOf(Ones, straight)
	ownBoxOpen := BoxesOf(Threes, straight)
	onlyUpperOpen := BoxesOf(Ones, Twos)
	for _, c := range []struct {
		joker     Joker
		open      Boxes
		yachtZero bool // the yacht box holds 0
		fillable  Boxes
		box       Box
		gain      int
	}{
		{joker: ForcedJoker, open: ownBoxFilled, fillable: BoxesOf(straight), box: straight, gain: 140},
		{
			joker: ForcedJoker, open: ownBoxFilled, yachtZero: true,
			fillable: BoxesOf(straight), box: straight, gain: 40,
		},
		{joker: ForcedJoker, open: ownBoxOpen, fillable: BoxesOf(Threes), box: Threes, gain: 115},
		{joker: ForcedJoker, open: onlyUpperOpen, fillable: onlyUpperOpen, box: Ones, gain: 100},
		{joker: FreeJoker, open: ownBoxFilled, fillable: ownBoxFilled, box: straight, gain: 140},
		{joker: FreeJoker, open: ownBoxOpen, fillable: ownBoxOpen, box: straight, gain: 100},
		{joker: NoJoker, open: ownBoxFilled, fillable: ownBoxFilled, box: straight, gain: 100},
	} {
		rules := must(Preset("yahtzee"))
		rules.Joker = c.joker
		sheet := must(rules.Sheet(c.open, 0, scoreBefore, !c.yachtZero))
		if got := rules.Fillable(c.open, threes); got != c.fillable {
			t.Errorf("%+v: may fill %v", c, got)
		}
		if got := rules.Fill(sheet, threes, c.box).Score() - scoreBefore; got != c.gain {
			t.Errorf("%+v: gains %d", c, got)
		}
	}
}
