package express

import (
	"context"

	"fivedice/internal/express/endgame"
	"fivedice/internal/registry"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

// Advice solves a turn only here. It keeps each turn's values, and not the tables, which can take gigabytes.

// turnKey is all that a turn's exact values depend on. For means, goal and reach are zero.
type turnKey struct {
	sheet express.Sheet
	hand  dice.Hand
	moves sim.Moves
	goal  endgame.Threshold
	reach endgame.Reach
}

type solvedTurn struct {
	values     [64]float64
	errorBound float64
}

// solveMeans is [endgame.TurnValues], but solves no turn twice.
func (s *Setup) solveMeans(ctx context.Context, turn *express.Turn, means *[64]float64) (errorBound float64, err error) {
	key := turnKey{sheet: *turn.Sheet(), hand: turn.Hand(), moves: turn.Moves()}
	return s.solveOnce(ctx, key, means, func() (float64, error) { return endgame.TurnValues(ctx, turn, means) })
}

// solveChances is the same for [endgame.TurnChances].
func (s *Setup) solveChances(
	ctx context.Context, turn *express.Turn, goal endgame.Threshold, effort registry.Effort, chances *[64]float64,
) (errorBound float64, err error) {
	key := turnKey{sheet: *turn.Sheet(), hand: turn.Hand(), moves: turn.Moves(), goal: goal, reach: goalReach[effort]}
	solve := func() (float64, error) { return endgame.TurnChances(ctx, turn, goal, key.reach, chances) }
	if effort == registry.Instant {
		return solve() // It takes no time, and so must not wait for others.
	}
	return s.solveOnce(ctx, key, chances, solve)
}

// solveOnce sets values from memory, or has solve set them. To bound the memory, one turn is solved at a time.
func (s *Setup) solveOnce(
	ctx context.Context, key turnKey, values *[64]float64, solve func() (float64, error),
) (errorBound float64, err error) {
	if err := s.solving.Acquire(ctx); err != nil {
		return 0, err
	}
	defer s.solving.Release()
	if known, isKnown := s.solvedTurns[key]; isKnown {
		*values = known.values
		return known.errorBound, nil
	}
	errorBound, err = solve()
	if err == nil {
		s.solvedTurns[key] = solvedTurn{values: *values, errorBound: errorBound}
	}
	return errorBound, err
}
