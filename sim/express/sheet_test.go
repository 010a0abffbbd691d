package express_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

// paperSheet is a sheet kept as a person would, straight from the rules.
type paperSheet struct {
	rules *express.Rules
	rows  [13]int     // marks by sum
	fifth map[int]int // marks by face, for the faces in use
}

func newPaperSheet(rules *express.Rules) *paperSheet {
	return &paperSheet{rules: rules, fifth: map[int]int{}}
}

func (p *paperSheet) score() int {
	score := 0
	for sum := 2; sum <= 12; sum++ {
		marks := p.rows[sum]
		if marks >= 5 {
			score += (marks - 5) * p.rules.Points[sum-2]
		} else if marks > 0 {
			score -= p.rules.Penalty
		}
	}
	return score
}

// legalSplits returns the set of splits that a throw allows.
func (p *paperSheet) legalSplits(faces [5]int) map[express.Split]bool {
	isWanted := func(face int) bool {
		if len(p.fifth) == 3 {
			return p.fifth[face] > 0
		}
		return p.rules.Name() != "boxed" || p.fifth[face] == 0
	}
	anyWanted := slices.ContainsFunc(faces[:], isWanted)
	isFree := !anyWanted && len(p.fifth) == 3

	splits := map[express.Split]bool{}
	for aside, fifth := range faces {
		if anyWanted && !isWanted(fifth) {
			continue
		}
		if isFree {
			fifth = 0
		}
		rest := slices.Concat(faces[:aside], faces[aside+1:])
		splits[express.NewSplit(fifth, rest[0]+rest[1], rest[2]+rest[3])] = true
		splits[express.NewSplit(fifth, rest[0]+rest[2], rest[1]+rest[3])] = true
		splits[express.NewSplit(fifth, rest[0]+rest[3], rest[1]+rest[2])] = true
	}
	return splits
}

// mark marks a split, and reports whether that ends the game.
func (p *paperSheet) mark(split express.Split) (over bool) {
	for _, sum := range []int{split.Low(), split.High()} {
		p.rows[sum] = min(10, p.rows[sum]+1)
	}
	if split.Fifth() == 0 {
		return false
	}
	p.fifth[split.Fifth()]++
	return p.fifth[split.Fifth()] == p.rules.Track
}

// checkOffer checks that a turn offers each legal split once.
func checkOffer(t rapid.TB, paper *paperSheet, turn *express.Turn) {
	playOn := turn.Moves() & express.PlayOn
	offered := map[express.Split]bool{}
	for move := range playOn.All() {
		offered[turn.Split(move)] = true
	}
	want := paper.legalSplits(turn.Hand().Faces())
	if !maps.Equal(offered, want) || playOn.Len() != len(want) {
		t.Fatalf("%s at %v: %d moves, %v; want %v", paper.rules.Name(), turn, playOn.Len(), offered, want)
	}
	wantMoves := playOn
	if paper.rules.MayStop {
		wantMoves |= playOn << express.Stop
	}
	if turn.Moves() != wantMoves {
		t.Fatalf("at %v the moves are %b, want %b", turn, turn.Moves(), wantMoves)
	}
}

// checkMove plays a move on paper, and checks every way that the package has to play or value it.
func checkMove(t rapid.TB, paper *paperSheet, turn *express.Turn, move sim.Move) express.Sheet {
	split := turn.Split(move)
	over := paper.mark(split)
	want := paper.score()

	after := turn.After(move)
	if after.Score() != want || after.Over() != over {
		t.Fatalf("%v at %v: score %d, over %v; want %d, %v", split, turn, after.Score(), after.Over(), want, over)
	}
	if got := turn.ScoreAfter(move); got != want {
		t.Fatalf("%v at %v: the turn foresees %d, want %d", split, turn, got, want)
	}
	if got := paper.rules.ScoreAfter(turn.Sheet(), split); got != want {
		t.Fatalf("%v at %v: the rules foresee %d, want %d", split, turn, got, want)
	}
	played := *turn.Sheet()
	paper.rules.Play(&played, split)
	if played != after {
		t.Fatalf("%v at %v: the rules give %v, the turn %v", split, turn, &played, &after)
	}
	if paper.rules.MayStop {
		stopped := turn.After(move + express.Stop)
		if !stopped.Over() || stopped.Score() != want {
			t.Fatalf("%v at %v: stopping leaves score %d, over %v", split, turn, stopped.Score(), stopped.Over())
		}
	}
	return after
}

// checkReadsBack checks that the marks of a game in progress make the same sheet again.
func checkReadsBack(t rapid.TB, paper *paperSheet, sheet express.Sheet) {
	var fifth [6]int
	for face, marks := range paper.fifth {
		fifth[face-1] = marks
	}
	again, err := paper.rules.Sheet([express.Rows]int(paper.rows[2:]), fifth)
	if err != nil || again != sheet {
		t.Fatalf("the sheet %v of a real game reads back as %v, %v", &sheet, &again, err)
	}
}

// checkRowCounts checks what a sheet says of its rows, against a count of them.
func checkRowCounts(t rapid.TB, paper *paperSheet, sheet *express.Sheet) {
	for _, least := range []int{0, 1, 4, 5, 10, 11, 127} {
		var want uint16
		for sum := 2; sum <= 12; sum++ {
			if paper.rows[sum] >= least {
				want |= 1 << sum
			}
		}
		if got := sheet.RowsWith(least); got != want {
			t.Fatalf("%v: the rows with %d marks are %b, want %b", sheet, least, got, want)
		}
	}
	used, short := 0, 0
	for _, marks := range paper.rows {
		if marks > 0 {
			used++
		}
		if marks > 0 && marks < 5 {
			short++
		}
	}
	if sheet.RowsUsed() != used || sheet.Penalties() != short {
		t.Fatalf("%v: %d rows used, %d penalties; want %d, %d",
			sheet, sheet.RowsUsed(), sheet.Penalties(), used, short)
	}
}

// checkRandomGame plays a game of random throws and moves, beside a paper sheet.
func checkRandomGame(t rapid.TB, rules *express.Rules, random *rand.Rand) {
	paper := newPaperSheet(rules)
	var sheet express.Sheet
	turn := rules.Turn(sheet, 0)
	for !sheet.Over() {
		checkReadsBack(t, paper, sheet)
		turn = turn.At(sheet, dice.Throw(random.IntN(dice.Throws)).Hand())
		checkOffer(t, paper, &turn)
		moves := slices.Collect((turn.Moves() & express.PlayOn).All())
		sheet = checkMove(t, paper, &turn, moves[random.IntN(len(moves))])
		checkRowCounts(t, paper, &sheet)
	}
}

func TestRandomGamesFollowThePlainRules(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		rules := drawRules(t)
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 1))
		for range 20 {
			checkRandomGame(t, rules, random)
		}
	})
}

func TestImpossibleSheetsGetTheReason(t *testing.T) {
	t.Parallel()
	rules := must(express.Preset("standard"))
	for _, c := range []struct {
		rows   [11]int
		fifth  [6]int
		reason string
	}{
		{rows: [11]int{11}, reason: "row 2 has 11 marks"},
		{rows: [11]int{8, 8}, fifth: [6]int{8}, reason: "the game is over"},
		{rows: [11]int{9, 9}, fifth: [6]int{9}, reason: "its track holds 0 to 8"},
		{rows: [11]int{4, 4}, fifth: [6]int{1, 1, 1, 1}, reason: "at most 3"},
		{rows: [11]int{4}, fifth: [6]int{1}, reason: "no throw is free"},
		{rows: [11]int{2}, fifth: [6]int{2}, reason: "at least 4"},
		{rows: [11]int{4, 3}, fifth: [6]int{1, 1, 1}, reason: "no row is full"},
	} {
		_, err := rules.Sheet(c.rows, c.fifth)
		if err == nil || !strings.Contains(err.Error(), c.reason) {
			t.Errorf("rows %v, fifth %v: %v; want %q", c.rows, c.fifth, err, c.reason)
		}
	}
}
