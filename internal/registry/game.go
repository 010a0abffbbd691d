// Package registry holds the types with which a game declares itself: the game, and the
// rows of its tables of players, habits and variables. It knows no game.
//
// Each game's package has one [Definition]. Package strategies builds players from it, and
// its [Catalogue] is what configs, commands and the docs read.
package registry

import (
	"context"
	"io"

	"fivedice/internal/bot"
	"fivedice/internal/regret"
	"fivedice/internal/setting"
	"fivedice/sim"
	"fivedice/sim/dice"
)

// Definition is everything that a game declares. T is the game's turn, and S its [Setup].
type Definition[T sim.Turn[T], S Setup[T]] struct {
	GameInfo

	Players   []Player[T, S]
	Habits    []Habit[T]
	Variables []Variable[T]

	// Open returns the setup for a preset, with house rules and a position given by key.
	// The error for a bad house rule is a [*setting.Error].
	Open func(preset string, houseRules, position map[string]setting.Value) (S, error)
	// RandomMove draws one of a non-empty set of moves. Players make their mistakes with it.
	RandomMove func(among sim.Moves, luck dice.Luck) sim.Move
}

// GameInfo is the part of a game's definition that holds no code.
type GameInfo struct {
	// Name is the game's name in a config, and Aliases are other names that a config may use.
	Name    string
	Aliases []string
	// Title is its name in headings.
	Title string
	// Presets names the rule sets, the default first.
	Presets []string
	// HouseRules and PositionKeys are the keys of a config's rules and of its start.
	HouseRules, PositionKeys []setting.Info
	// Boxes is the vocabulary of the habits that take boxes. It is empty in a game without any.
	Boxes setting.Vocabulary
	// Strategies are ready-made, and can be played by name.
	Strategies []NamedStrategy
	Wording    Wording
	// CannotSolve and CannotTrain, unless empty, say why the game has no such command.
	CannotSolve, CannotTrain string
}

// Wording is how reports speak of a game.
type Wording struct {
	// ValueMeaning says what the values of advice are.
	ValueMeaning string
	// ValueDecimals is how many decimals of an exact value are worth showing.
	ValueDecimals int
	// Caveat, unless empty, goes under a ranking if the player named CaveatPlayer plays or judges regret.
	Caveat, CaveatPlayer string
	// ExactJudge names the judge of regret whose values are exact. Any other's are estimates.
	ExactJudge string
	// ShowsDips is true if the dips in a histogram of scores are worth seeing, so that its bins
	// are not widened to smooth them away.
	ShowsDips bool
	// SheetHeading names the columns of a replayed step's sheet.
	SheetHeading string
	// SheetLegend, unless empty, explains them.
	SheetLegend string
}

// RuleSet is a game's rules: a preset, and the house rules that differ from it.
type RuleSet interface {
	Name() string
	HouseRules() map[string]string
}

// HouseRulesOrNil returns nil for no house rules, which is how they read back from JSON.
func HouseRulesOrNil(rules RuleSet) map[string]string {
	if houseRules := rules.HouseRules(); len(houseRules) > 0 {
		return houseRules
	}
	return nil
}

// Setup is a game under one rule set, played from one position. It keeps what has been
// solved or loaded, so that players and advice share that work. Several goroutines may value
// positions at once, but nothing else may use a setup while it builds players.
type Setup[T any] interface {
	Building[T]
	Analysis[T]
	Notation[T]
	Explaining[T]
}

// MovableSetup is a game's setup that can give the setup for another sheet. S is its own type.
type MovableSetup[T, S any] interface {
	Setup[T]
	// At returns the setup under the same rules, from a position given by key.
	At(position map[string]setting.Value) (S, error)
}

// Building is what it takes to build a game's players, beyond their rows.
type Building[T any] interface {
	// Game returns the game for the runner.
	Game() sim.Game[T]
	// RuleSet returns a copy of the rules.
	RuleSet() RuleSet
	// Position returns the starting position by key, or nil for an empty sheet.
	Position() map[string]setting.Value
	// Version identifies the built-in models, if the game has any under these rules.
	Version() string
	// BoxNames lists the boxes that habits and expressions may name under these rules.
	BoxNames() []string
	// BeginExperiment is told an experiment's strategies before the first of them is built.
	BeginExperiment(strategies []Strategy)
	// NewBot returns the player that asks an outside program. Its standard error goes to log.
	NewBot(name string, program bot.Program, log io.Writer) Bot[T]
}

// Bot is a player that has processes to end.
type Bot[T any] interface {
	sim.Player[T]
	Close()
}

// Analysis is what it takes to value positions and moves: for advice, reviews, replays and regret.
// A model is the content of a model file, or nil for the rules' own.
type Analysis[T any] interface {
	// Value values a position and its moves. Several goroutines may call it at once, and it keeps what it
	// solves. A query with the effort Instant never waits for another's chances to be solved.
	Value(ctx context.Context, query Query[T]) (Valuation, error)
	// Turn returns the decision that some dice pose in the starting position. A nil
	// rerolls stands for all that a turn has.
	Turn(hand dice.Hand, rerolls *int) (T, error)
	// OpponentsAt returns the opponents that a turn of a run shows, for a Goal, and their scores.
	OpponentsAt(turn *T) (opponents []Opponent, scores []int)
	// DescribeMove says what a move does, and what the sheet is like after it.
	DescribeMove(turn *T, move sim.Move) MoveDescription
	// ModelForMean returns the first of some models that values moves in points, or nil.
	ModelForMean(models ...[]byte) []byte
	// Judge returns the best player that there is, to measure regret against.
	Judge(ctx context.Context, model []byte) (*regret.Judge[T], error)
}
