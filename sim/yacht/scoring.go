package yacht

import (
	"fivedice/sim"
	"fivedice/sim/dice"
)

// scoring is a rule set laid out for filling boxes quickly.
type scoring struct {
	// changes holds, by hand and box, the points and 8 bits up those for the upper total.
	changes [256][16]uint16
	bonuses [256]int32     // by upper total
	totals  [256]boxTotals // by points
}

// fiveAlike stands in changes for the hands whose points depend on the sheet.
const fiveAlike = 0xffff

func newScoring(r *Rules) *scoring {
	s := new(scoring)
	for n := range 256 {
		s.bonuses[n], s.totals[n] = int32(r.Bonus*one(n >= r.BonusAt)), totalsOf(n)
	}
	for hand, points := range &r.preset.points {
		for box, p := range points {
			if s.changes[hand][box] = uint16(p) | uint16(p)<<8*uint16(one(Box(box) <= Sixes)); points[Yacht] != 0 {
				s.changes[hand][box] = fiveAlike
			}
		}
	}
	return s
}

// fillBoxes is Rules.Fill for many games. It leaves five alike to that.
func (p *place) fillBoxes(sheets []Sheet, hands []dice.Hand, moves []sim.Move, stride int) {
	hands, moves = hands[:len(sheets)], moves[:len(sheets)]
	for i := uint(0); i < uint(len(sheets)); i += uint(stride) {
		s, box, table := &sheets[i], Box(moves[i]%16), p.scoring
		change := table.changes[hands[i]][box]
		if change == fiveAlike {
			p.fillWithFiveAlike(s, hands[i], box)
			continue
		}
		points, upper := uint8(change), s.upper+uint8(change>>8)
		s.score += int32(points) + table.bonuses[upper] - table.bonuses[s.upper]
		s.upper, s.open = upper, s.open&^(1<<box)
		p.boxes[box] += table.totals[points]
	}
}

func (p *place) fillWithFiveAlike(s *Sheet, hand dice.Hand, box Box) {
	p.boxes[box] += totalsOf(p.rules.Points(s.open, hand, box))
	*s = p.rules.Fill(*s, hand, box)
}
