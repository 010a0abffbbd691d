package solver

import (
	"slices"
	"sync"
	"sync/atomic"

	"fivedice/internal/kernel"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// Growing a solution's decision table.
//
// A million games of Yatzy come to under a third of its states, and a thousand to a hundredth. So a state's row
// is worked out when a turn first needs it, together with those of seven other states, as the lanes of a vector.
// The rows lie in the order of their coming, which also keeps the busiest together.
//
// Memory is reserved for every state, but the system supplies only what is written.

// keptFromPassBytes is the largest table that also keeps the rows which a pass over the states works out. Games would
// come to most of those. They come to few of a larger one's, and fresh memory costs more than working those out again.
const keptFromPassBytes = 128 << 20

// growth is what a DecisionTable needs to gain rows.
type growth struct {
	// lastRow is the highest row that any goroutine has taken.
	lastRow atomic.Int64
	// pickers holds *movePicker values, so that goroutines need no lock.
	pickers sync.Pool
}

// growingTable returns the solution's own decision table.
func (s *Solution) growingTable() *DecisionTable {
	t := s.emptyTable(nil)
	t.entries = kernel.Reserve(t, (len(t.rows)+1)*t.rowBytes())
	t.shareRows()
	t.growth = new(growth)
	plan := sync.OnceValue(func() *sheetPlan { return newSheetPlan(&s.rules) })
	t.growth.pickers.New = func() any { return newMovePicker(s, plan()) }
	return t
}

// shareRows gives the states that are alike the place of the lowest, since they have the same moves.
func (t *DecisionTable) shareRows() {
	for openUpper, toCome := range upperTotals() {
		states := t.states[openUpper*upperSlots:][:upperSlots]
		for upper := 1; upper < upperSlots; upper++ {
			// A point more matters only if some way to fill the open boxes then just earns the bonus.
			if _, matters := slices.BinarySearch(toCome, t.bonusAt-upper); !matters {
				states[upper] = states[upper-1]
			}
		}
	}
}

// rowOf returns where the number of a row is kept.
func (t *DecisionTable) rowOf(key nodeKey, upper int) *atomic.Uint32 {
	return &t.rows[t.firstStates[key]+uint32(t.states[int(key)%upperBoxSets*upperSlots+upper])]
}

// grow adds the rows that the table lacks for some turns.
func (t *DecisionTable) grow(turns []yacht.Turn) {
	p := t.growth.pickers.Get().(*movePicker)
	defer t.growth.pickers.Put(p)
	for i := range turns {
		sheet := turns[i].Sheet()
		row := t.rowOf(t.keyOf(sheet), sheet.Upper())
		if row.Load() != 0 || slices.Contains(p.rows, row) {
			continue
		}
		p.rows = append(p.rows, row)
		p.turns = append(p.turns, turns[i])
		if len(p.rows) == kernel.Lanes {
			t.addRows(p)
		}
	}
	if len(p.rows) > 0 {
		t.addRows(p)
	}
}

// takeRows returns the first of some unused rows. Two goroutines may store the same state at once, to the
// same effect. Should that ever use up the room, the remaining states are left to the fallback.
func (t *DecisionTable) takeRows(count int) (first int, hasRoom bool) {
	last := int(t.growth.lastRow.Add(int64(count)))
	return last - count + 1, last <= len(t.rows)
}

// addRows stores the rows for which a picker's turns wait.
func (t *DecisionTable) addRows(p *movePicker) {
	if first, hasRoom := t.takeRows(len(p.rows)); hasRoom {
		wordsToRows(t.entries[first*t.rowBytes():], t.rowBytes(), len(p.rows), p.pick())
		for lane, row := range p.rows {
			row.Store(uint32(first + lane))
		}
	}
	p.rows = p.rows[:0]
	p.turns = p.turns[:0]
}

// movePicker finds every move on up to eight sheets. It is scratch memory for one goroutine.
type movePicker struct {
	*sheetEvaluator
	picks
	// turns has a turn on the sheet of each lane, and rows the place for the number of its row.
	turns []yacht.Turn
	rows  []*atomic.Uint32

	boxLabels []uint64
	moves     []uint64
}

func newMovePicker(s *Solution, plan *sheetPlan) *movePicker {
	p := &movePicker{sheetEvaluator: newSheetEvaluator(s.stateSpace, plan, s)}
	p.picks = newPicks(len(p.values))
	for box := range s.rules.Boxes().All() {
		p.boxLabels = append(p.boxLabels, kernel.Broadcast(uint8(box)))
	}
	return p
}

// pick returns the moves by rerolls left and hand, as words with a byte for each lane.
func (p *movePicker) pick() []uint64 {
	// A box that may not be filled must not even tie with one that scores nothing.
	outcomes := p.values[p.plan.outcomesAt():keepsAt]
	for i := range outcomes {
		outcomes[i] = forbidden
	}
	p.objective.outcomeValues(p.turns, p.plan, outcomes, &p.scratch)
	p.plan.bestBoxes.Max(p.values)
	boxMoves := p.pickBoxes(&p.plan.bestBoxes, p.boxLabels, p.values)
	for lane := range p.turns {
		p.valueJokers(&p.turns[lane], lane, boxMoves)
	}
	p.moves = append(p.moves[:0], boxMoves[:dice.Hands]...)
	for _, plan := range p.space.plans[1:p.space.rules.Rolls] {
		plan.means.Mean(p.values)
		plan.findMaxima(p.values)
		p.moves = append(p.moves, p.pickMoves(plan, p.values)...)
	}
	return p.moves
}
