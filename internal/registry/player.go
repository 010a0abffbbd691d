package registry

import (
	"context"
	"slices"

	"fivedice/internal/habit"
	"fivedice/sim"
	"fivedice/sim/dice"
)

// Player is a row of a game's table of base players. S is the game's [Setup].
type Player[T, S any] struct {
	PlayerInfo
	// WeightsUnder, unless nil, returns the weights that the player has under a setup's rules, with their
	// defaults there. Weights then lists those of every rule set, for the catalogue.
	WeightsUnder func(setup S) []Weight
	// Check, unless nil, refuses a strategy that New could not build. It must be quick,
	// since it runs when a config is read.
	Check func(setup S, strategy *Strategy) error
	// New builds the player for a strategy that has passed Check.
	New func(ctx context.Context, setup S, request *Request[T]) (Built[T], error)
}

// PlayerInfo is the part of a player's row that holds no code.
type PlayerInfo struct {
	// Name is the player's name in a config, and Help says in a few words how it chooses.
	Name, Help string
	// Steps says in plain sentences how it chooses among the moves that its habits leave, ties included.
	// A card prints them. It is empty for a player that no person can follow.
	Steps []string
	// Reads is how much of the game it looks at.
	Reads Reads
	// TakesScore, TakesModel and TakesAdapt allow the keys score, model and adapt in its strategies.
	TakesScore, TakesModel, TakesAdapt bool
	// PlaysToWin is true if it plays for its share of the win at the table.
	PlaysToWin bool
	// Weights are its own numeric parameters, which a strategy sets by name under the key weights.
	Weights []Weight
}

// Weight is a numeric parameter of a player.
type Weight struct {
	Name    string
	Default float64
	Help    string
}

// Strategy is a base player with its parameters and habits. strategies.Spec explains each field.
type Strategy struct {
	Player   string
	Habits   []HabitSpec
	Mistakes float64
	Adapt    bool
	Score    int
	Model    []byte
	Weights  map[string]float64
	// InSweep is true for one of the variants that `vary` makes.
	InSweep bool
}

// HasExpression reports whether any of the strategy's habits is an expression, or has a condition.
func (s *Strategy) HasExpression() bool {
	return slices.ContainsFunc(s.Habits, func(h HabitSpec) bool { return h.Expression != "" || h.When != "" })
}

// NamedStrategy is a ready-made strategy.
type NamedStrategy struct {
	Name, Help string
	Player     string
	Habits     []HabitSpec
}

// Request asks for a strategy's player. Its Weights has every weight of the player's row,
// with the default wherever the strategy gives none.
type Request[T any] struct {
	Strategy
	// Chain is the strategy's habits, ready to apply, and HabitsRead how much they look at.
	Chain      habit.Chain[T]
	HabitsRead Reads
	// Exact asks for exact figures wherever they can be had, or for none. Nil leaves that to the player.
	Exact *bool
	// Games is about how many games will be played, which says how much preparation pays.
	Games int64
}

// WantsExact reports whether to compute an exact figure that is cheap enough for any strategy outside a sweep.
func (r *Request[T]) WantsExact() bool {
	if r.Exact != nil {
		return *r.Exact && r.Mistakes == 0
	}
	return !r.InSweep && r.Mistakes == 0
}

// Built is what a player's row returns. Only Base is required: the builder lays the
// strategy's habits and mistakes over it, and drops any exact figure that they would spoil.
type Built[T any] struct {
	// Base is the player without any habit.
	Base sim.Player[T]
	// BaseExact is the computed result of Base.
	BaseExact *sim.Exact

	// WithHabits is a fast path: a player that makes the very moves of Base under the request's habits.
	WithHabits sim.Player[T]
	// ExactWithHabits is the computed result of Base under those habits.
	ExactWithHabits *sim.Exact

	// Target is the score that Base tries to reach, or nil if it plays for anything else.
	Target *int
	// BaseChance is the computed chance that Base reaches Target, or nil.
	BaseChance *float64
}

// RandomPlayer returns the row of the player that leaves every choice to luck.
func RandomPlayer[T sim.Turn[T], S any](help string, draw func(sim.Moves, dice.Luck) sim.Move) Player[T, S] {
	return Player[T, S]{
		PlayerInfo: PlayerInfo{Name: "random", Help: help, Reads: ReadsSheet},
		New: func(context.Context, S, *Request[T]) (Built[T], error) {
			choose := func(turn T) sim.Move { return draw(turn.Moves(), turn.Spot().Luck()) }
			return Built[T]{Base: sim.PlayerFunc[T](choose)}, nil
		},
	}
}

// Under describes the player under a setup's rules.
func (p *Player[T, S]) Under(setup S) PlayerInfo {
	info := p.PlayerInfo
	if p.WeightsUnder != nil {
		info.Weights = p.WeightsUnder(setup)
	}
	return info
}
