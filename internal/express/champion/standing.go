package champion

import (
	"math"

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

// settle sets over from the sheet, and keeps only the score of a game that is.
func (s *standing) settle() {
	s.over = false
	if s.sheet.Over() {
		*s = finishedOn(s.sheet.Score())
	}
}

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
	turn express.Turn
	// count is the number of options, of which the first playingOn do not stop by choice.
	count, playingOn int
	moves            [maxMoves]sim.Move
	// values holds the value of the standing after each move.
	values [maxMoves]int64
	// stays is true if the one option is no move, but to keep the standing staying.
	stays   bool
	staying standing
}

// list lists a turn's moves, with the values of those that stop.
func (o *options) list(turn *express.Turn) {
	o.turn = *turn
	o.stays = false
	o.playingOn = (turn.Moves() & express.PlayOn).Len()
	count := 0
	for move := range turn.Moves().All() {
		o.moves[count] = move
		if move >= express.Stop {
			o.values[count] = int64(turn.ScoreAfter(move)) * expert.Point
		}
		count++
	}
	o.count = count
}

// stay lists the one option of keeping a standing, while the others answer the throw of a turn.
func (o *options) stay(s *standing, turn *express.Turn) {
	o.turn = *turn
	o.stays = true
	o.staying = *s
	o.count = 1
	o.values[0] = s.value
}

// after returns the standing that option i leaves.
func (o *options) after(i int) (s standing) {
	o.setAfter(&s, i)
	return s
}

func (o *options) setAfter(s *standing, i int) {
	if o.stays {
		*s = o.staying
		return
	}
	s.sheet = o.turn.After(o.moves[i])
	s.value = o.values[i]
	s.settle()
}

// expertsChoice returns the option that the expert takes: the first of the highest value.
func (o *options) expertsChoice() int {
	// Which it is is unpredictable, so each index is packed below its value, where a maximum finds it without a branch.
	const last = maxMoves - 1
	best := int64(math.MinInt64)
	for i, value := range o.values[:o.count] {
		best = max(best, value*int64(maxMoves)+int64(last-i))
	}
	return last - int(best)&last
}

// scoreRange returns bounds on a player's final score, however the dice fall. They are wide, because free
// throws can go on without end: any empty row may yet cost its penalty, and any row may fill.
func (e *encoding) scoreRange(v *view) (lowest, highest int) {
	if v.over {
		return v.score, v.score
	}
	return v.score - v.emptyRows*e.rules.Penalty, e.fullSheetScore
}
