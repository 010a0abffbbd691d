package strategies

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"fivedice/internal/registry"
	"fivedice/internal/setting"
)

// A player that plays for a target or for the win gives points away on purpose. So a replay also
// values its moves by the chance of that goal, and only a move that lowers the chance is a mistake.

// ReplayGoal is what a replayed strategy plays for, and what its moves lost of that.
type ReplayGoal struct {
	// Objective is [ObjectiveTarget] or [ObjectiveWin].
	Objective Objective `json:"objective"`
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
	// Opponents has, under [ObjectiveWin], each opponent as the player saw it, written as the advise
	// command's --opponent takes it. OpponentScores has their scores, in the same order.
	Opponents      []string `json:"opponents,omitempty"`
	OpponentScores []int    `json:"opponent_scores,omitempty"`
}

// goalOf returns what a strategy's base player plays for, or nil for the mean.
func (b *Builder[T]) goalOf(ctx context.Context, spec Spec) (*ReplayGoal, error) {
	if spec.Program != nil {
		return nil, nil //nolint:nilnil // An outside program does not say, and is judged by the mean.
	}
	spec = b.writtenOut(spec)
	spec.Habits = nil
	request := &registry.Request[T]{Strategy: spec.forGame(), Exact: new(false), Games: 1}
	built, err := b.buildBase(ctx, spec, request, Options{})
	switch {
	case err != nil:
		return nil, err
	case built.Target != nil:
		return &ReplayGoal{Objective: ObjectiveTarget, Target: built.Target}, nil
	case built.PlaysToWin:
		return &ReplayGoal{Objective: ObjectiveWin}, nil
	}
	return nil, nil //nolint:nilnil // The mean is no error.
}

// judgeByGoal fills in the Goal of a replay and of its steps, if the strategy plays for one.
// modelForMean is the model that values the replay's moves in points, or nil.
func (b *Builder[T]) judgeByGoal(
	ctx context.Context, replay *Replay, spec Spec, game *recordedGame[T], modelForMean []byte,
) error {
	var err error
	replay.Goal, err = b.goalOf(ctx, spec)
	if replay.Goal == nil {
		return err
	}
	// The strategy's own model comes first, so that it is the one of its kind that is used.
	models := slices.DeleteFunc([][]byte{spec.Model, modelForMean}, func(model []byte) bool { return model == nil })

	for i, decision := range game.decisions {
		goal := registry.Goal{Target: replay.Goal.Target}
		if replay.Goal.Objective == ObjectiveWin {
			goal.Opponents = game.opponents[i]
		}
		valuation, err := b.analysis.ChanceOfMoves(ctx, &decision.Turn, goal, models, registry.Quick)
		if errors.Is(err, registry.ErrNoModel) {
			replay.Goal.UnvaluedSteps++
			continue
		}
		if err != nil {
			return err
		}
		played, best := playedAndBest(valuation, decision)
		step := &StepGoal{
			Best:   b.analysis.DescribeMove(&decision.Turn, best.Move).Text,
			Chance: played.Value,
			Loss:   best.Value - played.Value,
			Exact:  valuation.Exact,
		}
		if err := b.describeOpponents(step, goal.Opponents); err != nil {
			return err
		}
		replay.Steps[i].Goal = step
		replay.Goal.Loss += step.Loss
	}
	return nil
}

// describeOpponents fills in what a step says of its opponents.
func (b *Builder[T]) describeOpponents(step *StepGoal, opponents []registry.Opponent) error {
	for _, opponent := range opponents {
		step.Opponents = append(step.Opponents, b.opponentText(opponent))
		if opponent.FinalScore != nil {
			step.OpponentScores = append(step.OpponentScores, *opponent.FinalScore)
			continue
		}
		// Not every game's position has the score, so the game is asked for it.
		atItsSheet, err := b.openAt(opponent.Position)
		if err != nil {
			return err
		}
		noMoves, err := atItsSheet.follow(nil)
		if err != nil {
			return err
		}
		step.OpponentScores = append(step.OpponentScores, noMoves.Score)
	}
	return nil
}

// opponentText writes an opponent as the advise command's --opponent takes it.
func (b *Builder[T]) opponentText(opponent registry.Opponent) string {
	if opponent.FinalScore != nil {
		return fmt.Sprintf("{score: %d, over: true}", *opponent.FinalScore)
	}
	return positionText(opponent.Position, b.catalogue.PositionSettings)
}

// positionText writes a position on one line, in a form that a config's start takes.
func positionText(position map[string]setting.Value, keys []setting.Info) string {
	var fields []string
	for _, info := range keys {
		value, isGiven := position[info.Key]
		switch {
		case !isGiven:
		case info.Kind == setting.Number:
			fields = append(fields, info.Key+": "+strconv.Itoa(value.Number))
		case info.Kind == setting.Flag:
			fields = append(fields, info.Key+": "+strconv.FormatBool(value.Flag))
		case info.Kind == setting.Word:
			fields = append(fields, info.Key+": "+value.Words[0])
		case info.Kind == setting.Words:
			fields = append(fields, info.Key+": ["+strings.Join(value.Words, ",")+"]")
		case info.Kind == setting.Numbered:
			fields = append(fields, info.Key+": "+numberedText(value.ByNumber, info.Index))
		}
	}
	return "{" + strings.Join(fields, ", ") + "}"
}

// numberedText writes a value for each row or face: as a list if it may be one, and else as in {1: 7, 6: 5}.
func numberedText(byNumber map[int]int, index setting.Index) string {
	if index.AsList {
		var values []string
		for number := index.First; number <= index.Last; number++ {
			values = append(values, strconv.Itoa(byNumber[number]))
		}
		return "[" + strings.Join(values, ",") + "]"
	}
	var pairs []string
	for _, number := range slices.Sorted(maps.Keys(byNumber)) {
		if byNumber[number] != 0 {
			pairs = append(pairs, fmt.Sprintf("%d: %d", number, byNumber[number]))
		}
	}
	return "{" + strings.Join(pairs, ", ") + "}"
}
