// Package strategies builds the built-in players and habits, and offers what their solvers
// know: advice, replays, exact distributions and training.
//
// [Yacht] and [Express] each return a [Builder] for some rules and a starting sheet. A
// [Spec] describes a strategy: a base player from the game's [Catalogue], and a list of
// [Habit] values. [Builder.Experiment] turns a [Lineup] of them into an experiment for
// [fivedice/sim.Run]. To start from a YAML file instead, see package fivedice/configs.
package strategies

import (
	"context"

	expressgame "fivedice/internal/express"
	yachtgame "fivedice/internal/yacht"
	"fivedice/sim/express"
	"fivedice/sim/yacht"
)

// Catalogues returns the catalogue of each game.
func Catalogues() []*Catalogue {
	return []*Catalogue{
		newCatalogue(&yachtgame.Definition, newYachtBuilder),
		newCatalogue(&expressgame.Definition, newExpressBuilder),
	}
}

// CatalogueOf returns the catalogue of the game with this name, as a summary gives it, or nil.
func CatalogueOf(game string) *Catalogue {
	for _, catalogue := range Catalogues() {
		if catalogue.Game == game {
			return catalogue
		}
	}
	return nil
}

// Yacht returns the builder for a Yacht rule set, played from a sheet. The sheet comes
// from the rules' EmptySheet or Sheet method.
func Yacht(rules yacht.Rules, start yacht.Sheet) (*Builder[yacht.Turn], error) {
	setup, err := yachtgame.NewSetup(rules, start)
	if err != nil {
		return nil, err
	}
	return newYachtBuilder(setup), nil
}

func newYachtBuilder(setup *yachtgame.Setup) *Builder[yacht.Turn] {
	builder := newBuilder(&yachtgame.Definition, setup, newYachtBuilder)
	builder.solve = func(ctx context.Context, request SolveRequest) (*Solved, error) {
		return solveYacht(ctx, setup, request)
	}
	return builder
}

// Express returns the builder for a rule set of Can't Stop Express, played from a sheet.
// The sheet is the zero Sheet, or comes from the rules' Sheet method.
func Express(rules express.Rules, start express.Sheet) (*Builder[express.Turn], error) {
	setup, err := expressgame.NewSetup(rules, start)
	if err != nil {
		return nil, err
	}
	return newExpressBuilder(setup), nil
}

func newExpressBuilder(setup *expressgame.Setup) *Builder[express.Turn] {
	builder := newBuilder(&expressgame.Definition, setup, newExpressBuilder)
	builder.train = func(ctx context.Context, training Training) ([]byte, error) {
		return TrainExpress(ctx, setup.Rules(), training)
	}
	return builder
}
