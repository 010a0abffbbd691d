package expert

import (
	"context"
	"math"

	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

// memo keeps recent choices by step and slot. Strategies that share a model play
// the same games one after another, and until their habits part them they meet the
// same turns. An entry is checked against its turn, so a stale one does no harm.
//
// The first two throws pose so few turns that those are kept by position instead.
type memo struct {
	recent  [32][1024]choice
	opening [1 << openingLog]choice
}

const openingLog = 14

type choice struct {
	sheet express.Sheet
	among uint32
	hand  dice.Hand
	move  sim.Move
}

func (m *memo) at(t *express.Turn) *choice {
	spot := t.Spot()
	if spot.Step() > 1 {
		return &m.recent[uint(spot.Step())%uint(len(m.recent))][uint(spot.Slot())%uint(len(m.recent[0]))]
	}
	position := uint64(t.Sheet().InUse())<<24 | uint64(t.Sheet().RowsWith(1))<<8 | uint64(t.Hand())
	return &m.opening[position*0x9e3779b97f4a7c15>>(64-openingLog)]
}

// answers reports whether the choice holds for a turn with the same moves or fewer.
func (c *choice) answers(t *express.Turn) bool {
	return c.hand == t.Hand() && t.Moves()&^sim.Moves(c.among) == 0 && t.Moves().Has(c.move) && c.sheet == *t.Sheet()
}

// turnValues is the value of playing on after each of a turn's splits, in their order.
type turnValues [express.Stop]int64

func (m *Model) borrow() *evaluator {
	if e, ok := m.evaluators.Get().(*evaluator); ok {
		return e
	}
	return m.newEvaluator()
}

// Choose plays the move of the highest value, the first of them on a tie.
func (m *Model) Choose(_ context.Context, turns []express.Turn, moves []sim.Move) error {
	e := m.borrow()
	defer m.evaluators.Put(e)
	var queued [len(e.batch)]int
	var notes [len(e.batch)]*choice
	count := 0
	for i := range turns {
		t := &turns[i]
		if among := t.Moves(); among&(among-1) == 0 {
			moves[i] = among.First()
		} else if known := e.memo.at(t); known.answers(t) {
			moves[i] = known.move
		} else {
			e.queueTurn(t, &e.batch[count])
			queued[count], notes[count] = i, known
			count++
		}
		if count < len(queued) && i < len(turns)-1 {
			continue
		}
		e.flush()
		for j, at := range queued[:count] {
			t := &turns[at]
			moves[at] = m.best(t, &e.batch[j])
			c := notes[j]
			c.sheet, c.among, c.hand, c.move = *t.Sheet(), uint32(t.Moves()), t.Hand(), moves[at]
		}
		count = 0
	}
	return nil
}

func (e *evaluator) queueTurn(t *express.Turn, values *turnValues) {
	var splits [express.Stop]express.Split
	count := 0
	for rest := t.Moves() & express.PlayOn; rest != 0; rest &= rest - 1 {
		splits[count] = t.Split(rest.First())
		count++
	}
	e.queue(t.Sheet(), splits[:count], values[:count])
}

func (m *Model) best(t *express.Turn, values *turnValues) sim.Move {
	// With the move in a value's lowest bits, a maximum does it without jumps.
	const moves = 2 * express.Stop
	top, i := int64(math.MinInt64), uint(0)
	for rest := t.Moves() & express.PlayOn; rest != 0; rest, i = rest&(rest-1), i+1 {
		top = max(top, (values[i%uint(len(values))]+1)*int64(moves)-1-int64(rest.First()))
	}
	for move := range (t.Moves() &^ express.PlayOn).All() {
		top = max(top, (m.final(t.ScoreAfter(move))+1)*int64(moves)-1-int64(move))
	}
	return sim.Move(^top) % moves
}

// Values sets the value of each of the turn's moves, as the player sees it: the
// expected final score. It is for models that play for the mean.
func (m *Model) Values(t *express.Turn, values *[64]float64) {
	e := m.borrow()
	defer m.evaluators.Put(e)
	e.queueTurn(t, &e.batch[0])
	e.flush()
	i := 0
	for move := range t.Moves().All() {
		if move < express.Stop {
			values[move] = float64(e.batch[0][i]) / Point
			i++
		} else {
			values[move] = float64(t.ScoreAfter(move))
		}
	}
}

// LookAhead returns a better estimate of a sheet's expected final score than the
// network's own, by averaging that over the next throw.
func (m *Model) LookAhead(sheet *express.Sheet) float64 {
	if sheet.Over() {
		return float64(sheet.Score())
	}
	e := m.borrow()
	defer m.evaluators.Put(e)
	return float64(e.lookAhead(sheet)) / Point
}
