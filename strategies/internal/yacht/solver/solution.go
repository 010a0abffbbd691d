// Package solver solves the Yacht family exactly, by dynamic programming
// backwards over the open boxes.
package solver

import (
	"context"

	"fivedice/sim/yacht"
	"fivedice/strategies/internal/kernel"
	"fivedice/strategies/internal/parallel"
)

// Goal is what a solution plays for.
type Goal int

const (
	// WholeGame is the highest expected final score.
	WholeGame Goal = iota
	// ThisTurn is the highest expected points in this turn's box, bonuses left out.
	ThisTurn
)

// Solution values every move in every position that can follow a sheet.
type Solution struct {
	*space
	// future holds, by node and upper total, the points to come plus the bonus, earned
	// or not. A row runs on past the bonus, so that a vector can start at any total.
	future []float64
	stride int
	table  *Table
	keeps  keepCache
}

// Solve values the positions that can follow a sheet. Only withMoves does it store
// each decision too, which takes about twice the time and far more memory.
func Solve(ctx context.Context, rules yacht.Rules, start yacht.Sheet, goal Goal, withMoves bool) (*Solution, error) {
	const longestStep = 5 * 6
	s := &Solution{space: newSpace(rules, start, [...]detail{WholeGame: bonusStates, ThisTurn: openStates}[goal])}
	s.stride = (s.bonusAt + longestStep + 2*kernel.Lanes - 1) &^ (kernel.Lanes - 1)
	s.future = kernel.NewTable[float64](s.count * s.stride)
	s.keeps = keepCache{space: s.space, evaluate: s.evaluateSheet}
	if withMoves {
		s.table = s.newTable(0)
	}
	if s.bonusAt > 0 {
		for _, key := range s.levels[0] {
			for upper := s.bonusAt; upper < s.stride; upper++ {
				s.row(key)[upper] = float64(rules.Bonus)
			}
		}
	}
	crew := parallel.NewCrew(s.newEvaluator)
	for _, level := range s.levels[1:] {
		if err := crew.Each(ctx, len(level), func(e *evaluator, i int) { s.solveNode(e, level[i], goal) }); err != nil {
			return nil, err
		}
	}
	return s, nil
}

func (s *Solution) row(key nodeKey) []float64 {
	return s.future[int(s.nodes[key].number)*s.stride:][:s.stride]
}

func (s *Solution) solveNode(e *evaluator, key nodeKey, goal Goal) {
	n, row := &s.nodes[key], s.row(key)
	for group := range n.groups() {
		var emit func(int, []uint64)
		if s.table != nil {
			emit = func(rerollsLeft int, moves []uint64) { s.table.store(n, group, rerollsLeft, moves) }
		}
		value := s.evaluate(e, key, group, emit)
		if goal == WholeGame {
			copy(row[int(n.low)+group*kernel.Lanes:], value[:])
		}
	}
	for upper := range n.low {
		row[upper] = row[n.low]
	}
	for upper := int(n.high) + 1; upper < len(row); upper++ {
		row[upper] = row[n.high]
	}
}

// evaluate works out the turn of one group of a node's lanes.
func (s *Solution) evaluate(e *evaluator, key nodeKey, group int, emit func(int, []uint64)) *kernel.Vec {
	if e.key != key {
		e.turnTo(key)
		e.terms = e.terms[:0]
		for i := range e.list {
			o := &e.list[i]
			e.terms = append(e.terms, kernel.Term{
				Offset: int(s.nodes[o.next].number)*s.stride + o.upperStep(), Add: float64(o.points + o.extra),
			})
		}
	}
	kernel.Gather(e.outcomeValues(), s.future[int(s.nodes[key].low)+group*kernel.Lanes:], e.terms)
	return e.run(emit)
}

func (s *Solution) evaluateSheet(e *evaluator, sheet yacht.Sheet) (lane int) {
	key := s.keyOf(sheet)
	lane = s.nodes[key].lane(sheet.Upper())
	s.evaluate(e, key, lane/kernel.Lanes, nil)
	return lane % kernel.Lanes
}

// earned returns the part of a sheet's future that is a bonus already in its score.
func (s *Solution) earned(sheet yacht.Sheet) float64 {
	return float64(s.bonusIf(s.bonusAt > 0 && sheet.Upper() >= s.bonusAt))
}

// ToCome returns the expected points still to come on a sheet, an unearned bonus included.
func (s *Solution) ToCome(sheet yacht.Sheet) float64 {
	return s.row(s.keyOf(sheet))[min(sheet.Upper(), s.bonusAt)] - s.earned(sheet)
}
