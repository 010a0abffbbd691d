package yacht

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fivedice/sim"
	"fivedice/sim/dice"
)

// paperSheet is a score sheet as a person keeps it: a number in each box, totalled when asked.
type paperSheet struct {
	boxes       map[Box]int
	extraYachts int
}

func (p *paperSheet) write(rules *Rules, open Boxes, hand dice.Hand, box Box) {
	fiveAlike := hand.Count(hand.Faces()[0]) == 5
	if fiveAlike && p.boxes[Yacht] > 0 {
		p.extraYachts++
	}
	p.boxes[box] = rules.Points(open, hand, box)
}

func (p *paperSheet) totals(rules *Rules) (upper, score int) {
	for box, points := range p.boxes {
		score += points
		if box <= Sixes {
			upper += points
		}
	}
	if upper >= rules.BonusAt {
		score += rules.Bonus
	}
	return upper, score + rules.ExtraYachtPoints*p.extraYachts
}

func TestASheetAgreesWithARecountAfterAnyLegalPlay(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		rules := drawRules(t)
		paper := paperSheet{boxes: map[Box]int{}}
		sheet := rules.EmptySheet()
		for open := rules.Boxes(); open != 0; {
			hand := drawHand(t)
			box := drawBox(t, rules, sheet, hand)
			paper.write(rules, open, hand, box)
			open &^= BoxesOf(box)
			sheet = rules.Fill(sheet, hand, box)

			upper, score := paper.totals(rules)
			made := paper.boxes[Yacht] > 0
			if sheet.Open() != open || sheet.Upper() != upper ||
				sheet.Score() != score || sheet.YachtMade() != made {
				t.Fatalf("the sheet is %v; want %v open, upper %d, score %d, yacht %v",
					sheet, open, upper, score, made)
			}
		}
	})
}

func TestTheSheetOfARealGameReadsBack(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		rules := drawRules(t)
		sheet := drawSheet(t, rules, rules.Boxes().Len())
		again, err := rules.Sheet(sheet.Open(), sheet.Upper(), sheet.Score(), sheet.YachtMade())
		if err != nil || again != sheet {
			t.Fatalf("%v reads back as %v, %v", sheet, again, err)
		}
	})
}

func TestFillingManySheetsAgreesWithFill(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		rules := drawRules(t)
		var (
			sheets, want []Sheet
			hands        []dice.Hand
			moves        []sim.Move
			wantTotals   [boxSlots]struct{ points, zeros int }
		)
		for range rapid.IntRange(1, 8).Draw(t, "games") {
			sheet := drawSheet(t, rules, rules.Boxes().Len())
			hand := drawHand(t)
			box := drawBox(t, rules, sheet, hand)
			sheets = append(sheets, sheet)
			hands = append(hands, hand)
			moves = append(moves, sim.Move(box))

			want = append(want, rules.Fill(sheet, hand, box))
			points := rules.Points(sheet.Open(), hand, box)
			wantTotals[box].points += points
			if points == 0 {
				wantTotals[box].zeros++
			}
		}

		filler := newBoxFiller(rules)
		fillBoxes(filler, sheets, hands, moves)
		for i := range sheets {
			if sheets[i] != want[i] {
				t.Fatalf("%v in %v gives %v, want %v", hands[i], Box(moves[i]), sheets[i], want[i])
			}
		}
		for box, want := range wantTotals {
			if got := filler.written()[box]; got.points != want.points || got.zeros != want.zeros {
				t.Fatalf("%v has %d points and %d zeros, want %v", Box(box), got.points, got.zeros, want)
			}
		}
	})
}

func TestImpossibleSheetsGetTheReason(t *testing.T) {
	t.Parallel()
	rules := must(Preset("clubhouse"))
	all := rules.Boxes()
	for _, c := range []struct {
		open         Boxes
		upper, score int
		yachtMade    bool
		reason       string
	}{
		{open: 0, reason: "the game is over"},
		{open: BoxesOf(OnePair), reason: "has no box one_pair"},
		{open: all, score: 50, yachtMade: true, reason: "no yacht has been made"},
		{open: all, upper: 3, score: 3, reason: "upper total is 0"},
		{open: all &^ BoxesOf(Sixes), upper: 7, score: 7, reason: "cannot total 7"},
		{open: all &^ BoxesOf(Sixes), upper: 36, score: 36, reason: "cannot total 36"},
		{open: BoxesOf(Choice), upper: -1, reason: "cannot total -1"},
		{open: BoxesOf(Choice), upper: 106, score: 141, reason: "cannot total 106"},
		{open: BoxesOf(Choice), upper: 63, score: 70, reason: "come to 98"},
		{open: all &^ BoxesOf(Choice), score: 31, reason: "at most 30"},
		{open: all &^ BoxesOf(Yacht), score: 51, reason: "at most 50"},
	} {
		_, err := rules.Sheet(c.open, c.upper, c.score, c.yachtMade)
		if err == nil || !strings.Contains(err.Error(), c.reason) {
			t.Errorf("%+v: %v", c, err)
		}
	}
}
