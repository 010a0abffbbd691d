package replay

import (
	"context"
	"errors"
	"slices"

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
func (r *Replayer[T, S]) goalOf(recipe *sim.Recipe) *Goal {
	if recipe.Target != nil {
		return &Goal{Objective: strategies.ObjectiveTarget, Target: recipe.Target}
	}
	if player := r.Catalogue.Player(recipe.Player); player != nil && player.PlaysToWin {
		return &Goal{Objective: strategies.ObjectiveWin}
	}
	return nil
}

// judgeByGoal values the steps of a replay by its Goal, if it has one.
// modelForMean is the model that values the replay's moves in points, or nil.
func (r *Replayer[T, S]) judgeByGoal(
	ctx context.Context, replay *Replay, game *recordedGame[T], ownModel, modelForMean []byte,
) error {
	if replay.Goal == nil {
		return nil
	}
	// The strategy's own model comes first, so that it is the one of its kind that is used.
	models := slices.DeleteFunc([][]byte{ownModel, modelForMean}, func(model []byte) bool { return model == nil })

	for i, decision := range game.decisions {
		goal := registry.Goal{Target: replay.Goal.Target}
		if replay.Goal.Objective == strategies.ObjectiveWin {
			goal.Opponents = game.opponents[i]
		}
		valuation, err := r.Setup.ChanceOfMoves(ctx, &decision.Turn, goal, models, registry.Quick)
		if errors.Is(err, registry.ErrNoModel) {
			replay.Goal.UnvaluedSteps++
			continue
		}
		if err != nil {
			return err
		}
		played, best := valuation.PlayedAndBest(decision.Move)
		step := &StepGoal{
			Best:   r.Setup.DescribeMove(&decision.Turn, best.Move).Text,
			Chance: played.Value,
			Loss:   best.Value - played.Value,
			Exact:  valuation.Exact,
		}
		if err := r.describeOpponents(step, goal.Opponents); err != nil {
			return err
		}
		replay.Steps[i].Goal = step
		replay.Goal.Loss += step.Loss
	}
	return nil
}

// describeOpponents fills in what a step says of its opponents.
func (r *Replayer[T, S]) describeOpponents(step *StepGoal, opponents []registry.Opponent) error {
	for _, opponent := range opponents {
		step.Opponents = append(step.Opponents, opponent.Text(r.Catalogue.PositionKeys))
		if opponent.FinalScore != nil {
			step.OpponentScores = append(step.OpponentScores, *opponent.FinalScore)
			continue
		}
		// Not every game's position has the score, so the game is asked for it.
		atItsSheet, err := r.Setup.At(opponent.Position)
		if err != nil {
			return err
		}
		noMoves, err := atItsSheet.Follow(nil)
		if err != nil {
			return err
		}
		step.OpponentScores = append(step.OpponentScores, noMoves.Score)
	}
	return nil
}
