package sim

import (
	"context"
	"slices"

	"fivedice/sim/internal/seat"
)

// sitting is an entrant about to play a block of games.
type sitting struct {
	entrant int
	seat    *seat.Seat
	// With a tape, the entrant's moves are recorded on it or, with replay, taken from it.
	tape   *tape
	replay bool
}

// table plays a block of games, and hides the game's types from the runner.
type table interface {
	play(ctx context.Context, sittings []sitting) error
}

type gameTable[T Turn[T]] struct {
	loop    func(context.Context, []*seat.Seat, []Player[T]) error
	players []Player[T]

	seats  [MaxSeats]*seat.Seat
	seated [MaxSeats]Player[T]
	decks  [MaxSeats]tapeDeck[T]
}

func newGameTable[T Turn[T]](game Game[T], players []Player[T]) table {
	return &gameTable[T]{loop: game.NewTable(), players: players}
}

func (t *gameTable[T]) play(ctx context.Context, sittings []sitting) error {
	for i, s := range sittings {
		t.seats[i], t.seated[i] = s.seat, t.players[s.entrant]
		if s.tape != nil {
			t.decks[i] = tapeDeck[T]{tape: s.tape}
			if !s.replay {
				t.decks[i].live = t.seated[i]
			}
			t.seated[i] = &t.decks[i]
		}
	}
	return t.loop(ctx, t.seats[:len(sittings)], t.seated[:len(sittings)])
}

// tape holds a block's moves by step and slot. A player that ignores its
// opponents thinks once, and its tape then takes its place at every table.
type tape []Move

// tapeDeck records a live player's moves, or without one plays them back.
type tapeDeck[T Turn[T]] struct {
	tape *tape
	live Player[T]
}

func (d *tapeDeck[T]) Choose(ctx context.Context, turns []T, moves []Move) error {
	if d.live != nil {
		if err := d.live.Choose(ctx, turns, moves); err != nil {
			return err
		}
	}
	for i, turn := range turns {
		spot := turn.Spot()
		at := spot.Step()*blockGames + spot.Slot()
		if d.live == nil {
			moves[i] = (*d.tape)[at]
			continue
		}
		if at >= len(*d.tape) {
			*d.tape = slices.Grow(*d.tape, at+1-len(*d.tape))[:at+1]
		}
		(*d.tape)[at] = moves[i]
	}
	return nil
}
