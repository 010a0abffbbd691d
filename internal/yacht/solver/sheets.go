package solver

import (
	"slices"

	"fivedice/internal/kernel"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// Working a turn backwards for eight unrelated sheets.
//
// An evaluator's lanes share a node, and so their open boxes. The games of a block seldom do. But the open
// boxes matter only to the first step, which finds each hand's best box. So here that step goes over
// every box of the rules, and a box that some lane may not fill has the value 0 there, which is never
// more than that of one that it may. The rerolls are then undone just as in an evaluator.

// sheetPlan lists the outcomes of a turn with every box open, and the steps from those to the best boxes.
type sheetPlan struct {
	// The outcomes of a box have consecutive indexes from firstOfBox, one for each number of points.
	points       [boxSlots][]int
	firstOfBox   [boxSlots]int
	outcomeCount int
	outcomeOf    [dice.Hands][boxSlots]uint16

	bestBoxes kernel.Steps
}

func newSheetPlan(rules *yacht.Rules) *sheetPlan {
	p := &sheetPlan{bestBoxes: kernel.NewSteps(rules.Boxes().Len())}
	for box := range rules.Boxes().All() {
		p.firstOfBox[box] = p.outcomeCount
		for hand := range dice.Hand(dice.Hands) {
			points := rules.Points(rules.Boxes(), hand, box)
			if !slices.Contains(p.points[box], points) {
				p.points[box] = append(p.points[box], points)
			}
			p.outcomeOf[hand][box] = uint16(p.firstOfBox[box] + slices.Index(p.points[box], points))
		}
		p.outcomeCount += len(p.points[box])
	}
	for hand := range dice.Hands {
		var outcomes []int
		for box := range rules.Boxes().All() {
			outcomes = append(outcomes, p.outcomesAt()+int(p.outcomeOf[hand][box]))
		}
		p.bestBoxes.Append(bestBoxAt+hand, outcomes)
	}
	return p
}

// outcomesAt returns where the outcomes lie among an evaluator's vectors: just before the keeps, so that
// the two make one slice.
func (p *sheetPlan) outcomesAt() int { return keepsAt - p.outcomeCount }

// vectorsFor returns the number of outcomes, plus that of the keeps for so many rerolls.
func (p *sheetPlan) vectorsFor(rerolls int) int { return p.outcomeCount + rerolls*keepCount }

// sheetEvaluator works turns backwards with a sheet in each lane. It is scratch memory for one goroutine.
type sheetEvaluator struct {
	space     *stateSpace
	plan      *sheetPlan
	objective objective
	graph     *diceGraph

	values  []kernel.Vec // laid out as plan.go says
	scratch []int        // for the objective
	// These are for valuing jokers.
	turn       yacht.Turn
	moveValues MoveValues
}

func newSheetEvaluator(space *stateSpace, plan *sheetPlan, objective objective) *sheetEvaluator {
	return &sheetEvaluator{
		space:     space,
		plan:      plan,
		objective: objective,
		graph:     sharedDiceGraph(),
		values:    kernel.NewVecs(keepAt(space.rules.Rolls, keepNone)),
	}
}

// run returns the values of the outcomes, and after them those of the keeps, by rerolls left from 1 to
// rerolls. The sheet of turn i is in lane i. The result is valid until the next call.
func (e *sheetEvaluator) run(turns []yacht.Turn, rerolls int) []kernel.Vec {
	outcomes := e.values[e.plan.outcomesAt():keepsAt]
	clear(outcomes)
	e.objective.outcomeValues(turns, e.plan, outcomes, &e.scratch)
	e.plan.bestBoxes.Max(e.values)
	for lane := range turns {
		e.valueJokers(&turns[lane], lane, nil)
	}
	for rerollsLeft := 1; rerollsLeft <= rerolls; rerollsLeft++ {
		plan := e.space.plans[rerollsLeft]
		plan.means.Mean(e.values)
		if rerollsLeft < rerolls {
			plan.findMaxima(e.values)
		}
	}
	return e.values[e.plan.outcomesAt():][:e.plan.vectorsFor(rerolls)]
}

// valueJokers corrects the best boxes of five alike, which as jokers or extra yachts do not score as the plan has it.
// It also corrects the lane of boxMoves, unless that is nil.
func (e *sheetEvaluator) valueJokers(turn *yacht.Turn, lane int, boxMoves []uint64) {
	sheet := turn.Sheet()
	if !e.space.hasJokers() || sheet.Open().Has(yacht.Yacht) {
		return
	}
	for _, hand := range &fiveAlikeHands {
		e.turn = turn.At(sheet, hand, 0)
		e.objective.fillValues(&e.turn, &e.moveValues)
		e.values[bestBoxAt+int(hand)][lane] = highestValue(e.turn.Moves(), &e.moveValues)
		if boxMoves != nil {
			boxMoves[hand] = withLane(boxMoves[hand], lane, Best(e.turn.Moves(), &e.moveValues))
		}
	}
}

// listNextStates returns, in the memory of scratch, the stateIndex to which each outcome of each turn leads. It
// lists only one for a box that leads to one state. Most of those states would miss the cache, and with
// the list an objective can prefetch them.
func (s *stateSpace) listNextStates(turns []yacht.Turn, plan *sheetPlan, scratch *[]int) []int {
	states := (*scratch)[:0]
	for i := range turns {
		sheet := turns[i].Sheet()
		key := s.keyOf(sheet)
		for box := range s.fillable(sheet.Open()).All() {
			for _, points := range plan.points[box] {
				states = append(states, s.stateIndex(s.keyAfter(key, box, points), sheet.Upper()+upperGain(box, points)))
				if leadsToOneState(box) {
					break
				}
			}
		}
	}
	*scratch = states
	return states
}
