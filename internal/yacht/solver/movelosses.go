package solver

import (
	"math"
	"sync"

	"fivedice/sim/yacht"
)

// wholeTurns holds the slices into which MoveLosses copies its turns, so that games allocate none.
var wholeTurns = sync.Pool{New: func() any { return new([]yacht.Turn) }}

// MoveLosses sets losses[i][m] to how much less the move m of turns[i] is worth than the best one. It does
// so for all the legal moves, also of a turn that has been narrowed to fewer. The sheets must be ones that
// can follow the start.
//
// A move that ties for best loses exactly 0. Other losses are rounded to nine decimals, which is the
// tolerance of a tie. So a loss of just 5 points is 5, and neither a hair more nor less.
func (s *Solution) MoveLosses(turns []*yacht.Turn, losses []MoveValues) {
	const stepsPerPoint = 1 / tieTolerance
	scratch := wholeTurns.Get().(*[]yacht.Turn)
	defer wholeTurns.Put(scratch)
	whole := (*scratch)[:0]
	for _, turn := range turns {
		whole = append(whole, turn.At(turn.Sheet(), turn.Hand(), turn.Rerolls()))
	}
	*scratch = whole

	s.valuer.each(whole, everyTurn, func(i int, values *MoveValues) {
		legal := whole[i].Moves()
		best := highestValue(legal, values)
		tiedFrom := best - tieTolerance
		for move := range legal.All() {
			loss := 0.0
			if values[move] < tiedFrom {
				loss = math.RoundToEven(float64((best-values[move])*stepsPerPoint)) / stepsPerPoint
			}
			losses[i][move] = loss
		}
	})
}
