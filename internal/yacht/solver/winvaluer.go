package solver

import (
	"context"
	"slices"

	"fivedice/internal/kernel"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// Valuing the moves of a batch of turns by the chance of winning.
//
// The method is a moveValuer's: turns wait until there are eight, are worked out as the lanes of a vector,
// and stay in a cache for the game's next rolls. But each lane has its own opponents, and their sheets do not
// fit in a cacheKey. So the key is a hash, and the whole situation is kept beside it.

// situation is all that the chances of a turn's outcomes and keeps depend on.
type situation struct {
	own       yacht.Sheet
	opponents [MaxOpponents]Opponent
	count     int
}

func (s *situation) add(opponent Opponent) {
	s.opponents[s.count] = opponent
	s.count++
}

// key returns a hash that is never 0. Situations that share one are told apart, at the cost of more work.
func (s *situation) key() cacheKey {
	const oddMultiplier = 0xd6e8feb86659fd93
	key := sheetKey(s.own)
	for _, opponent := range s.opponents[:s.count] {
		key = key*oddMultiplier + sheetKey(opponent.sheet) + cacheKey(opponent.final)
	}
	return key<<1 | 1
}

func sheetKey(sheet yacht.Sheet) cacheKey {
	return newCacheKey(nodeKey(sheet.Open()), sheet.Upper(), sheet.Score())
}

// winCachedTurns is few for the same reason as targetCachedTurns: nearly every game has its own situation.
const winCachedTurns = targetCachedTurns

// winValuer values moves for a Champion. It is scratch memory for one goroutine. Call begin, then value for
// each turn that is wanted, and then finish.
type winValuer struct {
	champion  *Champion
	evaluator *sheetEvaluator
	cache     *keepCache
	// situations says, by place in the cache, whose values it has.
	situations [winCachedTurns]situation

	// turns is the batch, and use takes the chances of its moves, in no fixed order.
	turns []yacht.Turn
	use   valuesFunc
	// lanes are the places of the next evaluation, which must go back through so many rerolls.
	lanes   []cachePlace
	rerolls int
	// waiting are the turns that need it. Several may have the same situation.
	waiting []cachedTurn

	// During an evaluation, each lane has its curve, and the indexes of the forecasts to which its outcomes lead.
	laneCurves    [kernel.Lanes]winCurve
	laneForecasts [kernel.Lanes][]int
	// curve is for a turn whose boxes are valued directly, outside an evaluation.
	curve   winCurve
	chances MoveValues
}

func newWinValuer(champion *Champion, plan *sheetPlan) *winValuer {
	space := champion.own.stateSpace
	return &winValuer{
		champion:  champion,
		evaluator: newSheetEvaluator(space, plan, nil),
		cache:     newKeepCache(winCachedTurns, plan.vectorsFor(space.rules.Rolls-1)),
	}
}

func (v *winValuer) begin(turns []yacht.Turn, use valuesFunc) {
	v.turns = turns
	v.use = use
}

// value passes the chances of turn i to use: at once if it can, and otherwise when a vector is full or at finish.
func (v *winValuer) value(ctx context.Context, i int, s *situation) error {
	turn := &v.turns[i]
	key := s.key()
	place, found := v.cache.find(key, turn.Rerolls())
	if found && v.situations[place] == *s {
		if v.cache.isFilled(place) {
			v.answer(i, place)
		} else {
			v.waiting = append(v.waiting, cachedTurn{index: i, place: place})
		}
		return nil
	}

	for _, opponent := range s.opponents[:s.count] {
		if err := v.champion.Prepare(ctx, opponent); err != nil {
			return err
		}
	}
	if mustFillBox := turn.Moves()&^yacht.Fills == 0; mustFillBox {
		v.setCurve(&v.curve, s)
		v.valueFills(&v.curve, turn, &v.chances)
		v.use(i, &v.chances)
		return nil
	}
	place = v.cache.reserve(key, turn.Rerolls(), len(v.lanes))
	v.situations[place] = *s
	v.lanes = append(v.lanes, place)
	v.rerolls = max(v.rerolls, turn.Rerolls())
	v.waiting = append(v.waiting, cachedTurn{index: i, place: place})
	if len(v.lanes) == kernel.Lanes {
		v.evaluate()
	}
	return nil
}

func (v *winValuer) finish() {
	if len(v.lanes) > 0 {
		v.evaluate()
	}
}

// evaluate works out the reserved lanes, and answers the turns that wait for them.
func (v *winValuer) evaluate() {
	e := v.evaluator
	outcomes := e.clearOutcomes()
	// Most forecasts would miss the cache. So their places are prefetched for all the lanes, and a lane's
	// segments while its curve is worked out.
	for lane, place := range v.lanes {
		v.laneForecasts[lane] = v.appendNextForecasts(v.laneForecasts[lane][:0], v.situations[place].own)
		kernel.Prefetch(v.champion.own.forecasts, v.laneForecasts[lane])
	}
	for lane, place := range v.lanes {
		for _, index := range v.laneForecasts[lane] {
			v.champion.own.forecasts[index].prefetch()
		}
		v.setCurve(&v.laneCurves[lane], &v.situations[place])
		v.valueOutcomes(v.situations[place].own, outcomes, lane)
	}
	e.findBestBoxes()
	for lane, place := range v.lanes {
		e.valueJokers(v.situations[place].own, lane, func(turn *yacht.Turn, chances *MoveValues) {
			v.valueFills(&v.laneCurves[lane], turn, chances)
		})
	}
	v.cache.fill(e.undoRerolls(v.rerolls))
	for _, turn := range v.waiting {
		v.answer(turn.index, turn.place)
	}
	v.lanes = v.lanes[:0]
	v.rerolls = 0
	v.waiting = v.waiting[:0]
}

// setCurve works out the curve against a situation's opponents, who must have been prepared.
func (v *winValuer) setCurve(curve *winCurve, s *situation) {
	var opponents [MaxOpponents]finalScore
	for i, opponent := range s.opponents[:s.count] {
		opponents[i] = v.champion.finalScoreOf(opponent)
	}
	curve.set(opponents[:s.count])
}

// appendNextForecasts appends the index of the forecast to which each of a sheet's outcomes leads, but only
// one for a box that leads to one state.
func (v *winValuer) appendNextForecasts(indexes []int, sheet yacht.Sheet) []int {
	t := v.champion.own
	key := t.keyOf(sheet)
	for box := range t.rules.Fillable(sheet.Open(), ordinaryHand).All() {
		for _, points := range v.evaluator.plan.points[box] {
			indexes = append(indexes, t.indexOf(t.keyAfter(key, box, points), sheet.Upper()+upperGain(box, points)))
			if leadsToOneState(box) {
				break
			}
		}
	}
	return indexes
}

// valueOutcomes sets one lane of the chances of a sheet's outcomes, as the evaluator's plan lists them.
// The lane's curve and forecasts must be set.
func (v *winValuer) valueOutcomes(sheet yacht.Sheet, outcomes []kernel.Vec, lane int) {
	t := v.champion.own
	plan := v.evaluator.plan
	curve := &v.laneCurves[lane]
	indexes := v.laneForecasts[lane]
	score := t.scoreWithoutBonus(sheet)
	for box := range t.rules.Fillable(sheet.Open(), ordinaryHand).All() {
		ofBox := outcomes[plan.firstOfBox[box]:][:len(plan.points[box])]
		var next forecast
		for i, points := range plan.points[box] {
			if i == 0 || !leadsToOneState(box) {
				next = t.forecasts[indexes[0]]
				indexes = indexes[1:]
			}
			ofBox[i][lane%kernel.Lanes] = curve.chanceOf(score+points, next)
		}
	}
}

// ordinaryHand is a hand other than five alike. All those may go in the same boxes.
var ordinaryHand = dice.Hand(slices.Index(fiveAlikeFace[:], 0))

// valueFills sets the chance of each of a turn's moves that fill a box.
func (v *winValuer) valueFills(curve *winCurve, turn *yacht.Turn, chances *MoveValues) {
	t := v.champion.own
	for move := range (turn.Moves() & yacht.Fills).All() {
		next := t.rules.Fill(turn.Sheet(), turn.Hand(), yacht.Box(move))
		chances[move%moveSlots] = curve.chanceOf(t.scoreWithoutBonus(next), t.forecastOf(next))
	}
}

// answer passes on the chances of a turn's moves, from the cache.
func (v *winValuer) answer(i int, place cachePlace) {
	turn := &v.turns[i]
	hand := turn.Hand()
	plan := v.evaluator.plan
	page := v.cache.vectors[v.cache.pageStart(place):]
	lane := place % kernel.Lanes

	firstKeep := plan.vectorsFor(turn.Rerolls() - 1)
	keeps := &v.evaluator.graph.keptBy[hand]
	for move := range (turn.Moves() &^ yacht.Fills).All() {
		v.chances[move%moveSlots] = page[firstKeep+int(keeps[move%moveSlots])][lane]
	}
	if fiveAlikeFace[hand] != 0 {
		// Five alike may be a joker, whose points differ from those for which the cache has chances.
		v.setCurve(&v.curve, &v.situations[place])
		v.valueFills(&v.curve, turn, &v.chances)
	} else {
		for box := range (turn.Moves() & yacht.Fills).All() {
			v.chances[box%boxSlots] = page[plan.outcomeOf[hand][box%boxSlots]][lane]
		}
	}
	v.use(i, &v.chances)
}
