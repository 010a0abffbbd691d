package yacht

import (
	"context"

	"fivedice/internal/yacht/solver"
)

// newChampion keeps the moves with the best estimated chance of winning, and lets optimal choose among those.
func newChampion(ctx context.Context, setup *Setup, _ *playerRequest) (builtPlayer, error) {
	optimal, err := setup.solution(ctx, solver.WholeGame)
	if err != nil {
		return builtPlayer{}, err
	}
	champion, err := setup.solveChampion(ctx)
	if err != nil {
		return builtPlayer{}, err
	}
	return builtPlayer{Base: champion.Player(optimal.Table())}, nil
}

// solveChampion returns the estimator of chances of winning, which it works out only once.
func (s *Setup) solveChampion(ctx context.Context) (*solver.Champion, error) {
	optimal, err := s.solution(ctx, solver.WholeGame)
	if err != nil {
		return nil, err
	}
	return s.champion.Get(ctx, func() (*solver.Champion, error) { return solver.NewChampion(ctx, optimal) })
}
