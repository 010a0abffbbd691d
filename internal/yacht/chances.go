package yacht

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"fivedice/internal/parallel"
	"fivedice/internal/registry"
	"fivedice/internal/yacht/solver"
	"fivedice/sim/yacht"
)

// This file values positions by the chance of a target or a win. exactchances.go solves those that it can.
// The others are estimated as champion does it: the turn is played for the goal, and the rest of the game
// for the mean.

// adviceCache keeps what advice has worked out, for the later moves of the same game.
type adviceCache struct {
	spread parallel.Once[*solver.Spread]
	// solving guards the fields below. Exact chances can take gigabytes, so only one query solves at a time.
	solving parallel.Lock
	// toBeatChances holds the chances of beating toBeat, from the sheet for which it was solved and all later ones.
	toBeat        scoreToBeat
	toBeatChances *solver.Target
	// replies holds the best replies by their sheets: the player's, and then the opponent's.
	replies map[[2]yacht.Sheet]*solver.TurnChances
}

// scoreToBeat is a final score that has to be passed, and what it is worth to end on it.
type scoreToBeat struct {
	score    int
	tieShare float64
}

// sheetValues is a sheet, perhaps with a turn on it, and what has been found for it.
type sheetValues struct {
	sheet yacht.Sheet
	turn  *yacht.Turn

	exact bool
	// ofMoves is set if there is a turn, and otherwise beforeRoll.
	ofMoves    solver.MoveValues
	beforeRoll float64
}

func (v *sheetValues) readTurn(chances *solver.TurnChances) {
	if v.turn == nil {
		v.beforeRoll = chances.Chance()
	} else {
		chances.MoveChances(v.turn, &v.ofMoves)
	}
}

func (v *sheetValues) readTarget(target *solver.Target) {
	if v.turn == nil {
		v.beforeRoll = target.Chance(v.sheet)
	} else {
		target.MoveChances(v.turn, &v.ofMoves)
	}
}

// findChances solves a sheet for a goal if the effort allows that, and otherwise estimates.
func (s *Setup) findChances(ctx context.Context, v *sheetValues, goal registry.Goal, effort registry.Effort) error {
	against, err := s.oppositionOf(goal)
	if err != nil {
		return err
	}
	err = s.solveChances(ctx, v, against, effort)
	if errors.Is(err, errTooMuchWork) {
		v.exact = false
		err = s.estimateChances(ctx, v, against)
	}
	v.beforeRoll = asChance(v.beforeRoll)
	for move, chance := range v.ofMoves {
		v.ofMoves[move] = asChance(chance)
	}
	return err
}

func (s *Setup) estimateChances(ctx context.Context, v *sheetValues, against *opposition) error {
	champion, err := s.solveChampion(ctx)
	switch {
	case err != nil:
	case len(against.opponents) == 0:
		var chances *solver.TurnChances
		if chances, err = champion.EstimateTarget(ctx, v.sheet, against.toBeat.score); err == nil {
			v.readTurn(chances)
		}
	case v.turn == nil:
		v.beforeRoll, err = champion.Chance(ctx, v.sheet, against.opponents)
	default:
		err = champion.Chances(ctx, v.turn, against.opponents, &v.ofMoves)
	}
	return err
}

// asChance returns exactly 1 for a certain success, which a sum of chances can miss by rounding.
func asChance(sum float64) float64 {
	const rounding = 1e-14
	if sum > 1-rounding {
		return 1
	}
	return sum
}

// OpponentsAt implements registry.Analysis.
func (s *Setup) OpponentsAt(turn *yacht.Turn) (opponents []registry.Opponent, scores []int) {
	// The sheets come in the order of the seats, and a Goal wants them in the order of play after the player.
	// Those that have yet to play this round have one more box open, so sorting by that puts them first.
	sheets := slices.SortedStableFunc(turn.Opponents(), func(a, b yacht.Sheet) int {
		return b.Open().Len() - a.Open().Len()
	})
	for _, sheet := range sheets {
		scores = append(scores, sheet.Score())
		if sheet.Open() == 0 {
			opponents = append(opponents, registry.Opponent{FinalScore: new(sheet.Score())})
		} else {
			opponents = append(opponents, registry.Opponent{Position: positionOf(sheet)})
		}
	}
	return opponents, scores
}

// opposition is a goal as the solvers take it.
type opposition struct {
	// toBeat is the target, or the best score of the opponents who have finished. It is nil if there is neither.
	toBeat *scoreToBeat
	// opponents is empty for a target. playing has the sheets of those who have not finished.
	opponents []solver.Opponent
	playing   []yacht.Sheet
}

func (s *Setup) oppositionOf(goal registry.Goal) (*opposition, error) {
	if err := goal.Check(); err != nil {
		return nil, err
	}
	if goal.Target != nil {
		if err := checkTargetScore(*goal.Target); err != nil {
			return nil, err
		}
		return &opposition{toBeat: &scoreToBeat{score: *goal.Target, tieShare: 1}}, nil
	}
	o := new(opposition)
	var finalScores []int
	for i, opponent := range goal.Opponents {
		if opponent.FinalScore == nil {
			sheet, err := sheetAt(&s.rules, opponent.Position)
			if err != nil {
				return nil, fmt.Errorf("opponent %d: %w", i+1, err)
			}
			o.opponents = append(o.opponents, solver.Playing(sheet))
			o.playing = append(o.playing, sheet)
			continue
		}
		score := *opponent.FinalScore
		o.opponents = append(o.opponents, solver.Finished(score))
		finalScores = append(finalScores, score)
	}
	o.toBeat = bestOfFinalScores(finalScores)
	return o, nil
}

// bestOfFinalScores returns nil for no scores. A tie is shared with everyone who has the best.
func bestOfFinalScores(scores []int) *scoreToBeat {
	if len(scores) == 0 {
		return nil
	}
	best := slices.Max(scores)
	sharers := 1
	for _, score := range scores {
		if score == best {
			sharers++
		}
	}
	return &scoreToBeat{score: best, tieShare: 1 / float64(sharers)}
}
