package yacht

import (
	"context"

	"fivedice/internal/registry"
	"fivedice/internal/yacht/solver"
	"fivedice/sim/yacht"
)

var _ registry.Losses[yacht.Turn] = (*Setup)(nil)

// LossesFor implements registry.Losses.
func (s *Setup) LossesFor(ctx context.Context, strategy *registry.Strategy) (registry.LossesFunc[yacht.Turn], error) {
	// Losses need no decision table. But optimal does, and would solve the game a second time for it.
	withMoves := strategy.Player == optimalName && !adapts(strategy)
	solution, err := s.solution(ctx, solver.WholeGame, withMoves)
	if err != nil {
		return nil, err
	}
	return solution.MoveLosses, nil
}
