package yacht

import (
	"encoding/csv"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fivedice/sim/dice"
)

func hand(t *testing.T, digits string) dice.Hand {
	t.Helper()
	var faces []int
	for _, digit := range digits {
		faces = append(faces, int(digit-'0'))
	}
	h, err := dice.HandOf(faces...)
	if err != nil {
		t.Fatal(err)
	}
	return h
}

func TestClassicScoringCases(t *testing.T) {
	data, err := os.ReadFile("testdata/classic-scoring.csv")
	reader := csv.NewReader(strings.NewReader(strings.NewReplacer("little_", "small_", "big_", "large_").Replace(string(data))))
	reader.Comment = '#'
	rows, _ := reader.ReadAll()
	if err != nil || len(rows) != 30 {
		t.Fatalf("%d rows, %v", len(rows), err)
	}
	rules, _ := Preset("classic")
	for _, row := range rows[1:] {
		box := Box(slices.Index(boxNames[:], row[1]))
		if got := rules.Points(rules.Boxes(), hand(t, row[0]), box); strconv.Itoa(got) != row[2] {
			t.Errorf("%s in %s scores %d, want %s", row[0], box, got, row[2])
		}
	}
}

func TestWhereThePresetsDiffer(t *testing.T) {
	const absent = -1
	for _, c := range []struct {
		dice string
		box  Box
		want [4]int // clubhouse, classic, yahtzee, yatzy
	}{
		{"33556", OnePair, [4]int{absent, absent, absent, 10}},
		{"33555", TwoPairs, [4]int{absent, absent, absent, 16}},
		{"35555", TwoPairs, [4]int{absent, absent, absent, 0}},
		{"12555", ThreeOfAKind, [4]int{absent, absent, 18, 15}},
		{"25555", FourOfAKind, [4]int{22, 20, 22, 20}},
		{"22555", FullHouse, [4]int{19, 19, 25, 19}},
		{"55555", FullHouse, [4]int{25, 0, 0, 0}},
		{"13456", SmallStraight, [4]int{15, 0, 30, 0}},
		{"12345", SmallStraight, [4]int{15, 30, 30, 15}},
		{"12345", LargeStraight, [4]int{30, 0, 40, 0}},
		{"23456", LargeStraight, [4]int{30, 30, 40, 20}},
	} {
		for i, name := range Presets() {
			rules, _ := Preset(name)
			got := absent
			if rules.Boxes().Has(c.box) {
				got = rules.Points(rules.Boxes(), hand(t, c.dice), c.box)
			}
			if got != c.want[i] {
				t.Errorf("%s: %s in %s scores %d, want %d", name, c.dice, c.box, got, c.want[i])
			}
		}
	}
}

func TestJokers(t *testing.T) {
	for _, c := range []struct {
		joker          Joker
		open, fillable Boxes
		made           bool
		box            Box
		gain           int
	}{
		{ForcedJoker, BoxesOf(Ones, LargeStraight), BoxesOf(LargeStraight), true, LargeStraight, 140},
		{ForcedJoker, BoxesOf(Ones, LargeStraight), BoxesOf(LargeStraight), false, LargeStraight, 40},
		{ForcedJoker, BoxesOf(Threes, LargeStraight), BoxesOf(Threes), true, Threes, 115},
		{ForcedJoker, BoxesOf(Ones, Twos), BoxesOf(Ones, Twos), true, Ones, 100},
		{FreeJoker, BoxesOf(Ones, LargeStraight), BoxesOf(Ones, LargeStraight), true, LargeStraight, 140},
		{FreeJoker, BoxesOf(Threes, LargeStraight), BoxesOf(Threes, LargeStraight), true, LargeStraight, 100},
		{NoJoker, BoxesOf(Ones, LargeStraight), BoxesOf(Ones, LargeStraight), true, LargeStraight, 0},
	} {
		rules, _ := Preset("yahtzee")
		rules.Joker = c.joker
		sheet, err := rules.Sheet(c.open, 0, 50, c.made)
		threes := hand(t, "33333")
		if gain := rules.Fill(sheet, threes, c.box).Score() - 50; err != nil || gain != c.gain || rules.Fillable(c.open, threes) != c.fillable {
			t.Errorf("%+v: gain %d, may fill %v, %v", c, gain, rules.Fillable(c.open, threes), err)
		}
	}
}

func TestARerollTakesTheFirstDiceOfTheNextThrow(t *testing.T) {
	for h := range dice.Hand(dice.Hands) {
		for m := range Rerolls(h).All() {
			kept := Keep(h, m)
			for throw := dice.Throw(h % 7); throw < dice.Throws; throw += 7 {
				faces, got := throw.Faces(), rerolls.complete(rerolls.completion(h, m), throw)
				copy(faces[5-len(kept):], kept)
				if want, _ := dice.HandOf(faces[:]...); got != want {
					t.Fatalf("keeping %v with %v gives %v", kept, throw.Faces(), got)
				}
			}
		}
	}
}

func TestImpossibleSheetsGetTheReason(t *testing.T) {
	rules, _ := Preset("clubhouse")
	all := rules.Boxes()
	for _, c := range []struct {
		open         Boxes
		upper, score int
		made         bool
		reason       string
	}{
		{0, 0, 0, false, "the game is over"},
		{BoxesOf(OnePair), 0, 0, false, "has no box one_pair"},
		{all, 0, 50, true, "no yacht has been made"},
		{all, 3, 3, false, "upper total is 0"},
		{all &^ BoxesOf(Sixes), 7, 7, false, "cannot total 7"},
		{BoxesOf(Choice), 63, 70, false, "come to 98"},
		{all &^ BoxesOf(Choice), 0, 31, false, "at most 30"},
	} {
		if _, err := rules.Sheet(c.open, c.upper, c.score, c.made); err == nil || !strings.Contains(err.Error(), c.reason) {
			t.Errorf("%+v: %v", c, err)
		}
	}
}
