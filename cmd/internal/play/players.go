package play

import (
	"context"
	"fmt"
	"slices"

	"fivedice/internal/registry"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/strategies"
)

// seatable lists, weakest first, the players that need no parameter and can play a whole game.
var seatable = map[string][]string{
	"yacht":   {"random", "by_eye", "greedy", "weighted", "optimal", "champion"},
	"express": {"random", "greedy", "blog", "seasoned", "weighted", "expert", "champion"},
}

// championed is a setup whose champion can be told its opponents, which a turn outside a run does not show.
type championed[T any] interface {
	ChampionsMove(turn *T, goal registry.Goal) (sim.Move, error)
}

// moveOf returns the move that a built-in player makes. That of random follows from the luck.
func (r *ruleSet[T]) moveOf(ctx context.Context, name string, turn *T, goal registry.Goal, luck dice.Luck) (sim.Move, error) {
	if !slices.Contains(seatable[r.catalogue.Name], name) {
		return 0, fmt.Errorf("%q cannot take a seat in %s", name, r.catalogue.Title)
	}
	if name == "random" {
		moves := slices.Collect((*turn).Moves().All())
		stream := luck.Stream()
		return moves[stream.IntN(len(moves))], nil
	}
	if express, isExpress := r.setup.(championed[T]); isExpress && name == "champion" {
		return express.ChampionsMove(turn, goal)
	}
	// Yacht's two play the move that advice ranks first. In a run they look it up in a table of up to a gigabyte.
	if name == "optimal" || name == "champion" {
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
	var moves [1]sim.Move
	err = player.Choose(ctx, []T{*turn}, moves[:])
	return moves[0], err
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
