package seat

import (
	"fmt"

	"fivedice/sim/dice"
)

// Spot says where in a run a decision arises. Players see it as a sim.Spot. A turn that was
// set up by hand, outside any run, is in game 0. So is the zero Spot, which keeps no notes.
type Spot struct {
	seat *Seat
	slot int
	step int
}

// At returns the spot of the step-th throw in one of the seat's games.
func (s *Seat) At(slot, step int) Spot { return Spot{seat: s, slot: slot, step: step} }

// Game returns the game's number, counted from 1.
func (s Spot) Game() int64 {
	if s.seat == nil {
		return 0
	}
	return s.seat.First + int64(s.slot)
}

// Slot returns the game's index in its block. It depends on how the run was cut into blocks, so a
// move must not depend on it.
func (s Spot) Slot() int { return s.slot }

// Step returns the number of the throw being decided, counted from 0. In Yacht, every
// round takes up a step for each roll that the rules allow, whether or not it is used.
func (s Spot) Step() int { return s.step }

// Luck returns the decision's own randomness.
func (s Spot) Luck() dice.Luck {
	if s.seat == nil {
		return 0
	}
	return s.seat.Deal.Luck(s.slot).Branch(s.step)
}

// MistakeStream tells apart the mistakes of players who have the same dice at a table, and so the same Luck.
func (s Spot) MistakeStream() int {
	if s.seat == nil {
		return 0
	}
	return s.seat.MistakeStream
}

// IsRecorded reports whether the game's score counts as the strategy's own. It does not
// where the strategy plays only to decide who wins a table.
func (s Spot) IsRecorded() bool { return s.seat != nil && s.seat.Mistakes != nil }

// Changed returns the set of habits that have changed a move in this game so far.
// Bit h stands for element h of the Habits in the strategy's traits.
func (s Spot) Changed() uint64 {
	if s.seat == nil {
		return 0
	}
	return s.seat.Changed[s.slot]
}

// NoteChanged adds a set of habits to those that have changed a move.
func (s Spot) NoteChanged(habits uint64) {
	if s.seat != nil {
		s.seat.Changed[s.slot] |= habits
	}
}

// NoteMistake records the points that a move lost, if the seat's games are being recorded.
// The summary's regret adds up such losses by phase and kind, which are the caller's own labels.
// It calls describe, which may be nil, only if it keeps this mistake as an example.
func (s Spot) NoteMistake(phase, kind string, loss float64, describe func() Example) {
	if s.IsRecorded() {
		s.seat.Mistakes.add(phase, kind, loss, Moment{s.Game(), int64(s.step)}, describe)
	}
}

// IllegalMove returns the error for a move that the rules do not allow in a position.
func (s Spot) IllegalMove(move int, position string) error {
	var name string
	if s.seat != nil {
		name = s.seat.Name
	}
	return fmt.Errorf("strategy %q made illegal move %d in game %d, at %s", name, move, s.Game(), position)
}
