package solver

import (
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// Playing a turn for weighted points.
//
// Like greedy, weighted plays for the goal ThisTurn, but a box is worth its points, times a weight if it is an
// upper box, less its par: the points at which that box is just worth filling.
//
// The evaluator takes no negative values. But every turn fills exactly one box, so adding the same amount to
// all the boxes changes no move, and enough is added to make them all positive.

// BoxWeights says what filling a box is worth. It can be compared with ==.
type BoxWeights struct {
	// Upper multiplies the points of an upper box.
	Upper float64
	// Pars has what is subtracted from the worth of each box.
	Pars [yacht.Yacht + 1]float64
}

// boxValues turns the points of a box into what a Solution plays for.
type boxValues [boxSlots]struct{ perPoint, base float64 }

// of returns what some points in a box are worth.
func (v *boxValues) of(box yacht.Box, points int) float64 {
	value := &v[box%boxSlots] // The remainder spares a bounds check.
	return float64(value.perPoint*float64(points)) + value.base
}

// plainPoints returns the values under which points count as they are.
func plainPoints() boxValues {
	var values boxValues
	for box := range values {
		values[box].perPoint = 1
	}
	return values
}

// values returns the values of the boxes, all raised to 1 or more.
func (w *BoxWeights) values() boxValues {
	var highestPar float64
	for _, par := range &w.Pars {
		highestPar = max(highestPar, par)
	}
	// Under a negative Upper, the points of an upper box lower its value too.
	mostUpperLoss := float64(max(0, -w.Upper) * mostUpperGain)
	raise := 1 + highestPar + mostUpperLoss

	values := plainPoints()
	for box, par := range &w.Pars {
		values[box].base = raise - par
	}
	for box := range yacht.Upper.All() {
		values[box].perPoint = w.Upper
	}
	return values
}

// WeightedTurns makes the players of any BoxWeights, for one rule set and start. They share its states.
type WeightedTurns struct{ space *stateSpace }

// NewWeightedTurns solves nothing yet. The rules must pass their Check.
func NewWeightedTurns(rules yacht.Rules, start yacht.Sheet) *WeightedTurns {
	return &WeightedTurns{space: newStateSpace(rules, start, openBoxesOnly)}
}

// TableBytes returns about how much memory the result of Solve takes.
func (w *WeightedTurns) TableBytes() int {
	const firstStatesBytes = 4 * nodeKeys
	return w.space.nodeCount*w.space.rules.Rolls*dice.Hands + firstStatesBytes
}

// Solve returns a solution whose decision table grows as games come. Its values are good only for comparing
// one turn's moves.
func (w *WeightedTurns) Solve(weights BoxWeights) *Solution {
	s := w.newSolution(weights, maxCachedTurns)
	s.table = s.growingTable()
	return s
}

// Player returns a player that makes the very moves of Solve's decision table, but works out each turn as it
// comes. It is ready at once and takes little memory, and it plays far more slowly.
func (w *WeightedTurns) Player(weights BoxWeights) sim.Player[yacht.Turn] {
	return w.newSolution(weights, fewCachedTurns)
}

func (w *WeightedTurns) newSolution(weights BoxWeights, cachedTurns int) *Solution {
	s := newSolution(w.space, ThisTurn, cachedTurns)
	s.boxValues = weights.values()
	return s
}
