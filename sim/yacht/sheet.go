package yacht

import (
	"errors"
	"fmt"
	"math/big"

	"fivedice/sim/dice"
)

// Sheet is what matters of one player's score sheet.
type Sheet struct {
	// bits has the open boxes lowest, so that filling one is a single addition.
	bits int64
}

const upperShift, scoreShift, yachtShift = 16, 24, 56

func newSheet(open Boxes, upper, score int, yachtMade bool) Sheet {
	return Sheet{int64(open) | int64(upper)<<upperShift | int64(score)<<scoreShift | int64(one(yachtMade))<<yachtShift}
}

// Open returns the boxes still to fill.
func (s Sheet) Open() Boxes { return Boxes(s.bits) }

// Upper returns the total of the upper boxes, without the bonus.
func (s Sheet) Upper() int { return int(uint8(s.bits >> upperShift)) }

// YachtMade reports whether the yacht box holds its points.
func (s Sheet) YachtMade() bool { return s.bits>>yachtShift != 0 }

// Score returns the points so far, earned bonuses included.
func (s Sheet) Score() int { return int(int32(s.bits >> scoreShift)) }

// String gives the sheet as the flags of the advise command.
func (s Sheet) String() string {
	text := fmt.Sprintf("--open %s --upper %d --score %d", s.Open(), s.Upper(), s.Score())
	if s.YachtMade() {
		text += " --yacht-made"
	}
	return text
}

// EmptySheet returns the sheet at the start of a game.
func (r *Rules) EmptySheet() Sheet { return newSheet(r.Boxes(), 0, 0, false) }

// LeastScore returns the lowest score that a sheet with this upper total can show.
func (r *Rules) LeastScore(upper int, yachtMade bool) int {
	score := upper
	if upper >= r.BonusAt {
		score += r.Bonus
	}
	if yachtMade {
		score += r.YachtPoints
	}
	return score
}

// Sheet returns the sheet of a game in progress, or says why no game could have left it so.
func (r *Rules) Sheet(open Boxes, upper, score int, yachtMade bool) (Sheet, error) {
	filled := r.Boxes() &^ open
	switch least := r.LeastScore(upper, yachtMade); {
	case open == 0:
		return Sheet{}, errors.New("no box is open, so the game is over")
	case open&^r.Boxes() != 0:
		return Sheet{}, fmt.Errorf("%s has no box %s", r.Name(), open&^r.Boxes())
	case yachtMade && open.Has(Yacht):
		return Sheet{}, errors.New("the yacht box is open, so no yacht has been made")
	case upper < 0 || upperTotals(open).Bit(upper) == 0:
		if filled&Upper == 0 {
			return Sheet{}, fmt.Errorf("every upper box is open, so the upper total is 0, not %d", upper)
		}
		return Sheet{}, fmt.Errorf("the filled upper boxes (%s) cannot total %d", filled&Upper, upper)
	case score < least:
		return Sheet{}, fmt.Errorf("the score is %d, but the upper total, its bonus and the yacht come to %d", score, least)
	case score > least+r.mostFromLower(filled, yachtMade):
		return Sheet{}, fmt.Errorf("the score is %d, but the filled boxes hold at most %d", score, least+r.mostFromLower(filled, yachtMade))
	}
	return newSheet(open, upper, score, yachtMade), nil
}

// upperTotals returns the totals that the filled upper boxes can have, as set bits.
func upperTotals(open Boxes) *big.Int {
	totals := big.NewInt(1)
	for box := range (Upper &^ open).All() {
		for range 5 {
			totals.Or(totals, new(big.Int).Lsh(totals, uint(box)+1))
		}
	}
	return totals
}

// mostFromLower bounds the points of the filled lower boxes. An unmentioned yacht
// is allowed for wherever it would not change the play.
func (r *Rules) mostFromLower(filled Boxes, yachtMade bool) (most int) {
	for box := range (filled &^ Upper).All() {
		best := 0
		for hand := range dice.Hand(dice.Hands) {
			best = max(best, r.Points(0, hand, box))
		}
		if box != Yacht || !yachtMade && r.Joker == NoJoker {
			most += best
		}
	}
	if yachtMade && r.Joker != NoJoker {
		most += extraYacht * (filled.Len() - 1)
	}
	return most
}

// Fill returns the sheet after a hand has gone in an open box.
func (r *Rules) Fill(s Sheet, hand dice.Hand, box Box) Sheet {
	points := r.Points(s.Open(), hand, box)
	upper := s.Upper() + points*one(box <= Sixes)
	bonus := r.Bonus * one(upper >= r.BonusAt && s.Upper() < r.BonusAt)
	score := s.Score() + points + bonus + r.ExtraBonus(s.Open(), s.YachtMade(), hand)
	return newSheet(s.Open()&^(1<<box), upper, score, s.YachtMade() || box == Yacht && points > 0)
}

func one(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
