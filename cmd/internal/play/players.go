package play

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"fivedice/internal/registry"
	"fivedice/internal/seat"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/strategies"
)

// seatable lists, weakest first, the players that need no parameter and can play a whole game.
var seatable = map[string][]string{
	"yacht":   {"random", "by_eye", "greedy", "weighted", "optimal", "champion"},
	"express": {"random", "greedy", "blog", "seasoned", "weighted", "expert", "champion"},
}

// moveOf returns the move that a built-in player makes. Its random choices follow from the luck.
func (r *ruleSet[T]) moveOf(ctx context.Context, name string, turn *T, goal registry.Goal, luck dice.Luck) (sim.Move, error) {
	if !slices.Contains(seatable[r.catalogue.Name], name) {
		return 0, fmt.Errorf("%q cannot take a seat in %s", name, r.catalogue.Title)
	}
	// These two play the move that advice ranks first. In a run they look it up in a table of up to a gigabyte.
	if r.catalogue.Name == "yacht" && (name == "optimal" || name == "champion") {
		if name == "optimal" {
			goal = registry.Goal{}
		}
		valuation, err := r.setup.Value(ctx, registry.Query[T]{Turn: turn, Goal: goal, Effort: registry.Instant})
		if err != nil {
			return 0, err
		}
		return valuation.Moves[0].Move, nil
	}
	player, err := r.player(ctx, name)
	if err != nil {
		return 0, err
	}
	return r.askAtTable(ctx, player, turn, goal, luck)
}

// player builds a player only once.
func (r *ruleSet[T]) player(ctx context.Context, name string) (sim.Player[T], error) {
	if err := r.building.Acquire(ctx); err != nil {
		return nil, err
	}
	defer r.building.Release()
	if r.players[name] == nil {
		lineup := strategies.Lineup{Strategies: []strategies.Spec{{Name: name, Player: name}}, Seats: 2, Exact: new(false)}
		built, err := r.builder.Lineup(ctx, lineup, strategies.Options{Games: 1})
		if err != nil {
			return nil, err
		}
		r.players[name] = built.Strategies[0].Player
	}
	return r.players[name], nil
}

// askAtTable puts a turn to a player. Only a turn of a running game shows the opponents and has luck of its own.
// So it starts a game with the opponents' sheets, swaps the first turn's sheet and dice, and ends the game there.
func (r *ruleSet[T]) askAtTable(
	ctx context.Context, player sim.Player[T], turn *T, goal registry.Goal, luck dice.Luck,
) (sim.Move, error) {
	seats := []*seat.Seat{seat.Alone()}
	seats[0].Deal.Reset(uint64(luck), 0, 1, 0)
	for _, opponent := range goal.Opponents {
		other := seat.Alone()
		seats = append(seats, other)
		if opponent.FinalScore != nil {
			other.Start = seat.Start{IsOver: true, FinalScore: *opponent.FinalScore}
			continue
		}
		start, err := r.gameFrom(opponent.Position)
		if err != nil {
			return 0, err
		}
		other.Start = seat.Start{Game: start}
	}
	asker := &asker[T]{player: player, swap: func(first T) T { return r.swapInto(first, turn) }}
	err := r.setup.Game().NewTable()(ctx, seats, slices.Repeat([]sim.Player[T]{asker}, len(seats)))
	if errors.Is(err, errAnswered) {
		return asker.answer[0], nil
	}
	return 0, err
}

var errAnswered = errors.New("the player has answered")

type asker[T any] struct {
	player sim.Player[T]
	swap   func(first T) T
	answer [1]sim.Move
}

// Choose implements sim.Player.
func (a *asker[T]) Choose(ctx context.Context, turns []T, _ []sim.Move) error {
	if err := a.player.Choose(ctx, []T{a.swap(turns[0])}, a.answer[:]); err != nil {
		return err
	}
	return errAnswered
}
