package yacht

import (
	"fmt"

	"fivedice/internal/hot"
	"fivedice/sim/dice"
)

// Sheet is what matters of one player's score sheet: the open boxes, the upper total, the score,
// and whether a yacht has been made. Sheets can be compared with ==.
//
// A game's sheets come from [Rules.EmptySheet], [Rules.Sheet] and [Rules.Fill], and are
// meant for those rules only. The zero Sheet has no open box.
type Sheet struct {
	// bits packs the four parts into one word, so that filling a box is a single addition: it
	// subtracts the box's bit, and adds the points to the upper total and the score. The box is open
	// and each field is wide enough for any game, so no field borrows from the next or carries into it.
	bits int64
}

// The fields of Sheet.bits, from the lowest bit up.
const (
	openBits  = 16
	upperBits = 8
	scoreBits = 32

	upperShift = openBits
	scoreShift = upperShift + upperBits
	yachtShift = scoreShift + scoreBits
)

func newSheet(open Boxes, upper, score int, yachtMade bool) Sheet {
	bits := int64(open) | int64(upper)<<upperShift | int64(uint32(score))<<scoreShift
	return Sheet{bits: bits | hot.OneIf[int64](yachtMade)<<yachtShift}
}

// sheetChange returns what writing points in an open box adds to Sheet.bits, without any bonus.
func sheetChange(box Box, points int) int64 {
	change := int64(points)<<scoreShift - int64(BoxesOf(box))
	if box.isUpper() {
		change += int64(points) << upperShift
	}
	if box == Yacht && points > 0 {
		change += 1 << yachtShift
	}
	return change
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

// EmptySheet returns the sheet at the start of a game. The rules must come from [Preset].
func (r *Rules) EmptySheet() Sheet { return newSheet(r.Boxes(), 0, 0, false) }

// Fill returns the sheet after a hand has gone in a box, with any bonus that this earns.
// The box must be one that [Rules.Fillable] gives for the sheet and the hand.
func (r *Rules) Fill(s Sheet, hand dice.Hand, box Box) Sheet {
	points := r.Points(s.Open(), hand, box)
	upper := s.Upper() + points*hot.OneIf[int](box.isUpper())
	reachesBonus := upper >= r.BonusAt && s.Upper() < r.BonusAt
	bonuses := r.Bonus*hot.OneIf[int](reachesBonus) + r.extraBonus(s.Open(), s.YachtMade(), hand)
	yachtMade := s.YachtMade() || box == Yacht && points > 0
	return newSheet(s.Open()&^(1<<box), upper, s.Score()+points+bonuses, yachtMade)
}
