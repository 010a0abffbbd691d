package solver

import (
	"context"

	"fivedice/internal/browser"
	"fivedice/internal/kernel"
	"fivedice/sim/yacht"
)

// Horizon is how far ahead a solution counts points.
type Horizon int

const (
	// WholeGame is the highest expected final score.
	WholeGame Horizon = iota
	// ThisTurn is the highest expected points in this turn's box, bonuses left out.
	ThisTurn
)

// detail returns how much of a sheet matters within the horizon.
func (h Horizon) detail() detail {
	if h == ThisTurn {
		return openBoxesOnly
	}
	return bonusProgress
}

// Solution values every move in every position that can follow a sheet. It is safe for concurrent use.
//
// It stores the value of each state between turns: the expected points still to come, plus the upper
// bonus, which counts as paid when the game ends. A turn's outcome is then worth its points plus the
// value of the next state, with no special case for the turn that earns the bonus. For the horizon
// ThisTurn, every state is worth 0.
type Solution struct {
	*stateSpace
	horizon   Horizon
	boxValues boxValues
	// stateValues has a row of rowLength values for each node, by upper total from 0. The totals that share
	// a state repeat its value, so that a vector can be loaded from any total without clamping it.
	stateValues []float64
	rowLength   int
	// rowStride is how far apart the rows are. For the horizon ThisTurn it is 0, and all nodes share a row of 0s.
	rowStride int

	table  *DecisionTable // nil for a solution that only works turns out as they come
	valuer *moveValuer
	files  browser.Files // nil unless it comes from Bring
}

// Solve values the positions that can follow a sheet. The rules must pass their Check.
// The only error is the context's.
func Solve(ctx context.Context, rules yacht.Rules, start yacht.Sheet, horizon Horizon) (*Solution, error) {
	s := newSolution(newStateSpace(rules, start, horizon.detail()), horizon, maxCachedTurns)
	if err := s.solve(ctx); err != nil {
		return nil, err
	}
	s.table = s.growingTable()
	return s, nil
}

// newSolution returns a solution whose states are all worth 0. It caches the move values of so many turns.
func newSolution(space *stateSpace, horizon Horizon, cachedTurns int) *Solution {
	s := &Solution{stateSpace: space, horizon: horizon, boxValues: plainPoints()}

	// The furthest load is a whole vector, from the highest total plus the most that a turn adds.
	furthest := s.highestUpper() + mostUpperGain + kernel.Lanes
	vectorsInRow := (furthest + kernel.Lanes - 1) / kernel.Lanes
	s.rowLength = vectorsInRow * kernel.Lanes
	if horizon == WholeGame {
		s.rowStride = s.rowLength
	}
	s.stateValues = kernel.NewTable[float64]((s.nodeCount-1)*s.rowStride + s.rowLength)
	s.valuer = newMoveValuer(s.stateSpace, func() objective { return s }, cachedTurns)
	return s
}

// solve values the states.
func (s *Solution) solve(ctx context.Context) error {
	if s.horizon == ThisTurn {
		return ctx.Err() // Every state is worth 0.
	}
	s.valueFinishedGames()
	return workBackwards(ctx, s.stateSpace, "solving Yacht", s.newEvaluator, s.solveNode)
}

// row returns the values of a node's states, by upper total.
func (s *Solution) row(key nodeKey) []float64 {
	return s.stateValues[s.rowStart(key):][:s.rowLength]
}

func (s *Solution) rowStart(key nodeKey) int { return int(s.nodes[key].index) * s.rowStride }

// valueFinishedGames fills the rows of the nodes with no box open, where only the bonus is left to pay.
func (s *Solution) valueFinishedGames() {
	for _, key := range s.levels[0] {
		row := s.row(key)
		for upper := range row {
			row[upper] = float64(s.bonusFor(upper))
		}
	}
}

// solveNode fills a node's row. The level below must be solved.
func (s *Solution) solveNode(e *evaluator, key nodeKey) {
	n := &s.nodes[key]
	row := s.row(key)
	for group := range n.groupCount() {
		s.loadGroup(e, key, group)
		copy(row[n.upperOf(group*kernel.Lanes):], e.turnValue()[:])
	}
	n.repeatEnds(row)
}

// repeatEnds gives the upper totals that have no state of their own the value of the one that they share.
func (n *node) repeatEnds(row []float64) {
	for upper := range n.lowUpper {
		row[upper] = row[n.lowUpper]
	}
	for upper := int(n.highUpper) + 1; upper < len(row); upper++ {
		row[upper] = row[n.highUpper]
	}
}

// evaluateGroup works out the turn for one group of a node's states, and returns their values.
func (s *Solution) evaluateGroup(e *evaluator, key nodeKey, group int, sink moveSink) *kernel.Vec {
	s.loadGroup(e, key, group)
	return e.run(sink)
}

// loadGroup gives an evaluator the values of the outcomes, for one group of a node's states.
func (s *Solution) loadGroup(e *evaluator, key nodeKey, group int) {
	s.prepare(e, key)
	firstUpper := s.nodes[key].upperOf(group * kernel.Lanes)
	kernel.Gather(e.outcomeValues(), s.stateValues[firstUpper:], e.terms)
}

// prepare sets an evaluator's node and its terms. It costs nothing if that is the current node.
func (s *Solution) prepare(e *evaluator, key nodeKey) {
	if e.key == key {
		return
	}
	e.setNode(key)
	// The terms are those of upper total 0. Every group uses them, by starting further into the rows.
	e.terms = e.terms[:0]
	for i := range e.outcomes.all {
		o := &e.outcomes.all[i]
		term := kernel.Term{Offset: s.rowStart(o.next) + o.upperGain(), Add: s.boxValues.of(o.box, o.gain())}
		e.terms = append(e.terms, term)
	}
}

// ToCome returns the expected points still to come on a sheet, a bonus not yet earned included.
// The sheet must be one that can follow the start, and the horizon WholeGame.
func (s *Solution) ToCome(sheet yacht.Sheet) float64 {
	value := s.row(s.keyOf(sheet))[min(sheet.Upper(), s.highestUpper())]
	return value - float64(s.bonusFor(sheet.Upper()))
}

// Table returns the solution's decision table.
func (s *Solution) Table() *DecisionTable { return s.table }
