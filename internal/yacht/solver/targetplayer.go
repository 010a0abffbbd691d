package solver

import (
	"fivedice/internal/kernel"
	"fivedice/sim"
	"fivedice/sim/yacht"
)

// Player returns the player that keeps the moves with the best chance, and lets another choose among
// them. Once the target is certain or out of reach, that is all the moves. The target must be solved.
func (t *Target) Player(tieBreaker sim.Player[yacht.Turn]) sim.Player[yacht.Turn] {
	return &chancePlayer{valuer: t.valuer, isInDoubt: t.isInDoubt, tieBreaker: tieBreaker}
}

// isInDoubt reports whether the bounds on a sheet's score leave it open if the target will be reached.
func (t *Target) isInDoubt(sheet yacht.Sheet) bool {
	w := t.windowOf(t.keyOf(sheet), sheet.Upper())
	score := t.scoreWithoutBonus(sheet)
	return score >= int(w.low) && score < int(w.end)
}

// A Target is an objective, whose values are chances.

func (t *Target) cacheKeyOf(turn *yacht.Turn) cacheKey {
	sheet := turn.Sheet()
	key := t.keyOf(sheet)
	return newCacheKey(key, t.nodes[key].stateOf(sheet.Upper()), t.scoreWithoutBonus(sheet))
}

func (t *Target) fillValues(turn *yacht.Turn, values *MoveValues) {
	sheet := turn.Sheet()
	key := t.keyOf(sheet)
	score := t.scoreWithoutBonus(sheet) + t.extraBonusFor(key, turn.Hand())
	for move := range (turn.Moves() & yacht.Fills).All() {
		box := yacht.Box(move)
		points := turn.Points(box)
		w := t.windowOf(t.keyAfter(key, box, points), sheet.Upper()+upperGain(box, points))
		values[move%moveSlots] = t.chances[w.indexOf(score+points)]
	}
}

// outcomeValues first finds and prefetches all the chances that it needs, most of which would miss the cache.
func (t *Target) outcomeValues(turns []yacht.Turn, plan *sheetPlan, values []kernel.Vec, scratch *[]int) {
	states := t.listNextStates(turns, plan, scratch)
	kernel.Prefetch(t.windows, states)
	indexes := states // Those of the chances follow the states, in the same memory.
	firstChance := len(indexes)
	for lane := range turns {
		sheet := turns[lane].Sheet()
		score := t.scoreWithoutBonus(sheet)
		before := len(indexes)
		for box := range t.fillable(sheet.Open()).All() {
			var next window
			for i, points := range plan.points[box] {
				if i == 0 || !leadsToOneState(box) {
					next = t.windows[states[0]]
					states = states[1:]
				}
				indexes = append(indexes, next.indexOf(score+points))
			}
		}
		kernel.Prefetch(t.chances, indexes[before:])
	}
	*scratch = indexes

	indexes = indexes[firstChance:]
	for lane := range turns {
		for box := range t.fillable(turns[lane].Sheet().Open()).All() {
			ofBox := values[plan.firstOfBox[box]:][:len(plan.points[box])]
			for i, index := range indexes[:len(ofBox)] {
				ofBox[i][lane%kernel.Lanes] = t.chances[index]
			}
			indexes = indexes[len(ofBox):]
		}
	}
}
