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
type memo [32][1024]choice

type choice struct {
	sheet express.Sheet
	among uint32
	hand  dice.Hand
	move  sim.Move
}

func (m *memo) at(t *express.Turn) *choice {
	spot := t.Spot()
	return &m[uint(spot.Step())%uint(len(m))][uint(spot.Slot())%uint(len(m[0]))]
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
	count := 0
	for i := range turns {
		t := &turns[i]
		if among := t.Moves(); among&(among-1) == 0 {
			moves[i] = among.First()
		} else if known := e.memo.at(t); known.answers(t) {
			moves[i] = known.move
		} else {
			e.queueTurn(t, &e.batch[count])
			queued[count] = i
			count++
		}
		if count < len(queued) && i < len(turns)-1 {
			continue
		}
		e.flush()
		for j, at := range queued[:count] {
			t := &turns[at]
			moves[at] = m.best(t, &e.batch[j])
			*e.memo.at(t) = choice{*t.Sheet(), uint32(t.Moves()), t.Hand(), moves[at]}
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

func (m *Model) best(t *express.Turn, values *turnValues) (best sim.Move) {
	top, i := int64(math.MinInt64), 0
	for rest := t.Moves(); rest != 0; rest, i = rest&(rest-1), i+1 {
		move, value := rest.First(), values[i%len(values)]
		if move >= express.Stop {
			value = m.final(m.rules.ScoreAfter(t.Sheet(), t.Split(move)))
		}
		if value > top {
			top, best = value, move
		}
	}
	return best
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
			values[move] = float64(m.rules.ScoreAfter(t.Sheet(), t.Split(move)))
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
