package solver

import (
	"math"

	"fivedice/sim"
	"fivedice/sim/yacht"
)

// within returns the best of a turn's moves.
func (s *Solution) within(t *yacht.Turn) sim.Move {
	var values [64]float64
	s.rawValues(t, &values)
	return Best(t.Moves(), &values)
}

// Values sets the value of each of the turn's moves: the expected points still to come.
func (s *Solution) Values(t *yacht.Turn, values *[64]float64) {
	s.rawValues(t, values)
	for m := range t.Moves().All() {
		values[m] -= s.earned(t.Sheet())
	}
}

// rawValues gives the very bits from which the solver picks.
func (s *Solution) rawValues(t *yacht.Turn, values *[64]float64) {
	sheet, hand := t.Sheet(), t.Hand()
	key := s.keyOf(sheet)
	n := &s.nodes[key]
	upper := int(n.low) + n.lane(sheet.Upper())
	for m := range (t.Moves() & yacht.Fills).All() {
		o := outcome{box: yacht.Box(m), points: t.Points(yacht.Box(m))}
		o.extra = s.rules.ExtraBonus(sheet.Open(), key&madeYacht != 0, hand)
		values[m] = s.row(s.keyOf(s.rules.Fill(sheet, hand, o.box)))[upper+o.upperStep()] + float64(o.points+o.extra)
	}
	s.keeps.values(t, uint64(key)<<8|uint64(upper), values)
}

// Best returns the move of the highest value. Values within 1e-9 tie, and ties go
// to the lowest move: filling a box, then keeping more dice, then higher faces.
func Best(among sim.Moves, values *[64]float64) sim.Move {
	tied := Tied(among, values)
	if tied&yacht.Fills != 0 {
		tied = Tied(among&yacht.Fills, values)
	}
	return tied.First()
}

// Tied returns the moves within 1e-9 of the highest value.
func Tied(among sim.Moves, values *[64]float64) (tied sim.Moves) {
	top := math.Inf(-1)
	for m := range among.All() {
		top = max(top, values[m])
	}
	for m := range among.All() {
		if values[m] >= top-tolerance {
			tied |= 1 << m
		}
	}
	return tied
}
