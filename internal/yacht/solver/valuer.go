package solver

import (
	"sync"

	"fivedice/internal/kernel"
	"fivedice/sim/yacht"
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

// objective is what turns are played for: the points of a Solution, or the chances of a Target or
// of a win. Its values are never negative.
type objective interface {
	// cacheKeyOf returns all that the values of a turn's outcomes depend on.
	cacheKeyOf(turn *yacht.Turn) cacheKey
	// fillValues sets the value of each of a turn's moves that fill a box.
	fillValues(turn *yacht.Turn, values *MoveValues)
	// outcomeValues sets lane i of the values of the outcomes in the fillable boxes of turns[i], as a
	// sheetPlan lists them. It may keep scratch memory in scratch.
	outcomeValues(turns []yacht.Turn, plan *sheetPlan, values []kernel.Vec, scratch *[]int)
}

// moveValuer values moves for an objective. It is safe for concurrent use.
type moveValuer struct {
	// pool holds *valuerScratch values, so that goroutines need no lock.
	pool sync.Pool
}

// newMoveValuer calls newObjective for each goroutine, so an objective may have scratch memory.
func newMoveValuer(space *stateSpace, newObjective func() objective, cachedTurns int) *moveValuer {
	plan := sync.OnceValue(func() *sheetPlan { return newSheetPlan(&space.rules) })
	v := new(moveValuer)
	v.pool.New = func() any {
		objective := newObjective()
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
		key := s.objective.cacheKeyOf(turn)
		place, found := s.cache.find(key, turn.Rerolls())
		switch {
		case found && s.cache.isFilled(place):
			s.readValues(turn, place)
			use(i, &s.values)
		case turn.Moves()&^yacht.Fills == 0:
			s.objective.fillValues(turn, &s.values)
			use(i, &s.values)
		case found:
			s.waiting = append(s.waiting, cachedTurn{index: i, place: place})
		default:
			place = s.cache.reserve(key, turn.Rerolls(), len(s.lanes))
			s.lanes = append(s.lanes, *turn)
			s.rerolls = max(s.rerolls, turn.Rerolls())
			s.waiting = append(s.waiting, cachedTurn{index: i, place: place})
		}
		if len(s.lanes) == kernel.Lanes {
			s.evaluate(turns, use)
		}
	}
	if len(s.lanes) > 0 {
		s.evaluate(turns, use)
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

	// lanes has a turn on each sheet of the next evaluation, which must go back through so many rerolls.
	lanes   []yacht.Turn
	rerolls int
	// waiting are the turns that need it. Several may have the same sheet.
	waiting []cachedTurn
}

// cachedTurn is one of a batch's turns, and where the cache has its values or will have them.
type cachedTurn struct {
	index int
	place cachePlace
}

// evaluate works out the reserved sheets, and answers the turns that wait for them.
func (s *valuerScratch) evaluate(turns []yacht.Turn, use valuesFunc) {
	s.cache.fill(s.evaluator.run(s.lanes, s.rerolls))
	for _, turn := range s.waiting {
		s.readValues(&turns[turn.index], turn.place)
		use(turn.index, &s.values)
	}
	s.lanes = s.lanes[:0]
	s.rerolls = 0
	s.waiting = s.waiting[:0]
}

// readValues sets the values of a turn's moves from the cache.
func (s *valuerScratch) readValues(turn *yacht.Turn, place cachePlace) {
	vectors := s.cache.vectors
	lane := place % kernel.Lanes
	hand := turn.Hand()
	firstOutcome := s.cache.pageStart(place)
	firstKeep := firstOutcome + s.evaluator.plan.vectorsFor(turn.Rerolls()-1)
	keeps := &s.evaluator.graph.keptBy[hand]
	for move := range (turn.Moves() &^ yacht.Fills).All() {
		s.values[move%moveSlots] = vectors[firstKeep+int(keeps[move%moveSlots])][lane]
	}
	if fiveAlikeFace[hand] != 0 {
		s.objective.fillValues(turn, &s.values) // As a joker, it would not score as the cache has it.
		return
	}
	outcomes := &s.evaluator.plan.outcomeOf[hand]
	for box := range (turn.Moves() & yacht.Fills).All() {
		s.values[box%boxSlots] = vectors[firstOutcome+int(outcomes[box%boxSlots])][lane]
	}
}
