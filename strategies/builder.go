package strategies

import (
	"context"
	"errors"
	"strconv"

	"fivedice/internal/expression"
	"fivedice/internal/registry"
	"fivedice/internal/setting"
	"fivedice/sim"
	"fivedice/sim/dice"
)

// playersVersion is part of the identity of every stored run, so that games of players that
// differ are never mixed. Raising it would keep unfinished runs from going on. So a released
// player keeps its moves for a seed, and a better one gets a new name.
const playersVersion = 1

// Game is a [Builder] of either game, for callers that need not know which. The methods
// are documented there.
type Game interface {
	Catalogue() *Catalogue
	RuleSet() RuleSet
	Position() map[string]setting.Value
	Version() string
	Features(player string) []Feature
	Label(h Habit) string
	CheckHabit(h Habit) (watches bool, err error)
	Check(spec Spec) (watches bool, err error)
	CheckRegret(lineup Lineup) error
	Experiment(ctx context.Context, lineup Lineup, options Options) (*sim.Experiment, error)
	Advise(ctx context.Context, question Question) (*Advice, error)
	Replay(ctx context.Context, lineup Lineup, which Replayed, options Options) (*Replay, error)
	Solve(ctx context.Context, request SolveRequest) (*Solved, error)
	Train(ctx context.Context, training Training) ([]byte, error)
	Close()
	// sealed keeps other packages from implementing Game, so that it can gain methods.
	sealed()
}

// RuleSet is a game's rules. Its concrete type is *yacht.Rules or *express.Rules.
type RuleSet interface {
	// Name returns the name of the preset.
	Name() string
	// HouseRules returns what differs from the preset, by config key.
	HouseRules() map[string]string
}

// Builder makes players for one game, rule set and starting position, and values positions.
// It comes from [Yacht] or [Express]. The players that it makes share what has been solved.
// A Builder is not safe for concurrent use, but those players are.
type Builder[T sim.Turn[T]] struct {
	catalogue *Catalogue
	building  registry.Building[T]
	analysis  registry.Analysis[T]

	players    map[string]basePlayer[T]
	habits     map[string]*registry.Habit[T]
	language   expression.Language[T]
	randomMove func(sim.Moves, dice.Luck) sim.Move

	// solve and train are nil where the catalogue says why the game cannot.
	solve func(context.Context, SolveRequest) (*Solved, error)
	train func(context.Context, Training) ([]byte, error)

	// openAt returns a new builder for the same rules and another position, and otherStarts
	// keeps those that opponents have needed.
	openAt      func(position map[string]setting.Value) (*Builder[T], error)
	otherStarts map[string]*Builder[T]

	// bots are the players that Close must end.
	bots []registry.Bot[T]
}

// basePlayer is a row of the game's table of players, tied to the builder's setup.
type basePlayer[T any] struct {
	registry.PlayerInfo
	check func(*registry.Strategy) error
	build func(context.Context, *registry.Request[T]) (registry.Built[T], error)
}

func newBuilder[T sim.Turn[T], S movableSetup[T, S]](
	game *registry.Definition[T, S], setup S, builderFor builderFunc[T, S],
) *Builder[T] {
	b := &Builder[T]{
		catalogue:  newCatalogue(game, builderFor),
		building:   setup,
		analysis:   setup,
		players:    map[string]basePlayer[T]{},
		habits:     map[string]*registry.Habit[T]{},
		language:   newLanguage(game, setup),
		randomMove: game.RandomMove,

		otherStarts: map[string]*Builder[T]{},
	}
	b.openAt = func(position map[string]setting.Value) (*Builder[T], error) {
		moved, err := setup.At(position)
		if err != nil {
			return nil, err
		}
		return builderFor(moved), nil
	}
	for _, row := range game.Players {
		if row.WeightsUnder != nil {
			row.Weights = row.WeightsUnder(setup)
		}
		b.players[row.Name] = basePlayer[T]{
			PlayerInfo: row.PlayerInfo,
			check: func(strategy *registry.Strategy) error {
				if row.Check != nil {
					if err := row.Check(setup, strategy); err != nil {
						return err
					}
				}
				return b.checkLosses(strategy)
			},
			build: func(ctx context.Context, request *registry.Request[T]) (registry.Built[T], error) {
				return row.New(ctx, setup, request)
			},
		}
	}
	for i, row := range game.Habits {
		b.habits[row.Name] = &game.Habits[i]
	}
	return b
}

// newLanguage returns what expressions may name under a setup's rules.
func newLanguage[T sim.Turn[T], S registry.Setup[T]](game *registry.Definition[T, S], setup S) expression.Language[T] {
	hands, _ := any(setup).(registry.Hands[T]) // A game need not offer them.
	return expression.Language[T]{
		Hands:     hands,
		Variables: game.Variables,
		AllBoxes:  game.Boxes,
		Boxes:     setup.BoxNames(),
		RuleSet:   setup.RuleSet().Name(),
	}
}

func (b *Builder[T]) sealed() {}

// Game returns the game that the builder's players play.
func (b *Builder[T]) Game() sim.Game[T] { return b.building.Game() }

// Catalogue returns what the game's strategies can be made of.
func (b *Builder[T]) Catalogue() *Catalogue { return b.catalogue }

// RuleSet returns a copy of the rules.
func (b *Builder[T]) RuleSet() RuleSet { return b.building.RuleSet() }

// Position returns the starting position, with a value for each of the catalogue's
// PositionSettings. For an empty sheet it returns nil.
func (b *Builder[T]) Position() map[string]setting.Value { return b.building.Position() }

// Version changes whenever the built-in players would play differently.
func (b *Builder[T]) Version() string { return strconv.Itoa(playersVersion) + b.building.Version() }

// Label writes a habit and its value much as a config does. Of an unknown habit it writes the name.
func (b *Builder[T]) Label(h Habit) string {
	info := b.catalogue.Habit(h.Name)
	if info == nil {
		return h.Name
	}
	return info.Label(h)
}

// Solve works out what is known exactly about the best play from the starting position. It
// fails if the catalogue has a CannotSolve. Every error but the context's is the request's fault.
func (b *Builder[T]) Solve(ctx context.Context, request SolveRequest) (*Solved, error) {
	if b.solve == nil {
		return nil, errors.New(b.catalogue.CannotSolve)
	}
	return b.solve(ctx, request)
}

// Train returns the content of a model file for the builder's rules. It fails if the catalogue has a CannotTrain.
func (b *Builder[T]) Train(ctx context.Context, training Training) ([]byte, error) {
	if b.train == nil {
		return nil, errors.New(b.catalogue.CannotTrain)
	}
	return b.train(ctx, training)
}

// Close ends the outside programs that the builder's players have started.
func (b *Builder[T]) Close() {
	for _, bot := range b.bots {
		bot.Close()
	}
	b.bots = nil
	for _, other := range b.otherStarts {
		other.Close()
	}
}

// Features returns what a player takes in [Spec.Weights] under the builder's rules, with the defaults there.
// It returns nil for a player without weights, or an unknown one.
func (b *Builder[T]) Features(player string) []Feature {
	var features []Feature
	for _, weight := range b.players[player].Weights {
		features = append(features, newFeature(weight))
	}
	return features
}
