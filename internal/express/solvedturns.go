package express

import (
	"context"

	"fivedice/internal/express/endgame"
	"fivedice/internal/parallel"
	"fivedice/internal/registry"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

// solvedTurns is the one way by which advice solves. To bound the memory, it solves one thing at a time.
// The setups of one rule set may share it.
type solvedTurns struct {
	lock   parallel.Lock
	valuer endgame.Valuer
	// chances holds the exact chances found so far, and not their tables, which can take gigabytes.
	chances map[turnKey]turnChances
}

// turnKey is all that a turn's exact chances depend on.
type turnKey struct {
	sheet express.Sheet
	hand  dice.Hand
	moves sim.Moves
	goal  endgame.Threshold
	reach endgame.Reach
}

type turnChances struct {
	values     [64]float64
	errorBound float64
}

func newSolvedTurns() *solvedTurns { return &solvedTurns{chances: map[turnKey]turnChances{}} }

// solveSheet is [endgame.Valuer.SheetValue].
func (s *solvedTurns) solveSheet(ctx context.Context, rules *express.Rules, sheet *express.Sheet) (value, errorBound float64, err error) {
	if err := s.lock.Acquire(ctx); err != nil {
		return 0, 0, err
	}
	defer s.lock.Release()
	return s.valuer.SheetValue(ctx, rules, sheet)
}

// solveMeans is [endgame.Valuer.TurnValues].
func (s *solvedTurns) solveMeans(ctx context.Context, turn *express.Turn, means *[64]float64) (errorBound float64, err error) {
	if err := s.lock.Acquire(ctx); err != nil {
		return 0, err
	}
	defer s.lock.Release()
	return s.valuer.TurnValues(ctx, turn, means)
}

// solveChances is [endgame.TurnChances], but solves no turn twice.
func (s *solvedTurns) solveChances(
	ctx context.Context, turn *express.Turn, goal endgame.Threshold, effort registry.Effort, chances *[64]float64,
) (errorBound float64, err error) {
	key := turnKey{sheet: *turn.Sheet(), hand: turn.Hand(), moves: turn.Moves(), goal: goal, reach: goalReach[effort]}
	if effort == registry.Instant { // It takes no time, and so must not wait for others.
		return endgame.TurnChances(ctx, turn, goal, key.reach, chances)
	}
	if err := s.lock.Acquire(ctx); err != nil {
		return 0, err
	}
	defer s.lock.Release()
	if known, isKnown := s.chances[key]; isKnown {
		*chances = known.values
		return known.errorBound, nil
	}
	errorBound, err = endgame.TurnChances(ctx, turn, goal, key.reach, chances)
	if err == nil {
		s.chances[key] = turnChances{values: *chances, errorBound: errorBound}
	}
	return errorBound, err
}
