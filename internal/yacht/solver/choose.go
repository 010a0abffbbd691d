package solver

import (
	"context"
	"math"

	"fivedice/internal/kernel"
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
	earned := float64(s.bonusFor(turn.Sheet().Upper()))
	s.valuer.each([]yacht.Turn{*turn}, everyTurn, func(_ int, withBonus *MoveValues) {
		for move := range turn.Moves().All() {
			values[move] = withBonus[move] - earned
		}
	})
}

// Losses sets losses[i] to how much more the move best[i] is worth than played[i], as Values has it. It
// values every move of a turn, so it is quickest for turns that have only those two.
func (s *Solution) Losses(turns []yacht.Turn, played, best []sim.Move, losses []float64) {
	s.valuer.each(turns, everyTurn, func(i int, withBonus *MoveValues) {
		// The bonus would cancel but for rounding, which must be that of Values.
		earned := float64(s.bonusFor(turns[i].Sheet().Upper()))
		losses[i] = (withBonus[best[i]] - earned) - (withBonus[played[i]] - earned)
	})
}

// Choose implements sim.Player. It makes the very moves of the decision table, but works out each turn as it comes.
func (s *Solution) Choose(_ context.Context, turns []yacht.Turn, moves []sim.Move) error {
	if len(turns) > 0 && s.table == nil {
		turns[0].AskForSmallBatches()
	}
	s.valuer.each(turns, everyTurn, func(i int, values *MoveValues) {
		moves[i] = Best(turns[i].Moves(), values)
	})
	return nil
}

// A Solution is an objective. As such its values count an earned bonus, as the states do. They are the
// very numbers from which the decision table was picked, so they tie in the same way.

func (s *Solution) cacheKeyOf(turn *yacht.Turn) cacheKey {
	sheet := turn.Sheet()
	key := s.keyOf(sheet)
	return newCacheKey(key, s.nodes[key].stateOf(sheet.Upper()), 0)
}

func (s *Solution) fillValues(turn *yacht.Turn, values *MoveValues) {
	key := s.keyOf(turn.Sheet())
	upper := s.nodes[key].representative(turn.Sheet().Upper())
	extraBonus := s.extraBonusFor(key, turn.Hand())
	for move := range (turn.Moves() & yacht.Fills).All() {
		box := yacht.Box(move)
		points := turn.Points(box)
		next := s.rowStart(s.keyAfter(key, box, points)) + upper + upperGain(box, points)
		values[move%moveSlots] = s.stateValues[next] + s.boxValues.of(box, points+extraBonus)
	}
}

// outcomeValues first finds and prefetches all the values that it needs, most of which would miss the cache.
func (s *Solution) outcomeValues(turns []yacht.Turn, plan *sheetPlan, values []kernel.Vec, scratch *[]int) {
	indexes := (*scratch)[:0]
	for i := range turns {
		sheet := turns[i].Sheet()
		before := len(indexes)
		key := s.keyOf(sheet)
		upper := s.nodes[key].representative(sheet.Upper())
		for box := range s.fillable(sheet.Open()).All() {
			for _, points := range plan.points[box] {
				indexes = append(indexes, s.rowStart(s.keyAfter(key, box, points))+upper+upperGain(box, points))
				if leadsToOneState(box) {
					break
				}
			}
		}
		kernel.Prefetch(s.stateValues, indexes[before:])
	}
	*scratch = indexes

	for lane := range turns {
		for box := range s.fillable(turns[lane].Sheet().Open()).All() {
			ofBox := values[plan.firstOfBox[box]:][:len(plan.points[box])]
			var next float64
			for i, points := range plan.points[box] {
				if i == 0 || !leadsToOneState(box) {
					next = s.stateValues[indexes[0]]
					indexes = indexes[1:]
				}
				ofBox[i][lane%kernel.Lanes] = next + s.boxValues.of(box, points)
			}
		}
	}
}

// Best returns the move of the highest value, among at least one. None may be below -1e-9. Values within
// 1e-9 tie, and ties go to the lowest move: filling a box, then keeping more dice, then higher faces.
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
	enough := highestValue(among, values) - tieTolerance
	var tied sim.Moves
	for rest := among; rest != 0; rest &= rest - 1 {
		// Which moves tie cannot be predicted, and in this form the loop does not branch on it.
		move := rest & -rest
		if values[rest.First()%moveSlots] < enough {
			move = 0
		}
		tied |= move
	}
	return tied
}

// highestValue returns the highest value of some moves, or 0 if rounding has put them all below that.
// Numbers that are not negative compare as their bits do, and a maximum of integers is much quicker.
func highestValue(among sim.Moves, values *MoveValues) float64 {
	var highest int64
	for move := range among.All() {
		highest = max(highest, int64(math.Float64bits(values[move%moveSlots])))
	}
	return math.Float64frombits(uint64(highest))
}
