package yacht

import (
	"context"
	"fmt"

	"fivedice/internal/registry"
	"fivedice/internal/yacht/solver"
	"fivedice/sim"
)

// adapts reports whether a strategy plans around its habits. Without any, it is plain optimal.
func adapts(strategy *registry.Strategy) bool { return strategy.Adapt && len(strategy.Habits) > 0 }

func checkAdapt(_ *Setup, strategy *registry.Strategy) error {
	if strategy.Adapt && len(strategy.Habits) > solver.MaxTableHabits {
		return fmt.Errorf("adapt plans around at most %d habits, not %d", solver.MaxTableHabits, len(strategy.Habits))
	}
	return nil
}

// playAdapted builds the best player that obeys a request's habits.
func (s *Setup) playAdapted(ctx context.Context, request *playerRequest) (builtPlayer, error) {
	optimal, err := s.solution(ctx, solver.WholeGame)
	if err != nil {
		return builtPlayer{}, err
	}
	// A move that the table lacks is slow to work out, so the strategies that adapt share a budget of their own.
	table, mean, err := optimal.Adapt(ctx, solver.AdaptRequest{
		Chain:      request.Chain,
		ReadsUpper: request.HabitsRead > registry.ReadsDice,
		MostBytes:  decisionTableBudget / max(1, s.adapters),
		Games:      request.Games,
	})
	if err != nil {
		return builtPlayer{}, err
	}
	built := builtPlayer{Base: optimal, WithHabits: table, ExactWithHabits: &sim.Exact{Mean: mean}}

	if !request.WantsExact() {
		return built, nil
	}
	scores, _, err := solver.FinalScores(ctx, table, false)
	if err != nil {
		return built, err
	}
	built.ExactWithHabits.Distribution = scores.Rows()
	return built, nil
}
