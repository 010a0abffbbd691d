package solver

import (
	"sync"

	"fivedice/sim/yacht"
)

// keepCache gives the values of a turn's rerolls. It remembers the states that
// it has evaluated lately, since a game comes back to one at each roll of a turn.
type keepCache struct {
	*space
	// evaluate runs an evaluator for a sheet, and returns the lane that holds it.
	evaluate func(*evaluator, yacht.Sheet) int
	pool     sync.Pool
}

const cachedStatesLog = 12

type cachedKeeps struct {
	evaluator *evaluator
	states    [1 << cachedStatesLog]uint64
	values    [1 << cachedStatesLog][]float64
}

// values sets the value of each of the turn's rerolls. Sheets with the same state,
// which is never 0, must have the same values.
func (c *keepCache) values(t *yacht.Turn, state uint64, values *[64]float64) {
	rerolls := t.Moves() &^ yacht.Fills
	if rerolls == 0 {
		return
	}
	own, _ := c.pool.Get().(*cachedKeeps)
	if own == nil {
		own = &cachedKeeps{evaluator: c.newEvaluator()}
	}
	defer c.pool.Put(own)
	slot := state * 0x9e3779b97f4a7c15 >> (64 - cachedStatesLog)
	if own.states[slot] != state {
		own.states[slot] = state
		if own.values[slot] == nil {
			own.values[slot] = make([]float64, (c.rules.Rolls-1)*keeps)
		}
		lane, vectors := c.evaluate(own.evaluator, t.Sheet()), own.evaluator.v[keepsAt:]
		for i := range own.values[slot] {
			own.values[slot][i] = vectors[i][lane]
		}
	}
	stage, keepOf := own.values[slot][(t.Rerolls()-1)*keeps:], &sets().keepOf[t.Hand()]
	for m := range rerolls.All() {
		values[m] = stage[keepOf[m]]
	}
}
