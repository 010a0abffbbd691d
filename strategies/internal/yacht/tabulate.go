package yacht

import (
	"context"

	"fivedice/sim"
	"fivedice/strategies/internal/habit"
	"fivedice/strategies/internal/registry"
	"fivedice/strategies/internal/yacht/solver"
)

const (
	// gamesWorthTabulating is from how many games on it pays to give a strategy's habits a decision table.
	gamesWorthTabulating = 300_000
	// decisionTableBudget bounds those tables in one experiment. Strategies past it work each move out.
	decisionTableBudget = gibibyte
)

// playSolution builds the player that follows a solution, under a request's habits.
//
// The solution's decision table is the base player. Habits that read only the dice can be
// worked into a decision table of their own, which plays as fast as the first. Either table
// also gives the exact distribution of the final score.
func (s *Setup) playSolution(ctx context.Context, solution *solver.Solution, request *playerRequest) (builtPlayer, error) {
	built := builtPlayer{Base: solution.Table()}
	wantsExact := s.wantsExactFigures(request)
	bytes := solution.TableBytes(len(request.Chain))
	canTabulate := request.HabitsRead == registry.ReadsDice && len(request.Chain) <= solver.MaxTableHabits
	paysToTabulate := request.Games >= gamesWorthTabulating && s.decisionTableBytes+bytes <= decisionTableBudget

	var policy solver.Policy
	switch {
	case len(request.Chain) == 0:
		policy = solution.Table()
	case canTabulate && (wantsExact || paysToTabulate):
		decisions, err := solution.Tabulate(ctx, request.Chain)
		if err != nil {
			return built, err
		}
		policy = decisions
		if paysToTabulate {
			built.WithHabits = decisions
			s.decisionTableBytes += bytes
		}
	case wantsExact:
		policy = solver.PolicyOf(s.rules, s.start, habit.Over(built.Base, request.Chain))
	}
	if !wantsExact {
		return built, nil
	}

	scores, _, err := solver.FinalScores(ctx, policy, false)
	if err != nil {
		return built, err
	}
	_, mean, _ := scores.Moments()
	built.ExactWithHabits = &sim.Exact{Mean: mean, Distribution: scores.Rows()}
	if request.Player == optimalName && len(request.Chain) == 0 {
		built.ExactWithHabits.Humps, err = s.humps(ctx, built.Base, scores)
	}
	return built, err
}

// wantsExactFigures reports whether a strategy gets its exact distribution: on request
// wherever it can be had, and otherwise only where it is quick.
func (s *Setup) wantsExactFigures(request *playerRequest) bool {
	possible := request.HabitsRead <= registry.ReadsUpper && request.Mistakes == 0
	if !possible {
		return false
	}
	if request.Exact != nil {
		return *request.Exact
	}
	fewStates := s.rules.Name() == "clubhouse" || s.rules.Name() == "classic"
	return fewStates && request.HabitsRead == registry.ReadsDice && !request.InSweep
}
