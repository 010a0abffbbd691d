// Package games lists the games, and opens one by the keys of a config. A [Game] hides its type of
// turn, so that the command and the config reader need not be generic.
package games

import (
	"context"
	"fmt"
	"strconv"

	expressgame "fivedice/internal/express"
	"fivedice/internal/registry"
	"fivedice/internal/replay"
	"fivedice/internal/review"
	"fivedice/internal/setting"
	"fivedice/internal/written"
	yachtgame "fivedice/internal/yacht"
	"fivedice/sim"
	"fivedice/strategies"
)

// playersVersion is part of the identity of every stored run, so that games of players that
// differ are never mixed. Raising it would keep unfinished runs from going on. So a released
// player keeps its moves for a seed, and a better one gets a new name.
const playersVersion = 1

// Catalogues returns the catalogue of each game.
func Catalogues() []*registry.Catalogue {
	return []*registry.Catalogue{yachtgame.Definition.Catalogue(), expressgame.Definition.Catalogue()}
}

// CatalogueOf returns the catalogue of the game with this name, as a summary gives it, or nil.
func CatalogueOf(name string) *registry.Catalogue {
	for _, catalogue := range Catalogues() {
		if catalogue.Name == name {
			return catalogue
		}
	}
	return nil
}

// Keys chooses a game's rules and starting position by the keys of a config.
type Keys struct {
	// Preset is one of the catalogue's Presets.
	Preset string
	// HouseRules and Position may each be empty, or leave any key out.
	HouseRules, Position map[string]setting.Value
}

// Open sets up the game of a name. The error for a bad house rule is a [*setting.Error], which
// names its key. Any other is the fault of the name, the preset or the position.
func Open(name string, chosen Keys) (Game, error) {
	switch name {
	case yachtgame.Definition.Name:
		return open(&yachtgame.Definition, chosen)
	case expressgame.Definition.Name:
		return open(&expressgame.Definition, chosen)
	}
	return nil, fmt.Errorf("there is no game %q", name)
}

// Game is either game under one rule set, from one position. It is as safe for concurrent use as a builder.
type Game interface {
	// These are a [strategies.Builder]'s.
	strategies.Game
	Position() map[string]setting.Value
	Check(spec strategies.Spec) (watches bool, err error)

	// CheckHabit reports what is wrong with a habit, and whether it needs opponents to watch.
	CheckHabit(h strategies.Habit) (watches bool, err error)
	// Catalogue returns what the game's strategies can be made of.
	Catalogue() *registry.Catalogue
	// RuleSet returns a copy of the rules: a *yacht.Rules or an *express.Rules.
	RuleSet() registry.RuleSet
	// Weights returns what a player takes in a spec's Weights under these rules, with the defaults there.
	Weights(player string) []registry.Weight
	// Version changes whenever the built-in players would play differently.
	Version() string
	// BuiltInModelChecksum identifies the built-in model that a strategy plays with, if Version does not
	// cover that model. It is empty for every strategy but Express's champion without a Model.
	BuiltInModelChecksum(spec strategies.Spec) string
	// TrainedExpert and KeepExpert are those of an [expressgame.Setup]. Yacht has no such model, and passes any over.
	TrainedExpert() []byte
	KeepExpert(file []byte) error

	// Replay is [replay.Replayer.Replay].
	Replay(ctx context.Context, lineup strategies.Lineup, which replay.Request, options strategies.Options) (*replay.Replay, error)
	// TurnKeys lists the keys that a written turn has in a file.
	TurnKeys() []string

	// These do the work of the methods of [Written].
	follow(w *Written) (*written.State, error)
	review(ctx context.Context, w *Written, options review.Options) (*review.Table, error)
}

// opened is the Game whose turns have type T.
type opened[T sim.Turn[T], S registry.MovableSetup[T, S]] struct {
	*strategies.Builder[T]
	definition *registry.Definition[T, S]
	catalogue  *registry.Catalogue
	setup      S
}

func open[T sim.Turn[T], S registry.MovableSetup[T, S]](definition *registry.Definition[T, S], chosen Keys) (Game, error) {
	setup, err := definition.Open(chosen.Preset, chosen.HouseRules, chosen.Position)
	if err != nil {
		return nil, err
	}
	return &opened[T, S]{
		Builder:    strategies.NewBuilder(definition, setup),
		definition: definition,
		catalogue:  definition.Catalogue(),
		setup:      setup,
	}, nil
}

func (g *opened[T, S]) CheckHabit(h strategies.Habit) (watches bool, err error) {
	// Every game has this player, and it needs no model and no opponents.
	return g.Check(strategies.Spec{Player: "random", Habits: []strategies.Habit{h}})
}

func (g *opened[T, S]) Catalogue() *registry.Catalogue {
	catalogue := *g.catalogue
	catalogue.Conditions = g.Conditions
	return &catalogue
}

func (g *opened[T, S]) RuleSet() registry.RuleSet { return g.setup.RuleSet() }

func (g *opened[T, S]) Weights(player string) []registry.Weight {
	for _, row := range g.definition.Players {
		if row.Name == player {
			return row.Under(g.setup).Weights
		}
	}
	return nil
}

func (g *opened[T, S]) Version() string { return strconv.Itoa(playersVersion) + g.setup.Version() }

func (g *opened[T, S]) BuiltInModelChecksum(spec strategies.Spec) string {
	setup, isExpress := any(g.setup).(*expressgame.Setup)
	if !isExpress || spec.Player != expressgame.ChampionName || spec.Model != nil {
		return ""
	}
	return setup.BuiltInChampionChecksum()
}

func (g *opened[T, S]) TrainedExpert() []byte {
	if setup, isExpress := any(g.setup).(*expressgame.Setup); isExpress {
		return setup.TrainedExpert()
	}
	return nil
}

func (g *opened[T, S]) KeepExpert(file []byte) error {
	if setup, isExpress := any(g.setup).(*expressgame.Setup); isExpress {
		return setup.KeepExpert(file)
	}
	return nil
}

func (g *opened[T, S]) Replay(
	ctx context.Context, lineup strategies.Lineup, which replay.Request, options strategies.Options,
) (*replay.Replay, error) {
	replayer := replay.Replayer[T]{Catalogue: g.catalogue, Setup: g.setup, Builder: g.Builder}
	return replayer.Replay(ctx, lineup, which, options)
}

func (g *opened[T, S]) TurnKeys() []string { return g.setup.TurnKeys() }
