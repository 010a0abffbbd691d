package express

// This file plays a block of games for a follower, reusing its leader's games.
//
// First the leader plays the block, and every turn and move is recorded. The record is kept for the
// next follower, which skips this if it has the same leader and dice. Then the follower goes through
// the record step by step, and is asked only whether it would allow each of the leader's moves. At the
// first move that it would not, that game diverges: the recorded turn joins the follower's own games,
// which the usual loop plays on. A game that never diverges ends with the leader's final sheet.
//
// The dice of a step do not depend on earlier moves, so the outcome is that of playing every game
// from its start.

import (
	"context"
	"slices"

	"fivedice/internal/hot"
	"fivedice/sim"
	"fivedice/sim/dice"
)

// leaderGames is a block of games as a leader played it.
type leaderGames struct {
	// These say what has been recorded. leader is nil if nothing has.
	leader    sim.Player[Turn]
	deal      *dice.Deal
	firstGame int64

	steps     []recordedStep
	lastTurns []Turn // by slot, each with its game's final sheet
	// lastChanged is, by slot, the leader's habits that changed a move anywhere in the game.
	lastChanged []uint64

	// diverged says, by slot, whether the current follower has left the leader's game.
	diverged []bool
	// These are room for a call to Narrow.
	turnIndexes  []int32
	allowedMoves []sim.Moves
}

// recordedStep is the leader's turns at one throw, and its move at each.
type recordedStep struct {
	turns []Turn
	moves []sim.Move
	// changed is, by slot, the leader's habits that had changed a move before this throw.
	changed []uint64
}

// playFollower plays a seat's games to their end. player and follower are the same value.
func (l *leaderGames) playFollower(
	ctx context.Context, games *seatGames, player sim.Player[Turn], follower follower,
) error {
	leader := follower.Leader()
	isRecorded := l.leader == leader && l.deal == games.Deal && l.firstGame == games.First
	if !isRecorded {
		if err := l.record(ctx, games, leader); err != nil {
			return err
		}
	}

	games.turns = games.turns[:0] // The follower has no games of its own until one diverges.
	l.diverged = hot.Resized(l.diverged, len(l.lastTurns))
	clear(l.diverged)
	for step := 0; step < len(l.steps) || games.inProgress(); step++ {
		if step < len(l.steps) {
			l.addDiverging(games, follower, &l.steps[step])
		}
		if err := games.playStep(ctx, player, step, games.finish); err != nil {
			return err
		}
	}
	ownHabits := follower.OwnHabits()
	for slot, diverged := range l.diverged {
		if !diverged {
			games.Changed[slot] = l.lastChanged[slot] << ownHabits
			games.finish(&l.lastTurns[slot])
		}
	}
	return ctx.Err()
}

// record has a leader play the seat's games, which must be at their start. It gives the seat no scores.
func (l *leaderGames) record(ctx context.Context, games *seatGames, leader sim.Player[Turn]) error {
	l.leader = leader
	l.deal = games.Deal
	l.firstGame = games.First
	l.steps = l.steps[:0]
	l.lastTurns = hot.Resized(l.lastTurns, len(games.Scores))
	keepLastTurn := func(t *Turn) { l.lastTurns[t.slot] = *t }
	for step := 0; games.inProgress(); step++ {
		// Growing the slice, rather than appending a new step, reuses the step's memory from the last block.
		l.steps = slices.Grow(l.steps, 1)[:step+1]
		l.steps[step].changed = append(l.steps[step].changed[:0], games.Changed...)
		if err := games.playStep(ctx, l, step, keepLastTurn); err != nil {
			l.leader = nil // The record is not whole.
			return err
		}
	}
	l.lastChanged = append(l.lastChanged[:0], games.Changed...)
	return nil
}

// Choose makes leaderGames the player that record seats: it asks the leader, and records the step.
func (l *leaderGames) Choose(ctx context.Context, turns []Turn, moves []sim.Move) error {
	if err := l.leader.Choose(ctx, turns, moves); err != nil {
		return err
	}
	step := &l.steps[len(l.steps)-1]
	step.turns = append(step.turns[:0], turns...)
	step.moves = append(step.moves[:0], moves...)
	return nil
}

// addDiverging adds to the follower's games the step's turns at which it first rules out the leader's move.
func (l *leaderGames) addDiverging(games *seatGames, follower follower, step *recordedStep) {
	indexes, allowed := l.stillShared(step.turns)
	follower.Narrow(step.turns, indexes, allowed)
	for i, index := range indexes {
		if !allowed[i].Has(step.moves[index]) {
			turn := &step.turns[index]
			l.diverged[turn.slot] = true
			games.Changed[turn.slot] = step.changed[turn.slot] << follower.OwnHabits()
			games.turns = append(games.turns, *turn)
		}
	}
}

// stillShared returns the indexes of the turns whose games have not diverged, and the legal moves of each.
//
// Which games those are is unpredictable, so the loop does not branch on it. It writes every
// turn, and counts only the shared ones: the next turn overwrites any other.
func (l *leaderGames) stillShared(turns []Turn) (indexes []int32, moves []sim.Moves) {
	l.turnIndexes = hot.Resized(l.turnIndexes, len(turns))
	l.allowedMoves = hot.Resized(l.allowedMoves, len(turns))
	indexes = l.turnIndexes
	moves = l.allowedMoves
	count := 0
	for i := range turns {
		indexes[count] = int32(i)
		moves[count] = sim.Moves(turns[i].moves)
		count += hot.OneIf[int](!l.diverged[turns[i].slot])
	}
	return indexes[:count], moves[:count]
}
