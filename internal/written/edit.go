package written

import (
	"errors"
	"fmt"
	"slices"

	"fivedice/internal/registry"
	"fivedice/sim"
	"fivedice/sim/dice"
)

// This file writes a game down as it is played. Each function takes the turns that led to its state,
// and leaves them as they are.

// WithDice returns the turns with the awaited dice: those just thrown, without any that were kept.
func (s *State) WithDice(turns []registry.WrittenTurn, faces []int) ([]registry.WrittenTurn, error) {
	switch {
	case s.ToThrow == 0:
		return nil, errors.New("no dice are awaited")
	case len(faces) != s.ToThrow:
		return nil, fmt.Errorf("the dice to throw are %d, not %d", s.ToThrow, len(faces))
	}
	hand, err := dice.HandOf(slices.Concat(s.Dice, faces)...)
	if err != nil {
		return nil, err
	}
	turns, last := s.withOpenTurn(turns)
	if s.sharesThrows {
		last.Dice = &hand
	} else {
		last.Rolls = append(slices.Clip(last.Rolls), hand)
	}
	return turns, nil
}

// TakesLastDice reports whether a turn of Yacht is about to begin, so that its last dice may stand for all its rolls.
func (s *State) TakesLastDice() bool { return !s.sharesThrows && !s.Over && !s.isTurnOpen }

// WithLastDice returns the turns with one more, of which only the last dice are known.
func (s *State) WithLastDice(turns []registry.WrittenTurn, faces []int) ([]registry.WrittenTurn, error) {
	if !s.TakesLastDice() {
		return nil, errors.New("the last dice can stand only for a whole turn of Yacht")
	}
	hand, err := dice.HandOf(faces...)
	turns, last := s.withOpenTurn(turns)
	last.Dice = &hand
	return turns, err
}

// WithMove returns the turns with one of the state's Moves.
func (s *State) WithMove(turns []registry.WrittenTurn, move sim.Move) ([]registry.WrittenTurn, error) {
	index := slices.IndexFunc(s.Moves, func(legal Move) bool { return legal.Move == move })
	if index < 0 {
		return nil, errors.New("that move is not allowed here")
	}
	action := s.Moves[index].Action
	turns, last := s.withOpenTurn(turns)
	// A written keep of all five dice said that the rolling was over, which this move decides afresh.
	if stop := slices.IndexFunc(last.Keeps, func(kept []int) bool { return len(kept) == dicePerThrow }); stop >= 0 {
		last.Keeps = last.Keeps[:stop]
		last.Rolls = last.Rolls[:stop+1]
	}
	switch {
	case s.sharesThrows:
		last.Fifth = 0 // It follows from the sums.
		last.Sums = action.Sums[:]
		last.Stop = action.Stop
	case action.Box != "":
		last.Box = action.Box
	case len(last.Keeps) != len(last.Rolls)-1:
		return nil, errors.New("this turn's earlier keeps are not written down")
	default:
		last.Keeps = append(slices.Clip(last.Keeps), action.Keep)
	}
	return turns, nil
}

// withOpenTurn returns a copy of the turns that ends on an unfinished one, and that turn.
func (s *State) withOpenTurn(turns []registry.WrittenTurn) ([]registry.WrittenTurn, *registry.WrittenTurn) {
	turns = slices.Clone(turns)
	if !s.isTurnOpen {
		turns = append(turns, registry.WrittenTurn{Seat: s.Seat})
	}
	return turns, &turns[len(turns)-1]
}

// Undo returns the turns without their last dice or move, if they have any.
func Undo(turns []registry.WrittenTurn) []registry.WrittenTurn {
	if len(turns) == 0 {
		return nil
	}
	earlier := slices.Clip(turns[:len(turns)-1])
	last := turns[len(turns)-1]
	switch {
	case last.Box != "":
		last.Box = ""
		last.Points = nil
	case len(last.Sums) > 0 && last.Dice != nil:
		last = registry.WrittenTurn{Seat: last.Seat, Dice: last.Dice}
	case len(last.Keeps) > 0 && len(last.Keeps) == len(last.Rolls):
		last.Keeps = last.Keeps[:len(last.Keeps)-1]
	case len(last.Rolls) > 1:
		last.Rolls = last.Rolls[:len(last.Rolls)-1]
	default:
		return earlier
	}
	return append(earlier, last)
}
