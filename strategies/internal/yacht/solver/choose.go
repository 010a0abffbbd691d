package solver

import (
	"math"

	"fivedice/sim"
	"fivedice/sim/yacht"
)

// tieTolerance is how close two values must be to tie. Equal values are common, and their rounding
// must not decide between them.
const tieTolerance = 1e-9

// MoveValues holds a value for each move.
type MoveValues = [moveSlots]float64

// Values sets the value of each of the turn's moves: the expected points still to come, with those of
// this turn. The turn's sheet must be one that can follow the start.
func (s *Solution) Values(turn *yacht.Turn, values *MoveValues) {
	s.valuesWithBonus(turn, values)
	earned := float64(s.bonusFor(turn.Sheet().Upper()))
	for move := range turn.Moves().All() {
		values[move] -= earned
	}
}

// valuesWithBonus is Values with an earned bonus still counted, as the states count it. These are the
// very numbers from which the decision table was picked, so they tie in the same way.
func (s *Solution) valuesWithBonus(turn *yacht.Turn, values *MoveValues) {
	sheet := turn.Sheet()
	hand := turn.Hand()
	key := s.keyOf(sheet)
	n := &s.nodes[key]
	state := n.stateOf(sheet.Upper())
	for move := range (turn.Moves() & yacht.Fills).All() {
		box := yacht.Box(move)
		o := outcome{
			box:        box,
			points:     turn.Points(box),
			extraBonus: s.rules.ExtraBonus(sheet.Open(), key.yachtMade(), hand),
			next:       s.keyOf(s.rules.Fill(sheet, hand, box)),
		}
		values[move] = s.row(o.next)[n.upperOf(state)+o.upperGain()] + float64(o.gain())
	}
	s.keepCache.rerollValues(turn, newCacheKey(key, state, 0), values)
}

// bestMove works out the best of a turn's moves.
func (s *Solution) bestMove(turn *yacht.Turn) sim.Move {
	var values MoveValues
	s.valuesWithBonus(turn, &values)
	return Best(turn.Moves(), &values)
}

// Best returns the move of the highest value, among at least one. Values within 1e-9 tie, and ties go
// to the lowest move: filling a box, then keeping more dice, then higher faces.
func Best(among sim.Moves, values *MoveValues) sim.Move {
	tied := Tied(among, values)
	if tied&yacht.Fills != 0 {
		// The evaluator picks the best box before it looks at rerolls, and this must agree with it.
		tied = Tied(among&yacht.Fills, values)
	}
	return tied.First()
}

// Tied returns the moves within 1e-9 of the highest value.
func Tied(among sim.Moves, values *MoveValues) sim.Moves {
	highest := math.Inf(-1)
	for move := range among.All() {
		highest = max(highest, values[move])
	}
	var tied sim.Moves
	for move := range among.All() {
		if values[move] >= highest-tieTolerance {
			tied |= 1 << move
		}
	}
	return tied
}
