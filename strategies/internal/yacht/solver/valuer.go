package solver

import (
	"sync"

	"fivedice/sim/yacht"
	"fivedice/strategies/internal/kernel"
)

// Valuing the moves of a batch of turns.
//
// Only the values between turns are stored. A move that fills a box leads straight to one of those, but
// the value of a reroll takes a whole turn worked backwards. That is a thousand times the work, so:
//
//   - The turns that need it wait until there are eight, which are then worked out as the lanes of a vector.
//   - A turn is worked back only through the rerolls that it has left.
//   - The values of its outcomes and keeps are cached, for the game's next rolls and for other games
//     in the same state.

// objective is what turns are played for: the points of a Solution, or the chances of a Target. Its
// values are never negative.
type objective interface {
	// cacheKeyOf returns all that the values of a sheet's turn depend on.
	cacheKeyOf(sheet yacht.Sheet) cacheKey
	// fillValues sets the value of each of a turn's moves that fill a box.
	fillValues(turn *yacht.Turn, values *MoveValues)
	// outcomeValues sets lane i of the values of the outcomes in the open boxes of sheets[i], as a
	// sheetPlan lists them. It may keep scratch memory in scratch.
	outcomeValues(sheets []yacht.Sheet, plan *sheetPlan, values []kernel.Vec, scratch *[]int)
}

// moveValuer values moves for an objective. It is safe for concurrent use.
type moveValuer struct {
	objective objective
	// pool holds *valuerScratch values, so that goroutines need no lock.
	pool sync.Pool
}

func newMoveValuer(space *stateSpace, objective objective, cachedTurns int) *moveValuer {
	plan := sync.OnceValue(func() *sheetPlan { return newSheetPlan(&space.rules) })
	v := &moveValuer{objective: objective}
	v.pool.New = func() any {
		return &valuerScratch{
			objective: objective,
			evaluator: newSheetEvaluator(space, plan(), objective),
			cache:     newKeepCache(cachedTurns, plan().vectorsFor(space.rules.Rolls-1)),
		}
	}
	return v
}

// valuesFunc is given the values of the moves of turn i. They are valid only during the call.
type valuesFunc func(i int, values *MoveValues)

// each values the moves of the turns that are wanted, and passes them to use, in no fixed order.
func (v *moveValuer) each(turns []yacht.Turn, wanted func(i int) bool, use valuesFunc) {
	s := v.pool.Get().(*valuerScratch)
	defer v.pool.Put(s)
	for i := range turns {
		if !wanted(i) {
			continue
		}
		turn := &turns[i]
		key := v.objective.cacheKeyOf(turn.Sheet())
		place, found := s.cache.find(key, turn.Rerolls())
		if !found && turn.Moves()&^yacht.Fills == 0 {
			v.objective.fillValues(turn, &s.values)
			use(i, &s.values)
			continue
		}
		if !found {
			place = s.cache.reserve(key, turn.Rerolls(), len(s.sheets))
			s.sheets = append(s.sheets, turn.Sheet())
			s.rerolls = max(s.rerolls, turn.Rerolls())
		}
		if s.cache.isFilled(place) {
			use(i, s.valuesAt(turn, place))
			continue
		}
		s.waiting = append(s.waiting, waitingTurn{index: i, place: place})
		if len(s.sheets) == kernel.Lanes {
			s.answerWaiting(turns, use)
		}
	}
	if len(s.waiting) > 0 {
		s.answerWaiting(turns, use)
	}
}

// everyTurn is for a call of each that wants them all.
func everyTurn(int) bool { return true }

// valuerScratch is the memory of a moveValuer for one goroutine.
type valuerScratch struct {
	objective objective
	evaluator *sheetEvaluator
	cache     *keepCache
	values    MoveValues

	// sheets are the lanes of the next evaluation, which must go back through so many rerolls.
	sheets  []yacht.Sheet
	rerolls int
	// waiting are the turns that need it. Several may have the same sheet.
	waiting []waitingTurn
}

type waitingTurn struct {
	index int
	place cachePlace
}

func (s *valuerScratch) answerWaiting(turns []yacht.Turn, use valuesFunc) {
	s.cache.fill(s.evaluator.run(s.sheets, s.rerolls))
	for _, w := range s.waiting {
		use(w.index, s.valuesAt(&turns[w.index], w.place))
	}
	s.sheets = s.sheets[:0]
	s.rerolls = 0
	s.waiting = s.waiting[:0]
}

// valuesAt returns the values of a turn's moves, given where the cache has them.
func (s *valuerScratch) valuesAt(turn *yacht.Turn, place cachePlace) *MoveValues {
	page, lane := s.cache.page(place)
	plan := s.evaluator.plan
	hand := turn.Hand()
	if fiveAlikeFace[hand] != 0 {
		s.objective.fillValues(turn, &s.values) // It may be a joker.
	} else {
		outcomes := &plan.outcomeOf[hand]
		for box := range (turn.Moves() & yacht.Fills).All() {
			s.values[box%boxSlots] = page[outcomes[box%boxSlots]][lane]
		}
	}
	if rerolls := turn.Moves() &^ yacht.Fills; rerolls != 0 {
		keepValues := page[plan.vectorsFor(turn.Rerolls()-1):]
		keeps := &s.evaluator.graph.keptBy[hand]
		for move := range rerolls.All() {
			s.values[move%moveSlots] = keepValues[keeps[move%moveSlots]][lane]
		}
	}
	return &s.values
}
