package yacht

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"fivedice/internal/registry"
	"fivedice/internal/yacht/solver"
	"fivedice/sim"
	"fivedice/sim/yacht"
)

// This file values positions by the chance of a target or a win. exactchances.go solves those that it can.
// The others are estimated as champion does it: the turn is played for the goal, and the rest of the game
// for the mean.

var _ registry.GoalAnalysis[yacht.Turn] = (*Setup)(nil)

// adviceCache keeps what advice has worked out, for the later moves of the same game. Its zero value is empty.
type adviceCache struct {
	spread *solver.Spread
	// toBeatChances holds the chances of beating toBeat, from the sheet for which it was solved and all later ones.
	toBeat        scoreToBeat
	toBeatChances *solver.Target
	// reply is the best reply from the sheets in replyFrom: the player's, and then the opponent's.
	reply     *solver.TurnChances
	replyFrom [2]yacht.Sheet
}

// scoreToBeat is a final score that has to be passed, and what it is worth to end on it.
type scoreToBeat struct {
	score    int
	tieShare float64
}

// sheetChances is the best chances on one sheet, or an estimate of them.
type sheetChances struct {
	exact bool
	// beforeRoll returns the chance of the sheet, and ofMoves sets those of a turn on it.
	beforeRoll func() (float64, error)
	ofMoves    func(turn *yacht.Turn, chances *solver.MoveValues) error
}

// These name the last argument of chancesOfTurn.
const (
	isExact    = true
	isEstimate = false
)

func chancesOfTurn(turnChances *solver.TurnChances, exact bool) *sheetChances {
	return &sheetChances{
		exact:      exact,
		beforeRoll: func() (float64, error) { return turnChances.Chance(), nil },
		ofMoves: func(turn *yacht.Turn, chances *solver.MoveValues) error {
			turnChances.MoveChances(turn, chances)
			return nil
		},
	}
}

// ChanceAtStart implements registry.GoalAnalysis. Yacht has no models.
func (s *Setup) ChanceAtStart(
	ctx context.Context, goal registry.Goal, _ [][]byte, effort registry.Effort,
) (registry.Valuation, error) {
	chances, err := s.chancesOn(ctx, s.start, goal, effort)
	if err != nil {
		return registry.Valuation{}, err
	}
	chance, err := chances.beforeRoll()
	return registry.Valuation{Value: asChance(chance), Exact: chances.exact}, err
}

// ChanceOfMoves implements registry.GoalAnalysis. The turn's sheet must be one that can follow the start.
func (s *Setup) ChanceOfMoves(
	ctx context.Context, turn *yacht.Turn, goal registry.Goal, _ [][]byte, effort registry.Effort,
) (registry.Valuation, error) {
	chances, err := s.chancesOn(ctx, turn.Sheet(), goal, effort)
	if err != nil {
		return registry.Valuation{}, err
	}
	solution, err := s.solution(ctx, solver.WholeGame, false)
	if err != nil {
		return registry.Valuation{}, err
	}
	var values, means solver.MoveValues
	if err := chances.ofMoves(turn, &values); err != nil {
		return registry.Valuation{}, err
	}
	for move := range turn.Moves().All() {
		values[move] = asChance(values[move])
	}
	solution.Values(turn, &means)
	valuation := registry.Valuation{Exact: chances.exact}
	valuation.RankMoves(turn.Moves(), &values, func(among sim.Moves) sim.Move {
		return solver.Best(solver.Tied(among, &values), &means)
	})
	return valuation, nil
}

// asChance returns exactly 1 for a certain success, which a sum of chances can miss by rounding.
func asChance(sum float64) float64 {
	const rounding = 1e-14
	if sum > 1-rounding {
		return 1
	}
	return sum
}

// OpponentsAt implements registry.GoalAnalysis.
func (s *Setup) OpponentsAt(turn *yacht.Turn) []registry.Opponent {
	// The sheets come in the order of the seats, and a Goal wants them in the order of play after the player.
	// Those that have yet to play this round have one more box open, so sorting by that puts them first.
	sheets := slices.SortedStableFunc(turn.Opponents(), func(a, b yacht.Sheet) int {
		return b.Open().Len() - a.Open().Len()
	})
	var opponents []registry.Opponent
	for _, sheet := range sheets {
		if sheet.Open() == 0 {
			opponents = append(opponents, registry.Opponent{FinalScore: new(sheet.Score())})
		} else {
			opponents = append(opponents, registry.Opponent{Position: positionOf(sheet)})
		}
	}
	return opponents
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

// chancesOn solves a sheet for a goal if the effort allows that, and otherwise estimates.
func (s *Setup) chancesOn(
	ctx context.Context, sheet yacht.Sheet, goal registry.Goal, effort registry.Effort,
) (*sheetChances, error) {
	against, err := s.oppositionOf(goal)
	if err != nil {
		return nil, err
	}
	solved, err := s.solveChances(ctx, sheet, against, effort)
	if !errors.Is(err, errTooMuchWork) {
		return solved, err
	}

	champion, err := s.solveChampion(ctx)
	if err != nil {
		return nil, err
	}
	if goal.Target != nil {
		return chancesOfTurn(champion.EstimateTarget(sheet, *goal.Target), isEstimate), nil
	}
	return &sheetChances{
		beforeRoll: func() (float64, error) { return champion.Chance(ctx, sheet, against.opponents) },
		ofMoves: func(turn *yacht.Turn, chances *solver.MoveValues) error {
			return champion.Chances(ctx, turn, against.opponents, chances)
		},
	}, nil
}
