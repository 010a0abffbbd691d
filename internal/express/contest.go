package express

import (
	"context"
	"fmt"
	"math"
	"slices"

	"fivedice/internal/express/endgame"
	"fivedice/internal/registry"
	"fivedice/sim"
	"fivedice/sim/express"
)

// contest is a checked goal: what a player's final score is measured against. It has a target or opponents.
type contest struct {
	target *int
	// playing holds the sheets of the opponents whose games go on, and finished the scores of the others.
	playing  []express.Sheet
	finished []int
}

// contestFor checks a goal other than the mean.
func (s *Setup) contestFor(goal registry.Goal) (contest, error) {
	c := contest{target: goal.Target}
	if c.target != nil && (*c.target < -registry.MaxScore || *c.target > registry.MaxScore) {
		return c, fmt.Errorf("a target must be within ±%d, not %d", registry.MaxScore, *c.target)
	}
	for i, opponent := range goal.Opponents {
		if opponent.FinalScore != nil {
			c.finished = append(c.finished, *opponent.FinalScore)
			continue
		}
		sheet, err := sheetAt(&s.rules, opponent.Position)
		if err != nil {
			return c, fmt.Errorf("opponent %d: %w", i+1, err)
		}
		c.playing = append(c.playing, sheet)
	}
	return c, goal.Check()
}

// scoreGoal returns the score that wins a contest in which nobody else is playing.
func (c contest) scoreGoal() endgame.Threshold {
	if c.target != nil {
		return endgame.Threshold{Score: *c.target}
	}
	return goalAgainst(c.finished)
}

// goalAgainst returns the score that wins against some final scores, of which there is at least one.
func goalAgainst(finalScores []int) endgame.Threshold {
	goal := endgame.Threshold{Score: slices.Max(finalScores)}
	for _, score := range finalScores {
		if score == goal.Score {
			goal.Rivals++
		}
	}
	return goal
}

// afterForcedEnds returns the contest with an opponent counted as finished if each of its moves with the
// turn's throw ends its game. Playing for its mean, it then takes the highest score that the throw allows.
func (c contest) afterForcedEnds(turn *express.Turn) contest {
	result := contest{target: c.target, finished: slices.Clone(c.finished)}
	for _, sheet := range c.playing {
		theirTurn := turn.At(sheet, turn.Hand())
		highest := math.MinInt
		mustEnd := true
		for move := range theirTurn.Moves().All() {
			after := theirTurn.After(move)
			highest = max(highest, after.Score())
			mustEnd = mustEnd && after.Over()
		}
		if mustEnd {
			result.finished = append(result.finished, highest)
		} else {
			result.playing = append(result.playing, sheet)
		}
	}
	return result
}

// afterOpponentsMove returns the contest once each opponent has moved with the turn's throw, as player chooses.
func (c contest) afterOpponentsMove(
	ctx context.Context, player sim.Player[express.Turn], turn *express.Turn,
) (contest, error) {
	result := contest{target: c.target, finished: slices.Clone(c.finished)}
	for _, sheet := range c.playing {
		turns := []express.Turn{turn.At(sheet, turn.Hand())}
		moves := make([]sim.Move, 1)
		if err := player.Choose(ctx, turns, moves); err != nil {
			return contest{}, err
		}
		if after := turns[0].After(moves[0]); after.Over() {
			result.finished = append(result.finished, after.Score())
		} else {
			result.playing = append(result.playing, after)
		}
	}
	return result, nil
}
