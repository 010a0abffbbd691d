package sim

import (
	"context"
	"slices"

	"fivedice/internal/limits"
	"fivedice/internal/seat"
)

// table plays blocks of games for one worker. It hides the game's type of turn,
// so that the rest of the package need not be generic.
type table interface {
	// play plays one block with 1 to limits.MaxSeats participants, and leaves the scores in their seats.
	play(ctx context.Context, participants []participant) error
}

// participant is an entrant in a seat, about to play a block of games.
type participant struct {
	entrant int
	seat    *seat.Seat

	// At most one of these is set.
	recordTo   *moveLog // where to write the moves of the entrant's player
	replayFrom *moveLog // where to read the moves, in place of asking the player
}

// gameTable is the table of a game whose turns have type T.
type gameTable[T Turn[T]] struct {
	playBlock func(context.Context, []*seat.Seat, []Player[T]) error
	players   []Player[T] // by entrant number

	// By seat. They are kept here so that a block allocates nothing.
	seats     [limits.MaxSeats]*seat.Seat
	seated    [limits.MaxSeats]Player[T]
	recorders [limits.MaxSeats]moveRecorder[T]
	replayers [limits.MaxSeats]moveReplayer[T]
}

func newGameTable[T Turn[T]](game Game[T], players []Player[T]) table {
	return &gameTable[T]{playBlock: game.NewTable(), players: players}
}

func (t *gameTable[T]) play(ctx context.Context, participants []participant) error {
	for place, p := range participants {
		t.seats[place] = p.seat
		switch {
		case p.recordTo != nil:
			t.recorders[place] = moveRecorder[T]{player: t.players[p.entrant], log: p.recordTo}
			t.seated[place] = &t.recorders[place]
		case p.replayFrom != nil:
			t.replayers[place] = moveReplayer[T]{log: p.replayFrom}
			t.seated[place] = &t.replayers[place]
		default:
			t.seated[place] = t.players[p.entrant]
		}
	}
	return t.playBlock(ctx, t.seats[:len(participants)], t.seated[:len(participants)])
}

// moveLog holds one player's moves in a block of games.
type moveLog struct{ moves []Move }

// logIndex returns where a log keeps the move of a spot: by step, and then by slot.
func logIndex(spot Spot) int { return spot.Step()*gamesPerBlock + spot.Slot() }

// moveRecorder is a Player that asks another player, and logs its moves.
type moveRecorder[T Turn[T]] struct {
	player Player[T]
	log    *moveLog
}

func (r *moveRecorder[T]) Choose(ctx context.Context, turns []T, moves []Move) error {
	if err := r.player.Choose(ctx, turns, moves); err != nil {
		return err
	}
	logged := r.log.moves
	for i, turn := range turns {
		index := logIndex(turn.Spot())
		if index >= len(logged) {
			logged = slices.Grow(logged, index+1-len(logged))[:index+1]
		}
		logged[index] = moves[i]
	}
	r.log.moves = logged
	return nil
}

// moveReplayer is a Player that repeats the moves of a log. It must be given the same
// games and dice as when the log was recorded.
type moveReplayer[T Turn[T]] struct{ log *moveLog }

func (r *moveReplayer[T]) Choose(_ context.Context, turns []T, moves []Move) error {
	for i, turn := range turns {
		moves[i] = r.log.moves[logIndex(turn.Spot())]
	}
	return nil
}
