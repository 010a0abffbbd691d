package yacht

import (
	"context"

	"fivedice/internal/registry"
	"fivedice/internal/yacht/solver"
	"fivedice/sim/yacht"
)

var _ registry.Losses[yacht.Turn] = (*Setup)(nil)

// LossesFor implements registry.Losses.
func (s *Setup) LossesFor(ctx context.Context, _ *registry.Strategy) (registry.LossesFunc[yacht.Turn], error) {
	solution, err := s.solution(ctx, solver.WholeGame)
	if err != nil {
		return nil, err
	}
	return solution.MoveLosses, nil
}
