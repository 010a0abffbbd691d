package replay

import (
	"context"
	"errors"

	"fivedice/internal/registry"
	"fivedice/sim"
	"fivedice/strategies"
)

// A player that plays for a target or for the win gives points away on purpose. So a replay also
// values its moves by the chance of that goal, and only a move that lowers the chance is a mistake.

// Goal is what a replayed strategy plays for, and what its moves lost of that.
type Goal struct {
	// Objective is [strategies.ObjectiveTarget] or [strategies.ObjectiveWin].
	Objective strategies.Objective `json:"objective"`
	// Target is the final score to reach or pass, under the first of those.
	Target *int `json:"target,omitempty"`
	// Loss sums the losses in the steps' Goal. It leaves out the UnvaluedSteps, those without one.
	Loss          float64 `json:"loss"`
	UnvaluedSteps int     `json:"unvalued_steps,omitempty"`
}

// StepGoal is one decision of a replay, judged by the strategy's own goal. Chances are from 0 to 1.
type StepGoal struct {
	// Best is the move with the best chance, in words. It is the move played if that lost nothing.
	Best string `json:"best"`
	// Chance is that of the goal after the move played, and Loss the best move's chance less that.
	Chance float64 `json:"chance"`
	Loss   float64 `json:"loss"`
	// Exact is false if they are estimates.
	Exact bool `json:"exact"`
	// Opponents has, under [strategies.ObjectiveWin], each opponent as the player saw it, written as the advise
	// command's --opponent takes it. OpponentScores has their scores, in the same order.
	Opponents      []string `json:"opponents,omitempty"`
	OpponentScores []int    `json:"opponent_scores,omitempty"`
}

// goalOf returns what a strategy's base player plays for, or nil for the mean. An outside program
// does not say, and is judged by the mean.
func (r *Replayer[T]) goalOf(recipe *sim.Recipe) *Goal {
	if recipe.Target != nil {
		return &Goal{Objective: strategies.ObjectiveTarget, Target: recipe.Target}
	}
	if player := r.Catalogue.Player(recipe.Player); player != nil && player.PlaysToWin {
		return &Goal{Objective: strategies.ObjectiveWin}
	}
	return nil
}

// judgeByGoal values the steps of a replay by its Goal.
func (r *Replayer[T]) judgeByGoal(ctx context.Context, replay *Replay, game *recordedGame[T], models [][]byte) error {
	for i, decision := range game.decisions {
		step := new(StepGoal)
		goal := registry.Goal{Target: replay.Goal.Target}
		if replay.Goal.Objective == strategies.ObjectiveWin {
			goal.Opponents = game.opponents[i]
			step.OpponentScores = game.scores[i]
		}
		query := registry.Query[T]{Turn: &decision.Turn, Goal: goal, Effort: registry.Quick, Models: models}
		valuation, err := r.Setup.Value(ctx, query)
		if errors.Is(err, registry.ErrNoModel) {
			replay.Goal.UnvaluedSteps++
			continue
		}
		if err != nil {
			return err
		}
		played, best := valuation.PlayedAndBest(decision.Move)
		step.Best = r.Setup.DescribeMove(&decision.Turn, best.Move).Text
		step.Chance = played.Value
		step.Loss = best.Value - played.Value
		step.Exact = valuation.Exact
		for _, opponent := range goal.Opponents {
			step.Opponents = append(step.Opponents, opponent.Text(r.Catalogue.PositionKeys))
		}
		replay.Steps[i].Goal = step
		replay.Goal.Loss += step.Loss
	}
	return nil
}
