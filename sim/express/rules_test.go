package express_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fivedice/sim/dice"
	"fivedice/sim/express"
)

// paper is a sheet kept as a person would, straight from the rules.
type paper struct {
	rows  [13]int
	fifth map[int]int
}

func (p *paper) score(rules *express.Rules) (score int) {
	for sum := 2; sum <= 12; sum++ {
		if marks := p.rows[sum]; marks >= 5 {
			score += (marks - 5) * rules.Points[sum-2]
		} else if marks > 0 {
			score -= rules.Penalty
		}
	}
	return score
}

func (p *paper) splits(faces [5]int, boxed bool) map[express.Split]bool {
	allowed := slices.DeleteFunc(slices.Clone(faces[:]), func(face int) bool {
		if len(p.fifth) == 3 {
			return p.fifth[face] == 0
		}
		return boxed && p.fifth[face] > 0
	})
	splits := map[express.Split]bool{}
	for aside, face := range faces {
		if len(allowed) > 0 && !slices.Contains(allowed, face) {
			continue
		}
		if len(allowed) == 0 && len(p.fifth) == 3 {
			face = 0
		}
		r := slices.Delete(slices.Clone(faces[:]), aside, aside+1)
		for _, sums := range [][2]int{{r[0] + r[1], r[2] + r[3]}, {r[0] + r[2], r[1] + r[3]}, {r[0] + r[3], r[1] + r[2]}} {
			splits[express.NewSplit(face, sums[0], sums[1])] = true
		}
	}
	return splits
}

func (p *paper) mark(split express.Split) {
	for _, sum := range []int{split.Low(), split.High()} {
		p.rows[sum] = min(10, p.rows[sum]+1)
	}
	if split.Fifth() != 0 {
		p.fifth[split.Fifth()]++
	}
}

func TestRandomGamesFollowThePlainRules(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for game := range 2000 {
		rules, _ := express.Preset(express.Presets()[game%2])
		if game%3 == 0 {
			rules.Track, rules.Penalty, rules.Points[random.IntN(11)] = 1+random.IntN(20), random.IntN(400), random.IntN(200)
		}
		p, sheet := paper{fifth: map[int]int{}}, express.Sheet{}
		for !sheet.Over() {
			turn := rules.Turn(sheet, dice.Throw(random.IntN(dice.Throws)).Hand())
			moves, offered := slices.Collect(turn.Moves().All()), map[express.Split]bool{}
			for _, m := range moves {
				offered[turn.Split(m)] = true
			}
			if want := p.splits(turn.Hand().Faces(), rules.Name() == "boxed"); !maps.Equal(offered, want) || len(moves) != len(want) {
				t.Fatalf("%s at %v: %d moves, %v; want %v", rules.Name(), turn, len(moves), offered, want)
			}
			move := moves[random.IntN(len(moves))]
			split := turn.Split(move)
			p.mark(split)
			sheet = turn.After(move)
			if sheet.Score() != p.score(&rules) || rules.ScoreAfter(turn.Sheet(), split) != sheet.Score() || turn.ScoreAfter(move) != sheet.Score() || sheet.Over() != (p.fifth[split.Fifth()] == rules.Track) {
				t.Fatalf("%v at %v: score %d, over %v; want score %d", split, turn, sheet.Score(), sheet.Over(), p.score(&rules))
			}
			checkReadsBack(t, &rules, &p, sheet)
		}
	}
}

func checkReadsBack(t *testing.T, rules *express.Rules, p *paper, sheet express.Sheet) {
	t.Helper()
	var fifth [6]int
	for face, marks := range p.fifth {
		fifth[face-1] = marks
	}
	if again, err := rules.Sheet([11]int(p.rows[2:]), fifth); !sheet.Over() && (err != nil || again != sheet) {
		t.Fatalf("the sheet %v of a real game reads back as %v, %v", &sheet, &again, err)
	}
}

func TestImpossibleSheetsGetTheReason(t *testing.T) {
	rules, _ := express.Preset("standard")
	for _, c := range []struct {
		rows   [11]int
		fifth  [6]int
		reason string
	}{
		{[11]int{11}, [6]int{}, "row 2 has 11 marks"},
		{[11]int{8, 8}, [6]int{8}, "the game is over"},
		{[11]int{4, 4}, [6]int{1, 1, 1, 1}, "at most 3"},
		{[11]int{4}, [6]int{1}, "no throw is free"},
		{[11]int{2}, [6]int{2}, "at least 4"},
		{[11]int{4, 3}, [6]int{1, 1, 1}, "no row is full"},
	} {
		if _, err := rules.Sheet(c.rows, c.fifth); err == nil || !strings.Contains(err.Error(), c.reason) {
			t.Errorf("rows %v, fifth %v: %v; want %q", c.rows, c.fifth, err, c.reason)
		}
	}
}
