package yacht

import (
	"fivedice/sim"
	"fivedice/sim/dice"
)

// scoring is a rule set laid out for filling boxes quickly, and what has been filled in a block of games.
type scoring struct {
	fills   [256 * 16]fill // by hand and box
	bonuses [256]int64     // by upper total, as an addition to a sheet
	// fiveAlike sums, by box, the fills whose points depend on the sheet.
	fiveAlike [16]boxTotals
}

type fill struct {
	// change is added to a sheet. It is 0 for five alike.
	change int32
	count  int32
}

func newScoring(r *Rules) *scoring {
	s := new(scoring)
	for upper := r.BonusAt; upper < len(s.bonuses); upper++ {
		s.bonuses[upper] = int64(r.Bonus) << scoreShift
	}
	for hand, scores := range &r.preset.points {
		for box, points := range scores {
			if scores[Yacht] == 0 {
				s.fills[hand*16+box].change = int32(newSheet(0, int(points)*one(Box(box) <= Sixes), int(points), false).bits - 1<<box)
			}
		}
	}
	return s
}

// fillBoxes is Rules.Fill for many games. It leaves five alike to that.
func fillBoxes[M sim.Move | byte](p *place, sheets []Sheet, hands []dice.Hand, moves []M) {
	hands, moves = hands[:len(sheets)], moves[:len(sheets)]
	table, rare := p.scoring, false
	for i, before := range sheets {
		f := &table.fills[uint(hands[i])*16+uint(moves[i])%16]
		after := Sheet{before.bits + int64(f.change)}
		sheets[i].bits = after.bits + table.bonuses[after.Upper()] - table.bonuses[before.Upper()]
		f.count++
		rare = rare || after == before
	}
	for i := 0; rare && i < len(sheets); i++ {
		if box := Box(moves[i] % 16); sheets[i].Open().Has(box) {
			p.fiveAlike[box].add(p.rules.Points(sheets[i].Open(), hands[i], box), 1)
			sheets[i] = p.rules.Fill(sheets[i], hands[i], box)
		}
	}
}

// takeTotals returns what has been written in each box, and starts afresh.
func (p *place) takeTotals() [16]boxTotals {
	totals := p.fiveAlike
	for hand, scores := range &p.rules.preset.points {
		for box, points := range scores {
			f := &p.fills[hand*16+box]
			totals[box].add(int(points), int(f.count)*one(f.change != 0))
			f.count = 0
		}
	}
	p.fiveAlike = [16]boxTotals{}
	return totals
}
