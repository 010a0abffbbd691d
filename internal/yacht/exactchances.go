package yacht

import (
	"context"
	"errors"

	"fivedice/internal/registry"
	"fivedice/internal/yacht/solver"
	"fivedice/sim/yacht"
)

// This file solves the goals that can be solved exactly. There are three kinds:
//
//   - A target, or opponents who have all finished, is one score to beat.
//   - One opponent, late in the game, has a best reply.
//   - On the player's last turn, any opponents are just the distributions of their final scores.

// How much is solved. The sizes count chances, of which a core works out a few million a second.
const (
	// The effort Quick solves a score to beat only within both of these limits. The one on open boxes is
	// checked first, since the size is known only from a plan, which takes time itself.
	quickScoreToBeatBoxes = 7
	quickScoreToBeatSize  = 2_000_000
	// quickReplyBoxes is the most open boxes, on either sheet, with which a best reply is always solved.
	quickReplyBoxes = 3
	// The effort Thorough solves with up to thoroughReplyBoxes, if that takes at most thoroughReplySize chances.
	thoroughReplyBoxes = 6
	thoroughReplySize  = 10_000_000
)

// errTooMuchWork says that a goal has to be estimated. It never leaves the package.
var errTooMuchWork = errors.New("solving is more work than the effort allows")

// solveChances returns the exact chances on a sheet, or errTooMuchWork.
func (s *Setup) solveChances(
	ctx context.Context, sheet yacht.Sheet, against *opposition, effort registry.Effort,
) (*sheetChances, error) {
	switch {
	case effort == registry.Instant:
		return nil, errTooMuchWork
	case len(against.playing) == 0:
		return s.solveScoreToBeat(ctx, sheet, *against.toBeat, effort)
	case sheet.Open().Len() == 1:
		return s.solveLastTurn(ctx, sheet, against, effort)
	case len(against.opponents) == 1:
		return s.solveBestReply(ctx, sheet, against.playing[0], effort)
	}
	return nil, errTooMuchWork
}

func (s *Setup) solveScoreToBeat(
	ctx context.Context, sheet yacht.Sheet, toBeat scoreToBeat, effort registry.Effort,
) (*sheetChances, error) {
	// A strategy that aims at this score has it solved from the start.
	if aimedAt := s.targets[toBeat.score]; aimedAt != nil && toBeat.tieShare == 1 {
		return chancesOfTarget(aimedAt, sheet), aimedAt.Solve(ctx)
	}
	cache := &s.advice
	if cache.toBeatChances != nil && cache.toBeat == toBeat && cache.toBeatChances.Covers(sheet) {
		return chancesOfTarget(cache.toBeatChances, sheet), nil
	}

	mustBeQuick := effort != registry.Thorough
	if mustBeQuick && sheet.Open().Len() > quickScoreToBeatBoxes {
		return nil, errTooMuchWork
	}
	target, tooLargeForMemory := solver.PlanScoreToBeat(s.rules, sheet, toBeat.score, toBeat.tieShare)
	if tooLargeForMemory != nil || mustBeQuick && target.Size() > quickScoreToBeatSize {
		return nil, errTooMuchWork
	}
	cache.toBeatChances = nil // The old table can be collected while the new one is filled.
	if err := target.Solve(ctx); err != nil {
		return nil, err
	}
	cache.toBeat = toBeat
	cache.toBeatChances = target
	return chancesOfTarget(target, sheet), nil
}

func chancesOfTarget(target *solver.Target, sheet yacht.Sheet) *sheetChances {
	return &sheetChances{
		exact:      true,
		beforeRoll: func() (float64, error) { return target.Chance(sheet), nil },
		ofMoves: func(turn *yacht.Turn, chances *solver.MoveValues) error {
			target.MoveChances(turn, chances)
			return nil
		},
	}
}

// mostOpposingBoxes returns how many boxes an opponent may have open, for an effort to solve against it.
func mostOpposingBoxes(effort registry.Effort) int {
	if effort == registry.Thorough {
		return thoroughReplyBoxes
	}
	return quickReplyBoxes
}

func (s *Setup) solveLastTurn(
	ctx context.Context, sheet yacht.Sheet, against *opposition, effort registry.Effort,
) (*sheetChances, error) {
	for _, opposing := range against.playing {
		if opposing.Open().Len() > mostOpposingBoxes(effort) {
			return nil, errTooMuchWork
		}
	}
	solution, err := s.solution(ctx, solver.WholeGame, false)
	if err != nil {
		return nil, err
	}
	chances, err := solution.SolveLastTurn(ctx, sheet, against.opponents)
	if err != nil {
		return nil, err
	}
	return chancesOfTurn(chances, isExact), nil
}

func (s *Setup) solveBestReply(
	ctx context.Context, sheet, opposing yacht.Sheet, effort registry.Effort,
) (*sheetChances, error) {
	cache := &s.advice
	sheets := [2]yacht.Sheet{sheet, opposing}
	if cache.reply != nil && cache.replyFrom == sheets {
		return chancesOfTurn(cache.reply, isExact), nil
	}
	boxes := max(sheet.Open().Len(), opposing.Open().Len())
	if boxes > mostOpposingBoxes(effort) {
		return nil, errTooMuchWork
	}
	plan, err := solver.PlanBestReply(ctx, s.rules, sheet, opposing)
	if err != nil {
		return nil, err
	}
	if boxes > quickReplyBoxes && !plan.HasAtMost(thoroughReplySize) {
		return nil, errTooMuchWork
	}
	reply, err := plan.Solve(ctx)
	if err != nil {
		return nil, err
	}
	cache.reply = reply
	cache.replyFrom = sheets
	return chancesOfTurn(reply, isExact), nil
}
