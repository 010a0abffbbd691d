package yacht

import (
	"context"

	"fivedice/internal/habit"
	"fivedice/internal/registry"
	"fivedice/internal/yacht/solver"
	"fivedice/sim"
)

// A decision table for habits grows with the number of games, the states that games visit most first.
// So its time and memory stay in proportion to those of playing, and no size of run is a cliff.
const (
	// gamesPerGroup is how many games it takes for one more group of states to repay the work of filling it.
	gamesPerGroup = 40
	// gamesPerSetOfBoxes is how many games it takes to repay running the habits on every turn with one set of
	// open boxes.
	gamesPerSetOfBoxes = 40

	// decisionTableBudget bounds those tables in one experiment. Each takes at most half of what is left.
	decisionTableBudget = gibibyte
	// A sweep has many variants, so each stores at most a tenth of the groups, or this much if that is more.
	variantShare    = 10
	variantMinBytes = 12 << 20
)

// playSolution builds the player that follows a solution, under a request's habits.
//
// The solution's decision table is the base player. Habits that read only the dice can be
// worked into a decision table of their own, which plays as fast as the first. Either table
// also gives the exact distribution of the final score.
func (s *Setup) playSolution(ctx context.Context, solution *solver.Solution, request *playerRequest) (builtPlayer, error) {
	built := builtPlayer{Base: solution.Table()}
	wantsExact := s.wantsExactFigures(request)
	canTabulate := request.HabitsRead == registry.ReadsDice && len(request.Chain) <= solver.MaxTableHabits

	var policy solver.Policy
	switch {
	case len(request.Chain) == 0:
		policy = solution.Table()
	case canTabulate:
		size := s.tableSize(solution.Table(), request)
		decisions, err := solution.Table().Tabulate(ctx, request.Chain, size)
		if err != nil {
			return built, err
		}
		policy = decisions
		if size.Groups > 0 {
			built.WithHabits = decisions
			s.decisionTableBytes += decisions.Bytes()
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
		built.ExactWithHabits.Humps, err = findHumps(ctx, solution.Table(), scores)
	}
	return built, err
}

// tableSize says how much of the decision table of a request's habits is worth filling.
func (s *Setup) tableSize(base *solver.DecisionTable, request *playerRequest) solver.TableRequest {
	// Nothing would report an expression that failed while a decision table plays. So it must be tried
	// on every position beforehand.
	if request.HasExpression() && request.Games < s.setsOfOpenBoxes()*gamesPerSetOfBoxes {
		return solver.TableRequest{}
	}
	groupBytes := base.GroupBytes(len(request.Chain))
	groups := (decisionTableBudget - s.decisionTableBytes) / 2 / groupBytes
	if request.InSweep {
		groups = min(groups, max(base.Groups()/variantShare, variantMinBytes/groupBytes))
	}
	groups = int(min(int64(groups), request.Games/gamesPerGroup))
	return solver.TableRequest{Groups: groups, TryEveryNode: request.HasExpression() && groups > 0}
}

// setsOfOpenBoxes returns how many different sets of boxes a game can have open.
func (s *Setup) setsOfOpenBoxes() int64 {
	boxes := s.start.Open().Len()
	if s.rules.InOrder {
		return int64(boxes) + 1
	}
	return 1 << boxes
}

// wantsExactFigures reports whether a strategy gets its exact distribution: on request
// wherever it can be had, and otherwise only where it is quick.
func (s *Setup) wantsExactFigures(request *playerRequest) bool {
	fewStates := s.rules.Name() == "clubhouse" || s.rules.Name() == "classic" || s.rules.InOrder
	isQuick := fewStates && request.HabitsRead == registry.ReadsDice
	return request.WantsExact() && request.HabitsRead <= registry.ReadsUpper && (request.Exact != nil || isQuick)
}
