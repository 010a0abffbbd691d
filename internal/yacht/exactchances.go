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

// solveChances finds the exact chances on a sheet, or returns errTooMuchWork.
func (s *Setup) solveChances(ctx context.Context, v *sheetValues, against *opposition, effort registry.Effort) error {
	if effort == registry.Instant {
		return errTooMuchWork
	}
	if err := s.advice.solving.Acquire(ctx); err != nil {
		return err
	}
	defer s.advice.solving.Release()
	switch {
	case len(against.playing) == 0:
		return s.solveScoreToBeat(ctx, v, *against.toBeat, effort)
	case v.sheet.Open().Len() == 1:
		return s.solveLastTurn(ctx, v, against, effort)
	case len(against.opponents) == 1:
		return s.solveBestReply(ctx, v, against.playing[0], effort)
	}
	return errTooMuchWork
}

func (s *Setup) solveScoreToBeat(ctx context.Context, v *sheetValues, toBeat scoreToBeat, effort registry.Effort) error {
	// A strategy that aims at this score has it solved from the start.
	if aimedAt := s.targets[toBeat.score]; aimedAt != nil && toBeat.tieShare == 1 {
		if err := aimedAt.Solve(ctx); err != nil {
			return err
		}
		v.readTarget(aimedAt)
		return nil
	}
	cache := &s.advice
	if cache.toBeatChances != nil && cache.toBeat == toBeat && cache.toBeatChances.Covers(v.sheet) {
		v.readTarget(cache.toBeatChances)
		return nil
	}

	mustBeQuick := effort != registry.Thorough
	if mustBeQuick && v.sheet.Open().Len() > quickScoreToBeatBoxes {
		return errTooMuchWork
	}
	target, tooLargeForMemory := solver.PlanScoreToBeat(s.rules, v.sheet, toBeat.score, toBeat.tieShare)
	if tooLargeForMemory != nil || mustBeQuick && target.Size() > quickScoreToBeatSize {
		return errTooMuchWork
	}
	cache.toBeatChances = nil // The old table can be collected while the new one is filled.
	if err := target.Solve(ctx); err != nil {
		return err
	}
	cache.toBeat = toBeat
	cache.toBeatChances = target
	v.readTarget(target)
	return nil
}

// mostOpposingBoxes returns how many boxes an opponent may have open, for an effort to solve against it.
func mostOpposingBoxes(effort registry.Effort) int {
	if effort == registry.Thorough {
		return thoroughReplyBoxes
	}
	return quickReplyBoxes
}

func (s *Setup) solveLastTurn(ctx context.Context, v *sheetValues, against *opposition, effort registry.Effort) error {
	for _, opposing := range against.playing {
		if opposing.Open().Len() > mostOpposingBoxes(effort) {
			return errTooMuchWork
		}
	}
	solution, err := s.solution(ctx, solver.WholeGame)
	if err != nil {
		return err
	}
	chances, err := solution.SolveLastTurn(ctx, v.sheet, against.opponents)
	if err != nil {
		return err
	}
	v.readTurn(chances)
	return nil
}

func (s *Setup) solveBestReply(ctx context.Context, v *sheetValues, opposing yacht.Sheet, effort registry.Effort) error {
	// The effort is checked before the cache, so that an answer does not depend on what was asked before.
	boxes := max(v.sheet.Open().Len(), opposing.Open().Len())
	if boxes > mostOpposingBoxes(effort) {
		return errTooMuchWork
	}
	sheets := [2]yacht.Sheet{v.sheet, opposing}
	if known := s.advice.replies[sheets]; known != nil {
		v.readTurn(known)
		return nil
	}
	plan, err := solver.PlanBestReply(ctx, s.rules, v.sheet, opposing)
	if err != nil {
		return err
	}
	if boxes > quickReplyBoxes && !plan.HasAtMost(thoroughReplySize) {
		return errTooMuchWork
	}
	reply, err := plan.Solve(ctx)
	if err != nil {
		return err
	}
	s.advice.replies[sheets] = reply
	v.readTurn(reply)
	return nil
}
