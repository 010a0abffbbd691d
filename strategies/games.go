// Package strategies builds the built-in players and habits, and gives advice on a position.
//
// [Yacht] and [Express] each return a [Builder] for some rules and a starting sheet. A
// [Spec] describes a strategy: a base player and a list of [Habit] values, by the names that
// `fivedice list` prints.
//
// [Builder.Experiment] turns a [Lineup] of them into an experiment for
// [fivedice/sim.Run]. To start from a YAML file instead, see package fivedice/configs.
package strategies

import (
	expressgame "fivedice/internal/express"
	yachtgame "fivedice/internal/yacht"
	"fivedice/sim/express"
	"fivedice/sim/yacht"
)

// Yacht returns the builder for a Yacht rule set, played from a sheet. The sheet comes
// from the rules' EmptySheet or Sheet method.
func Yacht(rules yacht.Rules, start yacht.Sheet) (*Builder[yacht.Turn], error) {
	setup, err := yachtgame.NewSetup(rules, start)
	if err != nil {
		return nil, err
	}
	return NewBuilder(&yachtgame.Definition, setup), nil
}

// Express returns the builder for a rule set of Can't Stop Express, played from a sheet.
// The sheet is the zero Sheet, or comes from the rules' Sheet method.
//
// Under house rules, the first use of the expert's values trains a model. That takes a few seconds,
// and leaves the model in the folder fivedice of [os.UserCacheDir].
func Express(rules express.Rules, start express.Sheet) (*Builder[express.Turn], error) {
	setup, err := expressgame.NewSetup(rules, start)
	if err != nil {
		return nil, err
	}
	return NewBuilder(&expressgame.Definition, setup), nil
}
