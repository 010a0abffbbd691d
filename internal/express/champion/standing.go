package champion

import (
	"fivedice/internal/express/expert"
	"fivedice/sim"
	"fivedice/sim/express"
)

// standing is how one player stands between two throws.
type standing struct {
	// sheet is the zero Sheet if the game is over, since only the score counts then.
	sheet express.Sheet
	over  bool
	// value is the expert's estimate of the final score or, if over, the score itself, times expert.Point.
	value int64
}

func finishedOn(score int) standing { return standing{over: true, value: int64(score) * expert.Point} }

// score returns what the player would score if its game ended now.
func (s *standing) score() int {
	if s.over {
		return int(s.value / expert.Point)
	}
	return s.sheet.Score()
}

// maxMoves is the number of Express's moves: each split, with and without stopping.
const maxMoves = int(2 * express.Stop)

// options is the ways in which one player can answer a throw, in the order of their moves.
type options struct {
	count int
	moves [maxMoves]sim.Move
	// values holds the value of the standing after each move.
	values [maxMoves]int64
	turn   express.Turn
}

// queue lists a turn's moves. Their values are set by the valuer's next Flush.
func (o *options) queue(valuer expert.Valuer, turn *express.Turn) {
	o.turn = *turn
	o.count = 0
	var splits [express.Stop]express.Split
	for move := range (turn.Moves() & express.PlayOn).All() {
		splits[o.count] = turn.Split(move)
		o.moves[o.count] = move
		o.count++
	}
	valuer.Queue(turn.Sheet(), splits[:o.count], o.values[:o.count])
	for move := range (turn.Moves() &^ express.PlayOn).All() {
		o.moves[o.count] = move
		o.values[o.count] = int64(turn.ScoreAfter(move)) * expert.Point
		o.count++
	}
}

// after returns the standing that option i leaves.
func (o *options) after(i int) standing {
	sheet := o.turn.After(o.moves[i])
	if sheet.Over() {
		return finishedOn(sheet.Score())
	}
	return standing{sheet: sheet, value: o.values[i]}
}

// expertsChoice returns the option that the expert takes: the first of the highest value.
func (o *options) expertsChoice() int {
	best := 0
	for i, value := range o.values[:o.count] {
		if value > o.values[best] {
			best = i
		}
	}
	return best
}

// scoreRange returns bounds on a player's final score, however the dice fall. They are wide, because free
// throws can go on without end: any empty row may yet cost its penalty, and any row may fill.
func (e *encoding) scoreRange(s *standing) (lowest, highest int) {
	if s.over {
		return s.score(), s.score()
	}
	emptyRows := express.Rows - s.sheet.RowsUsed()
	return s.score() - emptyRows*e.rules.Penalty, e.fullSheetScore
}
