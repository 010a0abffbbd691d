package games

import (
	"context"
	"maps"

	"fivedice/internal/registry"
	"fivedice/internal/review"
	"fivedice/internal/written"
)

// Written is a game as people write it down. It may be unfinished, even in the middle of its last turn.
type Written struct {
	// Game has the rules, and keeps what is solved. Every seat's start must be able to follow its position.
	// So one at the empty sheet serves every written game under the same rules, and may be put in its place.
	Game Game
	// Seats are the players in their order. With none, one player without a name begins at the Game's position.
	Seats []written.Seat
	// Turns are in the order of play.
	Turns []registry.WrittenTurn
}

// SameRules reports whether what is solved under some rules holds under others. No two games share a preset's name.
func SameRules(a, b registry.RuleSet) bool {
	return a.Name() == b.Name() && maps.Equal(a.HouseRules(), b.HouseRules())
}

// Players returns the seats, of which there is at least one.
func (w *Written) Players() []written.Seat {
	if len(w.Seats) == 0 {
		return []written.Seat{{Start: registry.Opponent{Position: w.Game.Position()}}}
	}
	return w.Seats
}

// Follow says where the game stands, or returns a [*registry.TurnError] for the first thing that the rules do not allow.
func (w *Written) Follow() (*written.State, error) { return w.Game.follow(w) }

// Review is [review.Game].
func (w *Written) Review(ctx context.Context, options review.Options) (*review.Table, error) {
	return w.Game.review(ctx, w, options)
}

func (g *opened[T, S]) history(w *Written) (*written.History[T], error) {
	return written.Follow[T](g.setup, w.Players(), w.Turns)
}

func (g *opened[T, S]) follow(w *Written) (*written.State, error) {
	history, err := g.history(w)
	if err != nil {
		return nil, err
	}
	return &history.State, nil
}

func (g *opened[T, S]) review(ctx context.Context, w *Written, options review.Options) (*review.Table, error) {
	history, err := g.history(w)
	if err != nil {
		return nil, err
	}
	return review.Game[T](ctx, g.catalogue, g.setup, history, options)
}
