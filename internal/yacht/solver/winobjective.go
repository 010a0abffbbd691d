package solver

import (
	"slices"

	"fivedice/internal/kernel"
	"fivedice/sim/yacht"
)

// situation is all that the chances of a turn's outcomes and keeps depend on.
type situation struct {
	own       yacht.Sheet
	opponents opposingSheets
}

// opposingSheets are the sheets of a turn's opponents.
type opposingSheets struct {
	sheets [MaxOpponents]yacht.Sheet
	count  int
}

func opposingSheetsOf(turn *yacht.Turn) opposingSheets {
	var o opposingSheets
	for sheet := range turn.Opponents() {
		o.sheets[o.count] = sheet
		o.count++
	}
	return o
}

// winObjective values a turn by the chance of winning against its opponents, who must have been prepared.
// It is for one goroutine.
type winObjective struct {
	champion *Champion
	// A situation does not fit in a cacheKey, so the recent ones are numbered. No number is given twice.
	keys    map[situation]cacheKey
	lastKey cacheKey
	// curves has the latest ones, enough for the lanes of an evaluation, and against says whom each is against.
	curves  [kernel.Lanes]winCurve
	against [kernel.Lanes]opposingSheets
	oldest  int
	sums    [maxOutcomes]int32 // scratch, for the outcomes of one box
}

func (w *winObjective) cacheKeyOf(turn *yacht.Turn) cacheKey {
	s := situation{own: turn.Sheet(), opponents: opposingSheetsOf(turn)}
	if key, known := w.keys[s]; known {
		return key
	}
	const mostKeys = 16 * fewCachedTurns // Forgetting one only has its turn worked out again.
	if len(w.keys) == mostKeys {
		clear(w.keys)
	}
	w.lastKey++
	w.keys[s] = w.lastKey
	return w.lastKey
}

// curveOf returns the curve against a turn's opponents. It is valid until the next call.
func (w *winObjective) curveOf(turn *yacht.Turn) *winCurve {
	opposing := opposingSheetsOf(turn)
	if i := slices.Index(w.against[:], opposing); i >= 0 && w.curves[i].shares != nil {
		return &w.curves[i]
	}
	var scores [MaxOpponents]finalScore
	for i, sheet := range opposing.sheets[:opposing.count] {
		scores[i] = w.champion.finalScoreOf(Playing(sheet))
	}
	curve := &w.curves[w.oldest]
	curve.set(scores[:opposing.count])
	w.against[w.oldest] = opposing
	w.oldest = (w.oldest + 1) % len(w.curves)
	return curve
}

func (w *winObjective) fillValues(turn *yacht.Turn, chances *MoveValues) {
	t := w.champion.own
	curve := w.curveOf(turn)
	for move := range (turn.Moves() & yacht.Fills).All() {
		next := t.rules.Fill(turn.Sheet(), turn.Hand(), yacht.Box(move))
		chances[move%moveSlots] = curve.chanceOf(t.scoreWithoutBonus(next), t.forecastOf(next))
	}
}

// forecastsAhead is how many forecasts are on their way to the cache while one is read. Most would miss it.
const forecastsAhead = 18

func (w *winObjective) outcomeValues(turns []yacht.Turn, plan *sheetPlan, values []kernel.Vec, scratch *[]int) {
	t := w.champion.own
	states := t.listNextStates(turns, plan, scratch)
	kernel.Prefetch(t.forecasts, states)
	for lane := range turns {
		for sheet := range turns[lane].Opponents() {
			w.champion.finalScoreOf(Playing(sheet)).toCome.prefetch()
		}
	}
	next, fetched := 0, 0 // in states
	for lane := range turns {
		curve := w.curveOf(&turns[lane])
		sheet := turns[lane].Sheet()
		score := t.scoreWithoutBonus(sheet)
		for box := range t.fillable(sheet.Open()).All() {
			for ; fetched < min(next+forecastsAhead, len(states)); fetched++ {
				t.forecasts[states[fetched]].prefetch()
			}
			points := plan.points[box]
			if leadsToOneState(box) {
				curve.sumAt(w.sums[:], score, points, t.forecasts[states[next]])
				next++
			} else {
				for i := range points {
					w.sums[i] = curve.sumOf(score+points[i], t.forecasts[states[next]])
					next++
				}
			}
			ofBox := values[plan.firstOfBox[box]:][:len(points)]
			for i := range ofBox {
				ofBox[i][lane%kernel.Lanes] = chanceOfSum(w.sums[i])
			}
		}
	}
}
