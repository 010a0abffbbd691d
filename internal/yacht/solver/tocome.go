package solver

import (
	"context"

	"fivedice/internal/kernel"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// PointsToCome returns the exact distribution of the points still to come on a sheet under optimal play,
// a bonus not yet earned included. The sheet may be any of the solution's rules, finished or not. The
// solution's goal must be WholeGame. The only error is the context's.
//
// It costs a forward pass over the states that can follow the sheet. If the solution has no decision table
// that covers those, it solves them first.
func (s *Solution) PointsToCome(ctx context.Context, sheet yacht.Sheet) (*Distribution, error) {
	if sheet.Open() == noBoxes {
		return &Distribution{P: []float64{1}}, nil
	}
	table := s.table
	if table == nil || !s.covers(sheet) {
		own, err := Solve(ctx, s.rules, sheet, WholeGame, true)
		if err != nil {
			return nil, err
		}
		table = own.table
	}
	scores, _, err := FinalScores(ctx, laterStart{Table: table, sheet: sheet}, false)
	if err != nil {
		return nil, err
	}
	scores.Low -= sheet.Score()
	return scores, nil
}

// covers reports whether a sheet is in one of the states. A node has every upper total, so only
// the node can be missing.
func (s *stateSpace) covers(sheet yacht.Sheet) bool { return s.hasNode(s.keyOf(sheet)) }

// laterStart is a decision table's policy, for games that begin at a sheet which the table covers.
type laterStart struct {
	*Table
	sheet yacht.Sheet
}

func (p laterStart) scoringSpace() *stateSpace {
	return newStateSpace(p.rules, p.sheet, bonusProgress)
}

// newPolicy returns the solution's policy, for one goroutine. That is its decision table, if it has one.
func (s *Solution) newPolicy() Policy {
	if s.table != nil {
		return s.table
	}
	return &groupPolicy{
		solution:  s,
		evaluator: s.newEvaluator(),
		rows:      make([]byte, kernel.Lanes*s.rules.Rolls*dice.Hands),
	}
}

// groupPolicy works out a solution's moves when they are asked for, and holds those of one group. It is for
// one goroutine, which should take the states of a node in order.
type groupPolicy struct {
	solution  *Solution
	evaluator *evaluator

	// rows has the moves of one group of one node, by lane, rerolls left and hand.
	rows  []byte
	key   nodeKey
	group int
}

func (p *groupPolicy) scoringSpace() *stateSpace { return p.solution.stateSpace }

func (p *groupPolicy) movesAt(
	_ context.Context, _ *forwardWorker, key nodeKey, upper, rerollsLeft int,
) (handMoves, error) {
	rowBytes := len(p.rows) / kernel.Lanes
	state := p.solution.nodes[key].stateOf(upper)
	group := state / kernel.Lanes
	if key != p.key || group != p.group {
		p.key = key
		p.group = group
		p.solution.evaluateGroup(p.evaluator, key, group, func(rerolls int, moves []uint64) {
			wordsToRows(p.rows[rerolls*dice.Hands:], rowBytes, kernel.Lanes, moves)
		})
	}
	row := p.rows[state%kernel.Lanes*rowBytes:]
	return handMoves{bytes: row[rerollsLeft*dice.Hands:], stride: 1}, nil
}
